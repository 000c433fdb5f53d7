import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '#common/limits';
import type { ApiClient } from '../support/api-client';
import { addAuthenticator, confirmed, totp } from '../support/two-step';
import { PASSWORD } from '../support/people';
import { runCli } from '../support/server-process';
import { passwordLinkIn } from '../support/smtp';
import { SoftwarePasskey } from '../support/software-passkey';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

const SHORT = 'kx7#wq2v';
const LONG = 'harrow violet engine saddle';

const outcome = ({ userErrors }: any) => userErrors[0]?.code ?? 'ok';
const signIn = async ({ email, password }: { email: string; password: string }, secondFactor?: object) =>
  outcome(await app.visitor().begin('sessionCreate', { email, password, secondFactor }));
const isSignedIn = async (person: ApiClient) => !(await person.request('{ viewer { id } }')).errors;
const factorsOf = async (person: ApiClient) =>
  (await person.query('{ secondFactors { enabled recoveryCodesLeft passkeys { id name } } }')).secondFactors;

async function changePassword(person: ApiClient, newPassword: string) {
  const result = outcome(await person.mutate('passwordChange', { currentPassword: person.password, newPassword }));
  if (result === 'ok') person.password = newPassword;
  return result;
}

async function withApp() {
  const client = await app.client();
  const added = await addAuthenticator(client);
  const nextCode = () => {
    app.advance(30_000);
    return { code: totp(added.key) };
  };
  return { client, nextCode, ...added };
}

