import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { type ApiClient, USER_ERRORS } from '../support/api-client';
import { newEmail, PASSWORD } from '../support/people';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

const NEW_PASSWORD = 'stubble kettle violet anchor';
const WRONG = { code: 'INVALID_CREDENTIALS', message: 'Failed to sign in. Please check your credentials.' };

const signedIn = async (person: ApiClient) => !(await person.request('{ viewer { id } }')).errors;
const guess = async (from: ApiClient, email: string, password = 'wrong') =>
  (await from.mutate('sessionCreate', { email, password })).userErrors[0];

async function refresh(person: ApiClient) {
  const { sessionRefresh } = await person.query(`mutation { sessionRefresh { accessToken ${USER_ERRORS} } }`);
  person.token = sessionRefresh.accessToken;
  return sessionRefresh.userErrors[0]?.code ?? 'refreshed';
}

describe('a session', () => {
  test('starts whatever the case and spaces of the email, with a cookie that scripts and other sites cannot use', async () => {
    const { email } = await app.client();
    const query = `mutation { sessionCreate(input: { email: " ${email.toUpperCase()} ", password: "${PASSWORD}" }) { viewer { email } } }`;
    const headers = { 'content-type': 'application/json' };
    const response = await app
      .visitor()
      .fetch('/graphql', { method: 'POST', headers, body: JSON.stringify({ query }) });
    expect((await response.json()).data.sessionCreate.viewer).toEqual({ email });
    const [cookie = '', ...attributes] = response.headers.get('set-cookie')!.split('; ');
    expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Max-Age=2592000']));
    expect(JSON.stringify(await app.sql('select * from session'))).not.toContain(cookie.split('=')[1]);
  });

  test('is refused in the same words for a wrong password, a stranger and an unaccepted invitation', async () => {
    const invited = newEmail();
    await (await app.admin()).mutate('invitationSend', { email: invited });
    for (const email of ['client@example.com', newEmail(), invited, '', '\0']) {
      expect(await guess(app.visitor(), email, '')).toMatchObject(WRONG);
    }
  });

  test('has a token that lasts 15 minutes, renewed by a cookie that does not rotate', async () => {
    const client = await app.client();
    const { cookie } = client;
    app.advance(14 * MINUTE_MS);
    expect(await signedIn(client)).toBe(true);
    app.advance(MINUTE_MS);
    await expect(client.query('{ viewer { id } }')).rejects.toThrow(
      'UNAUTHENTICATED: No active session. Please log in again.',
    );
    expect([await refresh(client), await signedIn(client), client.cookie]).toEqual(['refreshed', true, cookie]);
    expect(await refresh(app.visitor())).toBe('SESSION_ENDED');
  });

  test.each([
    ['client', 30],
    ['admin', 1],
  ] as const)('of a %s ends after %i days, token and all', async (role, days) => {
    const person = await app[role]();
    app.advance(days * DAY_MS - MINUTE_MS);
    expect(await refresh(person)).toBe('refreshed');
    app.advance(MINUTE_MS);
    expect([await signedIn(person), await refresh(person)]).toEqual([false, 'SESSION_ENDED']);
  });

  test.each(['cookie', 'token'])(
    'ends on the server at sign-out by its %s, and other devices stay in',
    async (proof) => {
      const phone = await app.client();
      const laptop = await app.visitor().signIn(phone.email, PASSWORD);
      const leaving = Object.assign(app.visitor(), { [proof]: phone[proof] });
      for (const _click of [1, 2]) await leaving.query('mutation { sessionDelete { __typename } }');
      expect(leaving.cookie).toBe('portal_session=');
      expect([await signedIn(phone), await refresh(phone), await signedIn(laptop)]).toEqual([
        false,
        'SESSION_ENDED',
        true,
      ]);
    },
  );

  test('is not opened by a token that was altered', async () => {
    const admin = await app.admin();
    const [head, claims] = admin.token!.split('.');
    const unsigned = Buffer.from('{"alg":"none"}').toString('base64url');
    for (admin.token of [`${head}.${claims}.${'A'.repeat(43)}`, `${unsigned}.${claims}.`, 'junk']) {
      expect(await signedIn(admin)).toBe(false);
    }
  });
});

