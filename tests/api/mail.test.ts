import { expect, test } from 'vitest';
import { addAuthenticator } from '../support/two-step';
import { DEMO_PASSWORD, newEmail, PASSWORD } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { startMailbox, passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();

const MAIL = 'id recipient status attempts lastError sentAt body { text }';

async function invite(email = newEmail(), admin = app.admin()) {
  const person = await admin;
  await person.mutate('invitationSend', { email });
  const [{ id }] = await app.sql('select id from mail where recipient = $1', [email]);
  const read = async () => (await person.query(`{ mail(id: "${id}") { ${MAIL} } }`)).mail;
  const until = (reached: (mail: any) => unknown) =>
    waitFor('the mail', () => read().then((mail) => reached(mail) && mail));
  return { id, email, read, until, retry: () => person.mutate('mailRetry', { id }) };
}

const skipBackoff = () => app.sql("update mail set next_try_at = created_at; update mail_pause set until = 'epoch'");
const hurried = (mail: Awaited<ReturnType<typeof invite>>, status: string) =>
  waitFor(status, async () => {
    await skipBackoff();
    const found = await mail.read();
    return found.status === status && found;
  });

/** Makes the database refuse every new row of a table, as any fault late in a transaction would. */
async function refusing<Result>(table: string, work: () => Promise<Result>) {
  await app.sql(`alter table ${table} add constraint broken check (false) not valid`);
  return work().finally(() => app.sql(`alter table ${table} drop constraint broken`));
}

test.each(['mail', 'password_link'])(
  'a mail and its cause commit together, or neither does: %s fails',
  async (table) => {
    const [admin, email] = [await app.admin(), newEmail()];
    const counts = () => app.sql(`select (select count(*) from account) accounts, (select count(*) from mail) mails`);
    const before = await counts();
    const failure = await refusing(table, () =>
      admin.mutate('invitationSend', { email }).catch((error) => error.message),
    );
    const [{ requestId }] = app.takeErrors();
    expect(failure).toBe(
      `INTERNAL_SERVER_ERROR: Something went wrong on our side. Please try again. (Reference ${requestId})`,
    );
    expect(await counts()).toEqual(before);
  },
);

test('a file whose notice cannot be written gets no receipt, and arrives on the retry', async () => {
  const client = await app.client({ lastName: 'Atomic' });
  const [bytes, details] = [pdfBytes(), { uploadId: 'one', batchId: 'one', batchSize: 1 }];
  await refusing('mail', () => expect(client.upload(bytes, details)).rejects.toThrow('INTERNAL_SERVER_ERROR'));
  expect(app.takeErrors()).toHaveLength(1);
  expect((await client.query('{ files { totalCount } }')).files.totalCount).toBe(0);
  expect(await client.download((await client.upload(bytes, details)).file.id)).toEqual(bytes);
  await app.mailbox.waitFor('admin@example.com', /Atomic/);
});

test('a 4xx reply is tried again, and does not hold up other mail', async () => {
  const email = newEmail();
  app.mailbox.refusals.set(email, 451);
  const mail = await invite(email);
  expect(await mail.until(({ lastError }) => lastError)).toMatchObject({
    status: 'WAITING',
    lastError: expect.stringContaining('451'),
  });
  await app.mailbox.waitFor((await invite()).email);
  app.mailbox.refusals.delete(email);
  expect(await hurried(mail, 'SENT')).toMatchObject({ lastError: null, sentAt: expect.any(String) });
  expect(app.mailbox.to(email)).toHaveLength(1);
});

test('the tries run out', async () => {
  const email = newEmail();
  app.mailbox.refusals.set(email, 451);
  const mail = await invite(email);
  await mail.until(({ lastError }) => lastError);
  await app.sql('update mail set attempts = 159 where id = $1', [mail.id]);
  expect((await hurried(mail, 'FAILED')).attempts).toBe(160);
});

test('a 5xx reply fails at once, and a double click on retry sends one copy', async () => {
  const [admin, email] = [await app.admin(), newEmail()];
  app.mailbox.refusals.set(email, 550);
  const mail = await invite(email);
  expect(await mail.until(({ status }) => status === 'FAILED')).toMatchObject({
    attempts: 1,
    lastError: expect.stringContaining('550'),
  });
  const listed = async (status: string) =>
    (await admin.query(`{ mails(status: ${status}) { nodes { id } } }`)).mails.nodes;
  expect(await listed('FAILED')).toContainEqual({ id: mail.id });
  expect(await listed('SENT')).not.toContainEqual({ id: mail.id });

  app.mailbox.refusals.delete(email);
  await Promise.all([mail.retry(), mail.retry()]);
  await mail.until(({ status }) => status === 'SENT');
  await mail.retry();
  await app.mailbox.waitFor((await invite()).email);
  expect(app.mailbox.to(email)).toHaveLength(1);
});

test('a refusal of our own sign-in waits for the settings to be fixed', async () => {
  const email = newEmail();
  app.mailbox.refusals.set(email, 530);
  const mail = await invite(email);
  expect(await mail.until(({ lastError }) => lastError)).toMatchObject({
    status: 'WAITING',
    lastError: expect.stringContaining('check SMTP_URL'),
  });
  app.mailbox.refusals.delete(email);
  await hurried(mail, 'SENT');
});

test('mail waits while the mail server is down, and goes when it is back', async () => {
  await app.mailbox.stop();
  const mail = await invite();
  expect(await mail.until(({ lastError }) => lastError)).toMatchObject({ status: 'WAITING', sentAt: null });
  app.mailbox = await startMailbox(Number(new URL(app.mailbox.url).port));
  await hurried(mail, 'SENT');
  expect(app.mailbox.to(mail.email)).toHaveLength(1);
});

test("a client's text stays text in the subject, the headers and both bodies", async () => {
  const client = await app.client({ firstName: '<script>x</script>', lastName: 'Text\r\nBcc: other@example.com' });
  await client.upload(pdfBytes(), { name: '"><img src=x> $&.pdf', notes: '<a href="x">é</a>\n.\nend', batchSize: 1 });
  const mail = await app.mailbox.waitFor('admin@example.com', /Text/);
  expect(mail.subject).toBe('1 new file from <script>x</script> Text Bcc: other@example.com');
  expect([mail.recipients, mail.headers.has('bcc')]).toEqual([['admin@example.com'], false]);
  expect(mail.html).not.toMatch(/<script|<img src=x|<a href="x"/);
  expect(mail.html).toContain('&quot;&gt;&lt;img src=x&gt; $&amp;.pdf');
  expect(mail.text).toContain('Notes: <a href="x">é</a>\n.\nend');
  for (const body of [mail.html, mail.text]) expect(body).toContain('Quarter Section CPA');
});

test('the log carries no secret, even at debug level and when the database quotes a row', async () => {
  const client = await app.invitedClient();
  const { token, code } = passwordLinkIn(app.mailbox.to(client.email)[0]!);
  await client.fetch(`/files/archive.zip?client=${token}`);
  await client.fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: `{"${PASSWORD}`,
  });
  await client.request(`mutation { sessionCreate(input: { password: "${PASSWORD}" }) { accessToken } }`);
  const change = { currentPassword: PASSWORD, newPassword: DEMO_PASSWORD };
  await refusing('account', () => expect(client.mutate('passwordChange', change)).rejects.toThrow('INTERNAL'));

  const log = JSON.stringify(app.logged);
  const { masterKey, sessionSecret } = app.server.platform.secrets;
  const session = [client.token, client.cookie!.split('=')[1]];
  for (const secret of [
    PASSWORD,
    DEMO_PASSWORD,
    '$argon2',
    token,
    code,
    ...session,
    masterKey,
    sessionSecret,
    client.email,
  ]) {
    expect(log).not.toContain(secret);
  }
  expect(app.takeErrors()).toMatchObject([{ err: { message: expect.stringContaining('violates check constraint') } }]);
});

