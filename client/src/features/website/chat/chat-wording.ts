import { firm } from '#common/firm/current';
import type { Problem } from '#common/problem';

export interface Notice {
  title: string;
  message: string;
  tone?: 'error';
}

export const WELCOME: Notice = { title: 'Welcome!', message: 'You can now start chatting with our AI assistant.' };

export const UNAVAILABLE: Problem = { code: 'CHAT_UNAVAILABLE', message: 'Please contact us directly for assistance.' };

/** What the widget itself says in the conversation. */
export const says = (): Record<'trouble' | 'nothing' | 'timeUp', string> => ({
  trouble: `I’m having trouble connecting. Please try again, or phone us at ${firm.phone.display}.`,
  nothing: 'I’m sorry, I don’t have a response to that. Please try asking another way.',
  timeUp: `Our five minutes are up. Our team will receive this conversation, and you can reach us at ${firm.phone.display}.`,
});

const TITLES: Record<string, string> = {
  INVALID_NAME: 'Invalid Name',
  INVALID_EMAIL: 'Invalid Email',
  MESSAGE_TOO_LONG: 'Message Too Long',
  SECURITY_CHECK_FAILED: 'Security Check Failed',
  VERIFICATION_FAILED: 'Security Check Failed',
};

export function noticeOf({ code, message, retryAfterSeconds }: Problem, doing: 'starting' | 'sending'): Notice {
  const tone = 'error';
  if (code === 'UNREACHABLE') {
    return { title: 'Connection Error', message: 'Unable to reach the assistant. Please try again.', tone };
  }
  if (code !== 'RATE_LIMITED') return { title: TITLES[code] ?? 'Chat Unavailable', message, tone };
  const wait = `Please wait ${retryAfterSeconds} seconds before`;
  return doing === 'sending'
    ? { title: 'Sending Too Fast', message: `${wait} sending another message.`, tone }
    : { title: 'Too Many Attempts', message: `${wait} trying again.`, tone };
}
