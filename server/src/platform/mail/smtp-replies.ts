import type { NodemailerError } from 'nodemailer/lib/errors';
import { errorMessage } from '../errors';
import { DeliveryError, type Setback } from './transport';

// Enhanced status codes are from RFC 3463.
const TOO_LARGE = /^552\b|^5\d\d[ -]#?5\.(?:3\.4|2\.3)\b/;

// Servers often hold a refusal of the sender until RCPT TO: Gmail's daily limit is 5.4.5, Microsoft's refusals of a
// sender are 5.2.0 and 5.2.252, 5.1.7 and 5.1.8 name its address, and 5.7 is policy, as in a denied relay.
const ABOUT_SENDER = /^53[05]\b|^5\d\d[ -]#?5\.(?:4\.5|2\.0|2\.252|1\.[78]|7\.\d+)\b|\bsender\b|\brelaying\b/i;

const ADVICE: [RegExp, string][] = [
  [
    /\b5\.7\.30\b/,
    'Microsoft 365 no longer accepts a password for SMTP (5.7.30). Set the SMTP_OAUTH settings to sign in with OAuth 2.',
  ],
  [/^(?:EAUTH|EOAUTH2|ENOAUTH|ETLS|\w+ 53[05])\b/, 'The mail server refused our sign-in; check SMTP_URL.'],
];

const PLAINLY: Record<Setback, string> = {
  final: 'The mail server refused it.',
  later: 'The mail server put it off.',
  server: 'The mail server is not taking our mail.',
};

function setbackOf({ code, command, response, responseCode, message, timeoutType }: NodemailerError): Setback {
  if (response && responseCode) {
    const words = response.replace(/\S+@\S+/g, '');
    if (responseCode < 500) return command === 'RCPT TO' && responseCode !== 421 ? 'later' : 'server';
    if (TOO_LARGE.test(words)) return 'final';
    return command === 'RCPT TO' && !ABOUT_SENDER.test(words) ? 'final' : 'server';
  }
  if (message.startsWith('Invalid recipient') || message.startsWith('Message size larger')) return 'final';
  // A server that greeted us and then fell silent may have choked on this mail alone.
  return code === 'ESTREAM' || timeoutType === 'SOCKET_TIMEOUT' ? 'later' : 'server';
}

/** Only a refused recipient or size is final. Any other refusal may be of us, and would then meet every mail. */
export function deliveryError(error: unknown): DeliveryError {
  const fault: NodemailerError = error instanceof Error ? error : new Error(String(error));
  const advice = ADVICE.find(([sign]) => sign.test(`${fault.code} ${fault.response}`))?.[1];
  const setback = setbackOf(fault);
  return new DeliveryError(`${advice ?? PLAINLY[setback]} (${fault.response ?? errorMessage(fault)})`, setback);
}