test('without SMTP, mail can be read but nothing claims it was sent, and it goes once there is a server', async () => {
  await app.restart({ SMTP_URL: '' });
  const mail = await invite();
  expect(await (await app.admin()).query('{ mailDelivery }')).toEqual({ mailDelivery: false });
  expect((await mail.retry()).userErrors).toMatchObject([{ code: 'MAIL_NOT_CONFIGURED' }]);
  const waiting = await mail.read();
  expect(waiting).toMatchObject({ status: 'WAITING', attempts: 0, sentAt: null });
  await app.restart();
  expect(passwordLinkIn(await app.mailbox.waitFor(mail.email)).token).toBe(/#token=(\S+)/.exec(waiting.body.text)![1]);
});

test('in production, demo accounts are refused, and a link is hidden from admins and erased once sent', async () => {
  const demo = await app.admin();
  const { secrets } = app.server.platform;
  await app.restart({}, { mode: 'production', appUrl: 'https://portal.example.com', secrets });
  demo.url = app.server.url;
  await expect(demo.query('{ viewer { id } }')).rejects.toThrow('UNAUTHENTICATED');
  await expect(app.admin()).rejects.toThrow('Failed to sign in.');

  const { url } = await app.server.services.invitations.inviteAdmin(newEmail('owner'));
  const owner = app.visitor();
  await owner.begin('invitationAccept', { token: url.split('=')[1], password: PASSWORD });
  expect(owner.cookie).toMatch(/^__Host-/);
  await addAuthenticator(owner);
  expect((await owner.request('{ __schema { types { name } } }')).status).toBe(400);

  const email = newEmail();
  app.mailbox.refusals.set(email, 550);
  const mail = await invite(email, Promise.resolve(owner));
  const stored = async () => (await app.sql('select body from mail where id = $1', [mail.id]))[0].body;
  expect((await mail.until(({ status }) => status === 'FAILED')).body).toBeNull();
  expect(await stored()).toMatch(/^v1\.\w+\.[\w-]+$/);
  app.mailbox.refusals.delete(email);
  await mail.retry();
  await mail.until(({ status }) => status === 'SENT');
  expect(await stored()).toBeNull();
  expect(passwordLinkIn(await app.mailbox.waitFor(email)).link).toMatch(/^https:\/\/portal\.example\.com\//);
});
