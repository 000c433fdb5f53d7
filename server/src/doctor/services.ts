import { randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { firm } from '#common/firm/current';
import { recaptchaCaptcha } from '../platform/captcha/recaptcha-captcha';
import { systemClock } from '../platform/clock';
import { type ChatProviderConfig, type Config, listeningUrl, type RecaptchaConfig } from '../platform/config';
import type { Finding } from '../platform/doctor';
import { smtpTransport } from '../platform/mail/smtp-transport';
import { clamdScanner } from '../platform/scanner/clamd-scanner';
import { S3Storage } from '../platform/storage/s3-storage';
import type { Storage } from '../platform/storage/storage';
import { examine, note } from './finding';

const VERSIONED =
  'The bucket keeps versions, so a withdrawn file stays in it, encrypted. Add a lifecycle rule that deletes old versions.';

async function tryStorage(config: Config, storage: Storage): Promise<string | Finding> {
  const [folder, bytes] = [randomUUID(), randomBytes(64)];
  await storage.put(folder, 'doctor', Readable.from([bytes]));
  try {
    if (!bytes.equals(await buffer(storage.get(folder, 'doctor')))) throw new Error('A test object came back changed.');
    if ((await storage.list(folder)).join() !== 'doctor') throw new Error('A test object was not listed.');
    if (storage instanceof S3Storage && (await storage.isVersioned(folder, 'doctor')))
      return note('Storage', VERSIONED);
  } finally {
    await storage.removeFolder(folder);
  }
  return `Wrote, read and removed a test object in ${config.s3 ? `the bucket ${config.s3.bucket}` : config.dataDir}.`;
}

const KEEPS_SENT_MAIL = /(?:^|\.)(?:office365|outlook|gmail|googlemail)\.com$/;

export async function tryMail(smtpUrl: string, config: Config): Promise<string> {
  const { host, hostname, username } = new URL(smtpUrl);
  const mailbox = decodeURIComponent(username).toLowerCase();
  if (KEEPS_SENT_MAIL.test(hostname) && [firm.email, ...config.adminEmails].includes(mailbox)) {
    throw new Error(
      `${hostname} keeps what it sends, so whoever reads ${mailbox} could use a client's reset link. Send from a mailbox that staff do not read.`,
    );
  }
  const transport = smtpTransport(smtpUrl, config);
  await transport.verify().finally(() => transport.close());
  return `${host} accepts our connection. No mail was sent.`;
}

async function tryScanner(clamdUrl: string): Promise<string> {
  const scanner = clamdScanner(clamdUrl);
  const { verdict } = await scanner.scan([Buffer.from('A harmless line of text.')]);
  if (verdict !== 'clean') throw new Error(`It calls a harmless file ${verdict}.`);
  if (!(await scanner.flagsWhatItSkips())) {
    throw new Error('It calls a file clean when it is past its limits. Set AlertExceedsMax to yes.');
  }
  return 'It passes a harmless file, and flags one that is past its limits.';
}

/** Listing the models costs nothing, where a question would. */
async function tryChatProvider({ url, key }: ChatProviderConfig): Promise<string> {
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  const { ok, status } = await fetch(`${url.replace(/\/$/, '')}/models`, { headers, redirect: 'error' });
  if (!ok) throw new Error(`Asked for its models, it answered ${status}. Check CHAT_API_URL and CHAT_API_KEY.`);
  return `${new URL(url).host} answers. No question was asked.`;
}

/** A made-up token is turned down either way, but a wrong secret has an error of its own. */
async function tryRecaptcha(recaptcha: RecaptchaConfig, { appUrl, host, port }: Config): Promise<string> {
  await recaptchaCaptcha(recaptcha, appUrl ?? listeningUrl(host, port), systemClock).verify('{}', 'contact_form');
  return 'It answers, and has no complaint about the secret key.';
}

/** The services that need no database, so that one outage does not hide another. */
export function examineServices(config: Config, storage: Storage): Promise<Finding[]> {
  const { smtpUrl, clamdUrl, chatProvider, recaptcha } = config;
  return Promise.all([
    examine('Storage', () => tryStorage(config, storage)),
    smtpUrl ? examine('Mail', () => tryMail(smtpUrl, config)) : note('Mail', 'No SMTP_URL is set, so none is sent.'),
    clamdUrl
      ? examine('clamd', () => tryScanner(clamdUrl))
      : note('clamd', 'No CLAMD_URL is set, so files are not scanned.'),
    ...(chatProvider ? [examine('Chat provider', () => tryChatProvider(chatProvider))] : []),
    ...(recaptcha ? [examine('reCAPTCHA', () => tryRecaptcha(recaptcha, config))] : []),
  ]);
}
