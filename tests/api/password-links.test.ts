import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#common/limits';
import { newEmail, PASSWORD } from '../support/people';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp({ ADMIN_EMAILS: 'Partner@example.com' });

const password = 'stubble kettle violet anchor';
const INVALID = [{ code: 'TICKET_INVALID' }];

const mailsTo = async (email: string) => (await app.sql('select from mail where recipient = $1', [email])).length;
const statusOf = async (id: string) =>
  (await (await app.admin()).query('query ($id: ID!) { client(id: $id) { status } }', { id })).client.status;
const askForReset = (email: string) => app.visitor().mutate('passwordResetRequest', { email });
const accept = (proof: object) => app.visitor().begin('invitationAccept', { password, ...proof });

async function invite(email = newEmail()) {
  const { client } = await (await app.admin()).mutate('invitationSend', { email }, 'client { id }');
  return { id: client.id, email, ...passwordLinkIn(await app.mailbox.waitFor(email)) };
}

async function reset() {
  const client = await app.client();
  await askForReset(client.email);
  return { client, email: client.email, ...passwordLinkIn(await app.mailbox.waitFor(client.email, /Reset/)) };
}

describe.each([
  { mutation: 'invitationAccept', look: 'invitee', page: 'accept', issue: invite, lifeMs: 14 * DAY_MS },
  { mutation: 'passwordReset', look: 'passwordResetHolder', page: 'reset', issue: reset, lifeMs: HOUR_MS },
])('$mutation', ({ mutation, look, page, issue, lifeMs }) => {
  const submit = async (proof: object) => (await app.visitor().begin(mutation, { password, ...proof })).userErrors;
  const holder = async (token: string) => (await app.visitor().query(`{ ${look}(token: "${token}") { email } }`))[look];

  test('the link is spent only by a good password, and by one of two clicks', async () => {
    const { email, link, token, code } = await issue();
    expect(link).toBe(`${app.server.url}/client-portal/${page}#token=${token}`);
    expect(JSON.stringify(await app.sql('select * from password_link, mail'))).not.toContain(token);
    expect(await submit({ token, password: 'too short' })).toMatchObject([{ field: 'password' }]);
    expect(await holder(token)).toEqual({ email });
    expect((await Promise.all([submit({ token }), submit({ token })])).flat()).toMatchObject(INVALID);
    expect(await submit({ email, code })).toMatchObject(INVALID);
    expect(await holder(token)).toBeNull();
    await app.visitor().signIn(email, password);
  });

  test('the code works however it is typed, on the fifth try, and only with its own address', async () => {
    const { email, token, code } = await issue();
    expect(code).toMatch(/^\w{5}-\w{5}$/);
    expect(await submit({ email: (await issue()).email, code })).toMatchObject(INVALID);
    for (const wrong of ['AAAAA-AAAAA', '', '\0', null])
      expect(await submit({ email, code: wrong })).toMatchObject(INVALID);
    expect(await submit({ email: ` ${email.toUpperCase()}`, code: code.toLowerCase().replace('-', ' – ') })).toEqual(
      [],
    );
    expect(await submit({ token })).toMatchObject(INVALID);
  });

  test('five wrong guesses, even at once, end the code but not the link', async () => {
    const { email, token, code } = await issue();
    await Promise.all([1, 2, 3, 4, 5].map(() => submit({ email, code: 'AAAAA-AAAAA' })));
    expect(await submit({ email, code })).toMatchObject(INVALID);
    expect(await submit({ token })).toEqual([]);
  });

  test('both expire', async () => {
    const { email, token, code } = await issue();
    app.advance(lifeMs - MINUTE_MS);
    expect(await holder(token)).toEqual({ email });
    app.advance(MINUTE_MS);
    expect([await submit({ token }), await submit({ email, code })]).toMatchObject([INVALID, INVALID]);
  });
});