describe('rate limits', () => {
  test('five failures block that address for 30 minutes, across a restart, and do not lock the client out', async () => {
    const { email } = await app.client();
    const stranger = app.visitor();
    const tries = await Promise.all(Array.from({ length: 8 }, () => guess(stranger, email)));
    expect(tries.filter(({ code }) => code === WRONG.code)).toHaveLength(5);
    const message = 'Too many failed attempts. Please try again in 30 minutes.';
    expect(await guess(stranger, email, PASSWORD)).toMatchObject({ code: 'RATE_LIMITED', message });
    await app.visitor().signIn(email, PASSWORD);

    await app.restart();
    stranger.url = app.server.url;
    app.advance(29 * MINUTE_MS);
    expect((await guess(stranger, email, PASSWORD)).retryAfterSeconds).toBeLessThanOrEqual(60);
    app.advance(MINUTE_MS);
    await stranger.signIn(email, PASSWORD);
  });

  test('successes do not count, and clear the failures before them', async () => {
    const client = await app.client();
    for (const _round of [1, 2]) {
      for (let count = 0; count < 4; count++) expect(await guess(client, client.email)).toMatchObject(WRONG);
      await Promise.all([client.signIn(), client.signIn(), client.signIn()]);
    }
  });

  test('fifty failures from anywhere block the account, until a reset', async () => {
    const client = await app.client();
    for (let count = 0; count < 50; count++) expect(await guess(app.visitor(), client.email)).toMatchObject(WRONG);
    await expect(client.signIn()).rejects.toThrow('Too many failed attempts.');
    await client.mutate('passwordResetRequest', { email: client.email });
    const { token } = passwordLinkIn(await app.mailbox.waitFor(client.email, /Reset/));
    await client.begin('passwordReset', { token, password: NEW_PASSWORD });
    await client.signIn();
  });

  test('a sixth reset request is refused, whether or not the account exists', async () => {
    const [visitor, email] = [app.visitor(), newEmail()];
    const codes = [];
    for (let count = 0; count < 6; count++)
      codes.push(...(await visitor.mutate('passwordResetRequest', { email })).userErrors);
    expect(codes).toMatchObject([{ code: 'RATE_LIMITED', retryAfterSeconds: 1800 }]);
  });

  test('a visitor gets 60 calls a minute, which spares other routes and a colleague who is signed in', async () => {
    const client = await app.client();
    const visitor = Object.assign(app.visitor(), { address: client.address });
    app.advance(MINUTE_MS);
    const replies = await Promise.all(Array.from({ length: 61 }, () => visitor.request('{ __typename }')));
    expect(replies.filter(({ status }) => status !== 200)).toMatchObject([
      { status: 429, errors: [{ extensions: { code: 'RATE_LIMITED', retryAfterSeconds: 300 } }] },
    ]);
    expect((await visitor.fetch('/healthz')).status).toBe(200);
    client.token = undefined;
    expect(await refresh(client)).toBe('refreshed');
    app.advance(5 * MINUTE_MS);
    expect((await visitor.request('{ __typename }')).status).toBe(200);
  });

  test('someone signed in gets 600, and chunks do not count', async () => {
    const client = await app.client();
    await app.sql('delete from rate_limit');
    await signedIn(client);
    await app.sql('update rate_limit set points = 599');
    expect((await client.upload(undefined, {}, 500)).file).toBeTruthy();
    expect([await signedIn(client), (await client.request('{ viewer { id } }')).status]).toEqual([true, 429]);
    expect((await client.upload()).file).toBeTruthy();
  });
});

