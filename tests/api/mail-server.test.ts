import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import type { ApiClient } from '../support/api-client';
import { hang, mailLog, mailServerBack, outboxSettled } from '../support/outbox';
import { newEmail } from '../support/people';
import { refuseWith } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp({ APP_URL: 'https://portal.example.com' });
let admin: ApiClient;
beforeEach(async () => void (admin = await app.admin()));
afterEach(() => mailServerBack(app));

async function invite() {
  const email = newEmail();
  await admin.mutate('invitationSend', { email });
  return email;
}
const tried = (email: string) =>
  waitFor('a try', async () => (await mailLog(admin, email)).find((mail: any) => mail.lastError));
const queue = async () => (await admin.query('{ mailQueue { waiting pausedBecause } }')).mailQueue;
const retryAll = () => admin.query('mutation { mailRetryAll { count } }');

test('mail after mail shares one connection, which greets as the site', async () => {
  const emails = [await invite(), await invite(), await invite(), await invite()];
  for (const email of emails) await app.mailbox.waitFor(email);
  expect([...app.mailbox.greetings.values()]).toEqual(['portal.example.com']);
});

test.each([
  ['data', '550 5.4.5 Daily user sending limit exceeded'],
  ['to', '550 5.4.5 Daily user sending limit exceeded'],
  ['data', '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException'],
  ['data', '554 5.2.252 SendAsDenied'],
  ['from', '553 Sender not allowed'],
  ['to', '553 5.7.1 <hello@example.com>: Sender address rejected'],
  ['to', '421 4.7.0 Closing'],
] as const)('at %s, "%s" pauses the queue and tells staff, and Retry all sends it', async (step, reply) => {
  app.mailbox.steps[step] = refuseWith(reply);
  const first = await invite();
  expect(await tried(first)).toMatchObject({ status: 'WAITING' });
  const second = await invite();
  expect(await queue()).toEqual({ waiting: 2, pausedBecause: expect.stringContaining(reply) });

  delete app.mailbox.steps[step];
  await retryAll();
  for (const email of [first, second]) await app.mailbox.waitFor(email);
  await waitFor('the pause to end', async () => (await app.sql('select from mail_pause')).length === 0);
});

test('a pause holds back all but a password reset', async () => {
  const client = await app.client();
  await app.sql("insert into mail_pause values ('server', 'Sample', 1, '2099-01-01')");
  const email = await invite();
  const { recover, reached } = hang(app, 'data', client.email);
  await app.visitor().mutate('passwordResetRequest', { email: client.email });
  await reached;
  expect(await app.sql('select attempts from mail where recipient = $1', [email])).toEqual([{ attempts: 0 }]);
  recover();
  await app.mailbox.waitFor(email);
});

test.each([
  ['to', '550 5.1.1 <sender@example.com>: User unknown in relay recipient table'],
  ['data', '552 5.3.4 Message too big'],
] as const)('at %s, "%s" fails that mail alone', async (step, reply) => {
  app.mailbox.steps[step] = refuseWith(reply);
  expect(await tried(await invite())).toMatchObject({ status: 'FAILED' });
  expect(await app.sql('select from mail_pause')).toEqual([]);
});

test('a mail that the server will never take does not keep the rest paused', async () => {
  const spam = newEmail();
  app.mailbox.steps.data = ({ recipients }) => recipients[0] === spam && refuseWith('554 5.7.1 Looks like spam')();
  await admin.mutate('invitationSend', { email: spam });
  await tried(spam);
  await app.mailbox.waitFor(await invite());
});

test('a password reset overtakes the mail that was queued before it', async () => {
  const clients = await Promise.all([1, 2, 3, 4, 5, 6].map(() => app.client()));
  const asker = clients[5]!;
  await app.sql("insert into mail_pause values ('restore', 'Sample', 0, null)");
  await admin.mutate('reminderSend', { clientIds: clients.map(({ id }) => id), message: 'A sample reminder.' });
  await invite();
  await app.visitor().mutate('passwordResetRequest', { email: asker.email });
  await waitFor('the reset', async () => (await queue()).waiting === 8);
  const before = app.mailbox.received.length;
  await app.sql('delete from mail_pause');
  await outboxSettled(app);
  expect(app.mailbox.received[before]!.subject).toBe('Reset your client portal password');
});

test('a stuck mail holds up no other, nor a shutdown, and goes after the next start', async () => {
  const stuck = newEmail();
  const { reached } = hang(app, 'to', stuck);
  await admin.mutate('invitationSend', { email: stuck });
  await reached;
  await app.mailbox.waitFor(await invite());
  delete app.mailbox.steps.to;
  await app.restart();
  await app.mailbox.waitFor(stuck);
  expect(app.mailbox.to(stuck)).toHaveLength(1);
});

async function restartSigningIn(credentials: string, settings: object = {}) {
  await app.restart({ SMTP_URL: app.mailbox.url.replace('//', `//${credentials}@`), ...settings });
  admin = await app.admin();
}

test('Microsoft’s refusal of passwords is named, with its remedy', async () => {
  app.mailbox.steps.auth = refuseWith('550 5.7.30 Basic authentication is not supported for Client Submission');
  await restartSigningIn('portal%40example.com:secret');
  expect((await tried(await invite())).lastError).toMatch(/\(5\.7\.30\)\. Set the SMTP_OAUTH settings/);
});

test.each([
  ['Microsoft', {}, { grant_type: 'client_credentials', scope: 'https://outlook.office365.com/.default' }],
  ['Google', { SMTP_OAUTH_REFRESH_TOKEN: 'lasting' }, { grant_type: 'refresh_token', refresh_token: 'lasting' }],
])('signs in once with OAuth 2, as %s asks, and says why a token was refused', async (_name, settings, grant) => {
  const asked: object[] = [];
  let reply: object = { error: 'invalid_client', error_description: 'The secret has expired.' };
  const tokens = createServer(async (request, response) => {
    asked.push(Object.fromEntries(new URLSearchParams(await text(request))));
    response.writeHead('error' in reply ? 401 : 200).end(JSON.stringify(reply));
  });
  await once(tokens.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void tokens.close());
  const signIns: object[] = [];
  app.mailbox.steps.auth = ({ method, username, accessToken }) => signIns.push({ method, username, accessToken });
  await restartSigningIn('portal%40example.com', {
    SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${(tokens.address() as any).port}/token`,
    SMTP_OAUTH_CLIENT_ID: 'id',
    SMTP_OAUTH_CLIENT_SECRET: 'secret',
    ...settings,
  });
  expect((await tried(await invite())).lastError).toContain('The secret has expired.');

  reply = { access_token: 'short-lived', expires_in: 3599 };
  await invite();
  await outboxSettled(app);
  expect(asked.at(-1)).toEqual({ client_id: 'id', client_secret: 'secret', ...grant });
  expect(signIns).toEqual([{ method: 'XOAUTH2', username: 'portal@example.com', accessToken: 'short-lived' }]);
});
