import { isIP } from 'node:net';
import { Readable } from 'node:stream';
import { callbackify } from 'node:util';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { firm } from '#common/firm/current';
import { SECOND_MS } from '#common/limits';
import { type Config, senderAddress } from '../config';
import { fetchAccessToken } from './oauth';
import { deliveryError } from './smtp-replies';
import type { MailTransport, SendOptions } from './transport';

const LOOPBACK = /^(?:localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

type Outgoing = SendMailOptions & Partial<SendOptions>;

/** Google's relay refuses a greeting that names no domain. */
function greetingName(config: Config): string {
  const [appUrl, mailFrom] = [config.appUrl, senderAddress(config)];
  const host = appUrl ? new URL(appUrl).hostname : '';
  return host.includes('.') && !isIP(host) ? host : mailFrom.slice(mailFrom.lastIndexOf('@') + 1);
}

/** nodemailer reads a mail only once the server has answered DATA, and a mail that is cut short is dropped. */
async function* afterCheck(content: Readable, check?: () => Promise<void>): AsyncGenerator<Buffer> {
  await check?.();
  yield* content;
}

/** One connection serves mail after mail. Another is opened only while that one is busy. */
export function smtpTransport(smtpUrl: string, config: Config): MailTransport {
  const { smtpOAuth, mode } = config;
  const local = LOOPBACK.test(new URL(smtpUrl).hostname);
  const transport = createTransport({
    url: smtpUrl,
    pool: true,
    maxMessages: Infinity,
    idleTimeout: 30 * SECOND_MS,
    name: greetingName(config),
    ...(smtpOAuth && { auth: { type: 'OAuth2' } }),
    requireTLS: mode === 'production' && !local,
    // A relay on this machine has no certificate that anyone signed, and nothing leaves the machine on the way to it.
    tls: { rejectUnauthorized: !local },
    connectionTimeout: 15 * SECOND_MS,
    greetingTimeout: 15 * SECOND_MS,
    socketTimeout: 60 * SECOND_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  if (smtpOAuth) {
    transport.set('oauth2_provision_cb', (_user, _renew, done) => {
      callbackify(fetchAccessToken)(smtpOAuth, (error, access) => done(error, access?.token, access?.expiresAt));
    });
  }
  transport.use('stream', ({ data, message }, done) => {
    const { beforeContent }: Outgoing = data;
    message.processFunc((content) => {
      // The generator meets the same error when it comes to read.
      content.on('error', () => undefined);
      return Readable.from(afterCheck(content, beforeContent), { objectMode: false });
    });
    done();
  });

  return {
    // One recipient a mail, so a refused recipient fails the send and is never hidden behind an accepted one.
    async send({ id, to, replyTo, attachments = [], ...content }, options) {
      const parts = attachments.map(({ name, mediaType, cid, content: bytes }) => ({
        filename: name,
        contentType: mediaType,
        contentTransferEncoding: 'base64' as const,
        cid,
        content: Buffer.isBuffer(bytes) ? bytes : Readable.from(bytes, { objectMode: false }),
      }));
      const from = senderAddress(config);
      // Nobody should read the sender's own mailbox, so an answer goes to the firm's.
      const answerTo = replyTo ?? (from === firm.email ? undefined : firm.email);
      const mail: Outgoing = {
        ...content,
        ...options,
        attachments: parts,
        messageId: `<${id}@${from.slice(from.lastIndexOf('@') + 1)}>`,
        from: { name: firm.name, address: from },
        to: { name: '', address: to },
        replyTo: answerTo ? { name: '', address: answerTo } : undefined,
      };
      try {
        await transport.sendMail(mail);
      } catch (error) {
        throw deliveryError(error);
      } finally {
        for (const { content: bytes } of parts) if (bytes instanceof Readable) bytes.destroy();
      }
    },
    async verify() {
      await transport.verify().catch((error: unknown) => Promise.reject(deliveryError(error)));
    },
    close: () => transport.close(),
  };
}