describe('changing a password', () => {
  const change = async (client: ApiClient, newPassword: string, currentPassword = PASSWORD) =>
    (await client.mutate('passwordChange', { currentPassword, newPassword })).userErrors;

  test('signs out other devices, and tells the owner once for a double click', async () => {
    const client = await app.client();
    const laptop = await app.visitor().signIn(client.email, PASSWORD);
    const chosen = 'blé côtier 麦畑 gopher lantern';
    await Promise.all([change(client, chosen.normalize('NFD')), change(client, chosen.normalize('NFD'))]);
    expect([await signedIn(client), await signedIn(laptop)]).toEqual([true, false]);
    expect(await guess(laptop, client.email, PASSWORD)).toMatchObject(WRONG);
    await laptop.signIn(client.email, chosen);
    expect(
      await app.sql("select from mail where recipient = $1 and subject like '%changed'", [client.email]),
    ).toHaveLength(1);
    const [{ password_hash }] = await app.sql('select password_hash from account where id = $1', [client.id]);
    expect(password_hash).toMatch(/^\$argon2id\$/);
  });

  test('refuses a weak one with the reason, and limits guesses at the current one', async () => {
    const client = await app.client();
    for (const [password, reason] of [
      ['gopher wax 914', 'at least 15 characters'],
      ['x'.repeat(257), 'at most 256'],
      ['passwordpassword', 'too common'],
      ['123456789012345', 'too common'],
      [client.email, 'too common'],
    ] as const) {
      expect(await change(client, password)).toMatchObject([
        { field: 'newPassword', message: expect.stringContaining(reason) },
      ]);
    }
    for (let count = 0; count < 5; count++) {
      expect(await change(client, NEW_PASSWORD, 'wrong')).toMatchObject([{ field: 'currentPassword' }]);
    }
    expect(await change(client, NEW_PASSWORD)).toMatchObject([{ code: 'RATE_LIMITED' }]);
  });
});

test('a profile keeps names as typed, needs both, and cannot change the email or the role', async () => {
  const client = await app.client();
  const update = (input: object) =>
    client.mutate('profileUpdate', input, 'viewer { firstName lastName companyName phone }');
  const typed = {
    firstName: ' Zoë\0 '.normalize('NFD'),
    lastName: 'St. O’Neil? $1\\',
    companyName: ' ',
    phone: '306 555-0100 x2',
  };
  expect((await update(typed)).viewer).toEqual({ ...typed, firstName: 'Zoë', companyName: null });
  expect((await update({ firstName: ' ', lastName: 'x'.repeat(101) })).userErrors).toMatchObject([
    { field: 'firstName', message: 'First name is required.' },
    { field: 'lastName', message: 'Last name can have at most 100 characters.' },
  ]);
  for (const extra of [{ isAdmin: true }, { email: newEmail() }])
    await expect(update({ ...typed, ...extra })).rejects.toThrow('BAD_USER_INPUT');
  const { clients } = await (
    await app.admin()
  ).query('{ clients(filter: { search: "zoe o\'neil" }) { nodes { id } } }');
  expect(clients.nodes).toEqual([{ id: client.id }]);
});

test.each([
  ['broken JSON', '{"query":', 400],
  ['no query', '{}', 400],
  ['an unknown field', '{"query":"{ nothing }"}', 400],
  ['a subscription', '{"query":"subscription { viewer { id } }"}', 400],
  ['a query of endless fields', JSON.stringify({ query: `{${' __typename'.repeat(20_000)} }` }), 400],
  ['a body over the limit', JSON.stringify({ query: ' '.repeat(300_000) }), 413],
])("%s is the sender's fault, and says so", async (_name, body, status) => {
  const response = await app
    .visitor()
    .fetch('/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  expect(response.status).toBe(status);
  expect(await response.text()).not.toMatch(/INTERNAL|node_modules/);
});