describe('an authenticator app', () => {
  test('counts only once a code proves it, and then signs out other devices and tells the owner', async () => {
    const client = await app.client();
    expect(outcome(await confirmed(client, 'authenticatorBegin', { password: LONG }))).toBe('INVALID_CREDENTIALS');
    const { key, uri } = await confirmed(client, 'authenticatorBegin', {}, 'key uri');
    expect(new URL(uri).searchParams.get('secret')).toBe(key);
    const other = await app.visitor().signIn(client.email, PASSWORD);
    expect(outcome(await client.mutate('authenticatorAdd', { code: '12345é' }))).toBe('SECOND_FACTOR_INVALID');

    const { recoveryCodes } = await client.mutate('authenticatorAdd', { code: totp(key) }, 'recoveryCodes');
    expect(new Set(recoveryCodes).size).toBe(10);
    expect([await isSignedIn(client), await isSignedIn(other)]).toEqual([true, false]);
    await app.mailbox.waitFor(client.email, /sign-in was changed/);

    const rows = await Promise.all(
      ['authenticator', 'recovery_code', 'security_event'].map((table) => app.sql(`select * from ${table}`)),
    );
    expect(rows[0]![0].sealed_secret).toMatch(/^v1\./);
    for (const secret of [key, PASSWORD, LONG, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
      expect(JSON.stringify([rows, app.logged])).not.toContain(secret);
  });

  test('is asked for only after the right password, and each code works once, even sent twice at once', async () => {
    const { client, key, nextCode } = await withApp();
    expect(await signIn({ email: client.email, password: LONG })).toBe('INVALID_CREDENTIALS');
    expect(await signIn(client)).toBe('SECOND_FACTOR_REQUIRED');
    const code = nextCode();
    expect(await signIn({ email: client.email, password: LONG }, code)).toBe('INVALID_CREDENTIALS');
    const both = await Promise.all([signIn(client, code), signIn(client, code)]);
    expect(both.toSorted()).toEqual(['SECOND_FACTOR_INVALID', 'ok']);

    app.advance(5 * MINUTE_MS - (Date.now() % 30_000));
    for (const off of [-60_000, 60_000])
      expect(await signIn(client, { code: totp(key, Date.now() + off) })).toBe('SECOND_FACTOR_INVALID');
    expect(await signIn(client, { code: totp(key, Date.now() - 30_000).replace(/^.../, '$& ') })).toBe('ok');
  });

  test('allows five wrong codes from anywhere and twenty a day, while a recovery code still works, once', async () => {
    const { client, nextCode, recoveryCodes } = await withApp();
    for (const _round of [1, 2, 3, 4]) {
      for (let count = 0; count < 5; count++) expect(await signIn(client, { code: '0' })).toBe('SECOND_FACTOR_INVALID');
      expect(await signIn(client, nextCode())).toBe('RATE_LIMITED');
      app.advance(31 * MINUTE_MS);
    }
    expect(await signIn(client, nextCode())).toBe('RATE_LIMITED');
    const code = ` ${recoveryCodes[0]!.toLowerCase()} `;
    expect(await signIn((await withApp()).client, { code })).toBe('SECOND_FACTOR_INVALID');
    expect([await signIn(client, { code }), await signIn(client, { code })]).toEqual(['ok', 'SECOND_FACTOR_INVALID']);
    expect((await app.mailbox.waitFor(client.email, /recovery code/)).text).toContain('9 recovery codes left');
  });

  test('is asked for again before a change, once ten minutes have passed, and new codes end the old', async () => {
    const { client, nextCode, recoveryCodes } = await withApp();
    app.advance(11 * MINUTE_MS);
    for (const change of ['authenticatorBegin', 'authenticatorRemove', 'passkeyBegin', 'recoveryCodesRenew'])
      expect(outcome(await confirmed(client, change))).toBe('SECOND_FACTOR_REQUIRED');
    expect(await changePassword(client, LONG)).toBe('SECOND_FACTOR_REQUIRED');
    const renewed = await confirmed(client, 'recoveryCodesRenew', { secondFactor: nextCode() }, 'recoveryCodes');
    expect(await signIn(client, { code: recoveryCodes[0] })).toBe('SECOND_FACTOR_INVALID');
    expect(await signIn(client, { code: renewed.recoveryCodes[0] })).toBe('ok');

    const replacement = await addAuthenticator(client);
    expect(replacement.recoveryCodes).toBeNull();
    expect(await signIn(client, nextCode())).toBe('SECOND_FACTOR_INVALID');
    expect(await signIn(client, { code: totp(replacement.key) })).toBe('ok');
  });

  test('allows a password of eight characters, which is never left standing alone', async () => {
    const client = await app.client();
    expect(await changePassword(client, SHORT)).toBe('INVALID_INPUT');
    await addAuthenticator(client);
    expect(await changePassword(client, SHORT.slice(1))).toBe('INVALID_INPUT');
    for (const weak of ['password1', 'Saskatoon1'])
      expect(await changePassword(client, weak)).toBe('PASSWORD_TOO_COMMON');
    expect(await changePassword(client, SHORT)).toBe('ok');
    expect(outcome(await confirmed(client, 'authenticatorRemove'))).toBe('PASSWORD_TOO_SHORT');
    expect(await signIn(client)).toBe('SECOND_FACTOR_REQUIRED');
    await changePassword(client, LONG);
    expect(outcome(await confirmed(client, 'authenticatorRemove'))).toBe('ok');
    expect(await factorsOf(client)).toMatchObject({ enabled: false, recoveryCodesLeft: 0 });
    expect(await signIn(client)).toBe('ok');
  });

  test('is not bypassed by a password reset, which changes nothing until it is shown', async () => {
    const { client, nextCode } = await withApp();
    await app.visitor().mutate('passwordResetRequest', { email: client.email });
    const { token, code } = passwordLinkIn(await app.mailbox.waitFor(client.email, /Reset/));
    const reset = async (more: object) =>
      outcome(await app.visitor().begin('passwordReset', { password: SHORT, ...more }));
    expect(await reset({ token })).toBe('SECOND_FACTOR_REQUIRED');
    expect(await reset({ email: client.email, code, secondFactor: { code: '0' } })).toBe('SECOND_FACTOR_INVALID');
    expect([await isSignedIn(client), await signIn(client)]).toEqual([true, 'SECOND_FACTOR_REQUIRED']);
    expect(await reset({ token, secondFactor: nextCode() })).toBe('ok');
    expect(await signIn({ email: client.email, password: SHORT })).toBe('SECOND_FACTOR_REQUIRED');
  });
});

describe('a lost factor', () => {
  test('is reset by an admin, with the password and the sessions, and the audit log says so', async () => {
    const [admin, { client }] = [await app.admin(), await withApp()];
    await changePassword(client, SHORT);
    const reset = async (more: object) =>
      outcome(await confirmed(admin, 'secondFactorReset', { id: client.id, ...more }));
    expect([await reset({ password: LONG }), await reset({ id: admin.id }), await reset({ id: 'x' })]).toEqual([
      'INVALID_CREDENTIALS',
      'OWN_ACCOUNT',
      'NOT_FOUND',
    ]);
    expect([await reset({}), await reset({})]).toEqual(['ok', 'NO_SECOND_FACTOR']);
    expect([await isSignedIn(client), await signIn(client)]).toEqual([false, 'INVALID_CREDENTIALS']);

    const { token } = passwordLinkIn(await app.mailbox.waitFor(client.email, /Reset/));
    expect(outcome(await client.begin('passwordReset', { token, password: SHORT }))).toBe('INVALID_INPUT');
    expect(outcome(await client.begin('passwordReset', { token, password: LONG }))).toBe('ok');
    expect(
      await app.sql(
        `select action, actor_id from audit_event where client_id = $1 and action like '%RESET' order by created_at`,
        [client.id],
      ),
    ).toEqual([
      { action: 'SECOND_FACTOR_RESET', actor_id: admin.id },
      { action: 'PASSWORD_RESET', actor_id: client.id },
    ]);
  });

  test('is reset from the command line while the app runs', async () => {
    const { client } = await withApp();
    const { code, stdout } = await runCli(['reset-second-factor', client.email.toUpperCase()], app.data.env);
    expect([code, await isSignedIn(client)]).toEqual([0, false]);
    // The command's clock has not been moved.
    await app.sql('update password_link set expires_at = $1 where account_id = $2', [
      new Date(Date.now() + MINUTE_MS),
      client.id,
    ]);
    expect(
      outcome(await client.begin('passwordReset', { token: /#token=(\S+)/.exec(stdout)![1], password: LONG })),
    ).toBe('ok');
  });
});

describe('a passkey', () => {
  const challenge = async () =>
    (await app.visitor().query('mutation { passkeyChallenge { options } }')).passkeyChallenge.options;
  const useAlone = async (passkey: string) => outcome(await app.visitor().mutate('passkeySignIn', { passkey }));

  async function withPasskey() {
    const [client, device] = [
      await app.client(),
      new SoftwarePasskey(app.server.url.replace('127.0.0.1', 'localhost')),
    ];
    const { options } = await confirmed(client, 'passkeyBegin', {}, 'options');
    const added = await client.mutate(
      'passkeyAdd',
      { name: 'Laptop', passkey: device.create(options) },
      'recoveryCodes',
    );
    expect(added.recoveryCodes).toHaveLength(10);
    return { client, device, answer: async () => device.get(await challenge()) };
  }

  test('signs in alone, and is the second step after a password, for its own account only', async () => {
    const [{ client, answer }, other] = [await withPasskey(), await withPasskey()];
    const { viewer } = await app.visitor().mutate('passkeySignIn', { passkey: await answer() }, 'viewer { id }');
    expect(viewer.id).toBe(client.id);
    expect(await signIn(client)).toBe('SECOND_FACTOR_REQUIRED');
    expect(await signIn(client, { passkey: await other.answer() })).toBe('SECOND_FACTOR_INVALID');
    expect(await signIn(client, { passkey: await answer() })).toBe('ok');

    const [{ id }] = (await factorsOf(client)).passkeys;
    expect(outcome(await confirmed(other.client, 'passkeyRemove', { id }))).toBe('NOT_FOUND');
    expect(outcome(await confirmed(client, 'passkeyRemove', { id }))).toBe('ok');
    expect([await useAlone(await answer()), await signIn(client)]).toEqual(['SECOND_FACTOR_INVALID', 'ok']);
    await (await app.admin()).mutate('clientDeactivate', { id: other.client.id });
    expect(await useAlone(await other.answer())).toBe('SECOND_FACTOR_INVALID');
  });

  test('is refused when replayed, late, from another site, unverified, copied or malformed', async () => {
    const { device, answer } = await withPasskey();
    const [used, late] = [await answer(), await answer()];
    expect([await useAlone(used), await useAlone(used)]).toEqual(['ok', 'SECOND_FACTOR_INVALID']);
    app.advance(5 * MINUTE_MS);
    expect(await useAlone(late)).toBe('SECOND_FACTOR_INVALID');
    device.counter = 7;
    expect(await useAlone(await answer())).toBe('ok');
    const sound = { origin: device.origin, verifiesUser: true, counter: 8 };
    for (const fault of [{ origin: 'https://example.com' }, { verifiesUser: false }, { counter: 7 }]) {
      Object.assign(device, sound, fault);
      expect(await useAlone(await answer())).toBe('SECOND_FACTOR_INVALID');
    }
    Object.assign(device, sound);
    const forged = JSON.parse(await answer());
    forged.response.signature = JSON.parse(used).response.signature;
    for (const bad of [JSON.stringify(forged), '', 'null', '{"id":"\\u0000"}'])
      expect(await useAlone(bad)).toBe('SECOND_FACTOR_INVALID');
    expect(await useAlone(await answer())).toBe('ok');
  });

  test('cannot be added with a challenge that was not given to this session for its password', async () => {
    const { client, device } = await withPasskey();
    const [other, second] = [await app.client(), new SoftwarePasskey(device.origin)];
    const theirs = (await confirmed(client, 'passkeyBegin', {}, 'options')).options;
    const open = JSON.stringify({ ...JSON.parse(await challenge()), rp: { id: 'localhost' } });
    for (const options of [theirs, open])
      expect(outcome(await other.mutate('passkeyAdd', { name: 'Phone', passkey: second.create(options) }))).toBe(
        'SECOND_FACTOR_INVALID',
      );
  });
});
