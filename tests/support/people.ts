import { randomBytes } from 'node:crypto';
import { ApiClient } from './api-client';
import { type Mailbox, passwordLinkIn } from './smtp';

export const DEMO_ADMIN = 'admin@example.com';
export const DEMO_PASSWORD = 'tractor lantern orbit pickle';
export const PASSWORD = 'granary whistle copper meadow';

export const newEmail = (prefix = 'client') => `${prefix}-${randomBytes(4).toString('hex')}@example.com`;

/** What every app under test is started with. Forwarded addresses are trusted so that each `ApiClient` has its own. Most tests' PDFs are random bytes, which the reader would report as damaged. */
export function testSettings(mailbox: Mailbox) {
  return {
    PORT: '0',
    SMTP_URL: mailbox.url,
    DEMO_PASSWORD,
    SAMPLE_DATA: 'false',
    TRUSTED_PROXIES: '127.0.0.1',
    READ_DOCUMENTS: 'false',
  };
}

export const signInAdmin = (url: string) => new ApiClient(url).signIn(DEMO_ADMIN, DEMO_PASSWORD);

/** A new client, made as a real one is: invited by an admin, and accepted from the mail. */
export async function enrolClient(admin: ApiClient, mailbox: Mailbox, details: object = {}) {
  const input = { email: newEmail(), firstName: 'Sample', lastName: 'Client', ...details };
  await admin.mutate('invitationSend', input);
  const { token } = passwordLinkIn(await mailbox.waitFor(input.email, /invitation/));
  const client = new ApiClient(admin.url);
  await client.begin('invitationAccept', { token, password: PASSWORD });
  return client;
}