test('a double click invites once, and accepting signs the client in', async () => {
  const [admin, email] = [await app.admin(), newEmail()];
  const send = () =>
    admin.mutate(
      'invitationSend',
      { email: ` ${email.toUpperCase()}`, firstName: 'Sample' },
      'isNewUser client { id status }',
    );
  const sent = await Promise.all([send(), send(), send()]);
  const { id, status } = sent[0].client;
  expect([status, sent.filter(({ isNewUser }) => isNewUser).length, await mailsTo(email)]).toEqual(['INVITED', 1, 1]);

  const client = app.visitor();
  await client.begin('invitationAccept', {
    token: passwordLinkIn(await app.mailbox.waitFor(email)).token,
    password,
    lastName: 'Typed',
  });
  const { viewer } = await client.query('{ viewer { firstName lastName isAdmin } }');
  expect([viewer, await statusOf(id)]).toEqual([{ firstName: 'Sample', lastName: 'Typed', isAdmin: false }, 'ACTIVE']);
  for (const again of [
    await send(),
    await admin.mutate('invitationResend', { id }),
    await admin.mutate('invitationRevoke', { id }),
  ]) {
    expect(again.userErrors).toMatchObject([{ code: 'ALREADY_REGISTERED' }]);
  }
});

test('an invitation needs one real address, and a client that exists', async () => {
  const admin = await app.admin();
  for (const email of ['', 'nobody', 'a@example.com, b@example.com', 'a@example.com\nBcc: b@example.com']) {
    expect((await admin.mutate('invitationSend', { email })).userErrors).toMatchObject([{ field: 'email' }]);
  }
  expect((await admin.mutate('invitationResend', { id: 'x' })).userErrors).toMatchObject([
    { message: 'Client not found' },
  ]);
});

test('resending replaces the invitation, once for a double click, and revoking ends it', async () => {
  const { id, email, token } = await invite();
  app.advance(14 * DAY_MS);
  expect(await statusOf(id)).toBe('INVITATION_EXPIRED');
  const admin = await app.admin();
  const resend = () => admin.mutate('invitationResend', { id });
  await Promise.all([resend(), resend()]);
  expect([await mailsTo(email), await statusOf(id)]).toEqual([2, 'INVITED']);
  const second = passwordLinkIn(await app.mailbox.waitFor(email, /./, 2));
  app.advance(MINUTE_MS);
  await resend();
  const third = passwordLinkIn(await app.mailbox.waitFor(email, /./, 3));
  for (const proof of [{ token }, { token: second.token }])
    expect((await accept(proof)).userErrors).toMatchObject(INVALID);

  await admin.mutate('invitationRevoke', { id });
  expect(await statusOf(id)).toBe('INVITATION_REVOKED');
  for (const proof of [{ token: third.token }, { email, code: third.code }])
    expect((await accept(proof)).userErrors).toMatchObject(INVALID);
});

test('a reset request answers the same for anyone, and mails only a client, once for a double click', async () => {
  const [client, invited, stranger] = [await app.invitedClient(), await invite(), newEmail()];
  const emails = [client.email, client.email, invited.email, stranger];
  expect(await Promise.all(emails.map(askForReset))).toEqual(emails.map(() => ({ userErrors: [] })));
  const unanswered = `select from pgboss.job where name = 'password-reset' and state <> 'completed'`;
  await waitFor('the requests to be answered', async () => (await app.sql(unanswered)).length === 0);
  expect(await Promise.all(emails.slice(1).map(mailsTo))).toEqual([2, 1, 0]);
  expect((await app.visitor().begin('passwordReset', { token: invited.token, password })).userErrors).toMatchObject(
    INVALID,
  );
});

test('a reset ends every session and the old password, and tells the owner', async () => {
  const { client, email, token } = await reset();
  await client.query('{ viewer { id } }');
  await app.visitor().begin('passwordReset', { token, password });
  await expect(client.query('{ viewer { id } }')).rejects.toThrow('UNAUTHENTICATED');
  await expect(client.signIn()).rejects.toThrow('Failed to sign in.');
  await app.mailbox.waitFor(email, /password was changed/);
});

test('changing the password ends a reset that is out', async () => {
  const { client, token } = await reset();
  await client.mutate('passwordChange', { currentPassword: PASSWORD, newPassword: password });
  expect((await app.visitor().begin('passwordReset', { token, password })).userErrors).toMatchObject(INVALID);
});

test('an address in ADMIN_EMAILS is an admin once its invitation is accepted, and not before', async () => {
  const [{ token }, pending, client] = [await invite('partner@example.com'), await invite(), await app.client()];
  expect((await accept({ token })).viewer.isAdmin).toBe(true);
  await app.restart({ ADMIN_EMAILS: `${client.email},${pending.email}` });
  const roles = await app.sql('select email from account where role is not null and id = any($1)', [
    [client.id, pending.id],
  ]);
  expect(roles).toEqual([{ email: client.email }]);
});
