import { once } from 'node:events';
import { callbackify } from 'node:util';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { waitFor } from './wait';

export type ReceivedMail = ParsedMail & { recipients: string[] };

/** Makes a step of the conversation fail with this reply, such as "550 5.4.5 Daily limit exceeded". */
export const refuseWith = (reply: string) => () =>
  Promise.reject(Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }));

/** What the server awaits before it answers each step. `data` comes once it has the whole mail, and has not kept it. */
type Steps = Partial<Record<'connect' | 'auth' | 'from' | 'to' | 'data', (argument: any) => unknown>>;

/** A real SMTP server on loopback, which parses what arrives. */
export async function startMailbox(port = 0) {
  const received: ReceivedMail[] = [];
  const refusals = new Map<string, number>();
  const steps: Steps = {};
  /** One for each connection that has begun a mail. */
  const greetings = new Map<string, string>();
  const step = async (name: keyof Steps, argument?: unknown) => void (await steps[name]?.(argument));
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    authMethods: ['PLAIN', 'XOAUTH2'],
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: callbackify(() => step('connect')),
    onAuth: callbackify((auth) => step('auth', auth).then(() => ({ user: auth.username }))),
    onMailFrom: callbackify((_address, { id, hostNameAppearsAs }) => {
      greetings.set(id, hostNameAppearsAs);
      return step('from');
    }),
    onRcptTo: callbackify(({ address }) => {
      const code = refusals.get(address);
      return code ? refuseWith(`${code} Mailbox unavailable`)() : step('to', address);
    }),
    onData: callbackify(async (stream, { envelope }) => {
      const recipients = envelope.rcptTo.map((to) => to.address);
      const mail = { ...(await simpleParser(stream, { keepCidLinks: true })), recipients };
      await step('data', mail);
      received.push(mail);
    }),
  });
  // A sender that is killed mid-conversation resets its socket.
  server.on('error', () => undefined);
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const to = (address: string, subject = /./) =>
    received.filter((mail) => mail.recipients.includes(address) && subject.test(mail.subject ?? ''));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    received,
    /** An address, and the SMTP code with which to refuse it. */
    refusals,
    steps,
    greetings,
    to,
    /** Waits for the `count`th such mail. */
    waitFor: (address: string, subject = /./, count = 1) =>
      waitFor(`mail ${count} to ${address} about ${subject}`, () => to(address, subject)[count - 1]),
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

export type Mailbox = Awaited<ReturnType<typeof startMailbox>>;

/** The link, its token and the code to type, from an invitation or a password reset. */
export function passwordLinkIn({ text = '' }: ParsedMail) {
  const [link = '', token = ''] = /http\S+#token=([\w-]+)/.exec(text) ?? [];
  const [, code = ''] = /and type:\s+(\S+)/.exec(text) ?? [];
  return { link, token, code };
}
