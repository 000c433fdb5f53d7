import { describe, expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#common/limits';
import type { ApiClient } from '../support/api-client';
import { readCsv } from '../support/csv';
import { confirmed } from '../support/two-step';
import { newEmail, PASSWORD, signInAdmin } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

const isSignedIn = async (person: ApiClient) => !(await person.request('{ viewer { id } }')).errors;
const secondDevice = ({ email, password }: ApiClient) => app.visitor().signIn(email, password);
const failToSignIn = (visitor: ApiClient, email: string) =>
  visitor.begin('sessionCreate', { email, password: 'not the password' });
const eventsFrom = ({ address }: ApiClient) =>
  app.sql(
    `select kind, account_id, detail, sum(count)::int as count from security_event where address = $1 group by 1, 2, 3 order by 1, 3`,
    [address],
  );

describe('sessions', () => {
  test('a person sees their own, and ends one or all with their password', async () => {
    const [client, stranger] = [await app.client(), await app.client()];
    const [phone, tablet] = [await secondDevice(client), await secondDevice(client)];
    const { sessions } = await client.query('{ sessions { id current address } }');
    expect(sessions.map(({ current, address }: any) => [current, address])).toEqual([
      [true, client.address],
      [false, tablet.address],
      [false, phone.address],
    ]);
    const { id } = sessions[2];
    await stranger.mutate('sessionEnd', { id, password: PASSWORD });
    expect((await client.mutate('sessionEnd', { id, password: 'wrong' })).userErrors).toMatchObject([
      { field: 'password' },
    ]);
    expect(await isSignedIn(phone)).toBe(true);
    await client.mutate('sessionEnd', { id, password: PASSWORD });
    expect([await isSignedIn(phone), await isSignedIn(tablet)]).toEqual([false, true]);
    await client.mutate('sessionEnd', { password: PASSWORD });
    expect(await Promise.all([client, tablet, stranger].map(isSignedIn))).toEqual([true, false, true]);
  });

  test("an admin ends one account's or everyone's, and signing in again ends the session that it replaces", async () => {
    const [admin, one, other] = [await app.admin(), await app.client(), await app.client()];
    const before = Object.assign(app.visitor(), { token: one.token });
    await one.signIn();
    expect(await isSignedIn(before)).toBe(false);
    await admin.mutate('accountSessionsEnd', { id: one.id });
    expect([await isSignedIn(one), await isSignedIn(other)]).toEqual([false, true]);
    await confirmed(admin, 'allSessionsEnd');
    expect([await isSignedIn(admin), await isSignedIn(other)]).toEqual([true, false]);
  });
});

test('sign-in and reset give the same replies and run the same statements, with or without an account', async () => {
  const { db } = app.server.platform;
  const statements: string[] = [];
  // Leaves out what the job queue and the cleanup run meanwhile.
  const note = (sql: string) =>
    /rate_limit|security_event|password_link|"email" =/.test(sql) &&
    !sql.startsWith('delete') &&
    statements.push(sql.replace(/'.*?'/g, '?'));
  const [query, noteQuery] = [db.query.bind(db), ({ sql }: { sql: string }) => note(sql)];
  async function observe(email: string) {
    const visitor = app.visitor();
    statements.length = 0;
    const replies = [
      await failToSignIn(visitor, email),
      await visitor.begin('passwordReset', { email, code: 'AAAAA-AAAAA', password: PASSWORD }),
    ];
    return { replies, statements: [...statements] };
  }
  const { email } = await app.client();
  await app.visitor().mutate('passwordResetRequest', { email });
  await app.mailbox.waitFor(email, /Reset/);

  const knex = db.orm.em.getKnex().on('query', noteQuery);
  const spy = vi.spyOn(db, 'query').mockImplementation((sql, values, tx) => {
    if (!tx) note(sql);
    return query(sql, values, tx);
  });
  const [unknown, known] = [await observe(newEmail()), await observe(email)];
  spy.mockRestore();
  knex.removeListener('query', noteQuery);
  expect(unknown.statements.join()).toMatch(/from "account".*update password_link/s);
  expect(known).toEqual(unknown);
});

describe('security events', () => {
  test('failures are recorded without what was typed, and a block is recorded once', async () => {
    const [client, visitor] = [await app.client(), app.visitor()];
    for (let count = 0; count < 9; count++) await failToSignIn(visitor, client.email);
    await failToSignIn(visitor, PASSWORD);
    expect(await eventsFrom(visitor)).toEqual([
      { kind: 'auth_failed', account_id: null, detail: 'No such account', count: 1 },
      { kind: 'auth_failed', account_id: client.id, detail: 'Refused: password', count: 5 },
      { kind: 'rate_limited', account_id: client.id, detail: 'Too many failed attempts. (signIn)', count: 1 },
    ]);
    expect(JSON.stringify(app.logged)).not.toMatch(/not the password|granary/);
  });

  test('a sign-in, and a forbidden field or route, name the account', async () => {
    const client = await app.invitedClient();
    await client.request('{ staff { id } }');
    await client.fetch('/exports/audit.csv?search=private');
    expect(await eventsFrom(client)).toEqual([
      {
        kind: 'forbidden',
        account_id: client.id,
        detail: expect.stringMatching(/^(GET \/exports\/audit\.csv|staff)$/),
        count: 1,
      },
      {
        kind: 'forbidden',
        account_id: client.id,
        detail: expect.stringMatching(/^(GET \/exports\/audit\.csv|staff)$/),
        count: 1,
      },
      { kind: 'signed_in', account_id: client.id, detail: 'By invitation', count: 1 },
    ]);
  });

  test('statistics cover 24 hours, and five failures or three blocks in an hour raise a flag', async () => {
    app.advance(2 * DAY_MS);
    const record = (kind: any) => app.server.services.securityEvents.record(kind, { address: '192.0.2.1' });
    const statistics = async (admin: ApiClient) =>
      (
        await admin.query(
          '{ securityStatistics { total bySeverity { name count } flags { kind count addresses { name count } } } }',
        )
      ).securityStatistics;
    const admin = await signInAdmin(app.url);
    for (const kind of [...Array(4).fill('auth_failed'), 'rate_limited', 'rate_limited']) await record(kind);
    expect(await statistics(admin)).toEqual({
      total: 7,
      bySeverity: [
        { name: 'medium', count: 6 },
        { name: 'low', count: 1 },
      ],
      flags: [],
    });
    await record('auth_failed');
    await record('rate_limited');
    expect((await statistics(admin)).flags).toEqual([
      { kind: 'auth_failed', count: 5, addresses: [{ name: '192.0.2.1', count: 5 }] },
      { kind: 'rate_limited', count: 3, addresses: [{ name: '192.0.2.1', count: 3 }] },
    ]);
    app.advance(HOUR_MS + MINUTE_MS);
    expect(await statistics(await signInAdmin(app.url))).toMatchObject({ total: 10, flags: [] });
  });

  test('the list holds the latest 1,000, a filter reaches past a flood, and a year ends an event', async () => {
    const { securityEvents } = app.server.services;
    await securityEvents.record('file_infected', { detail: 'one\nline\0' });
    await app.sql(
      `insert into security_event select gen_random_uuid(), 'csp_violation', 'low', null, null, '', n::text, 1, $1
        from generate_series(1, 1005) n`,
      [new Date(Date.now() + 1)],
    );
    const admin = await app.admin();
    const list = async (filter: string) =>
      (await admin.query(`{ securityEvents(filter: { ${filter} }) { totalCount nodes { detail } } }`)).securityEvents;
    expect((await list('')).totalCount).toBe(1000);
    expect(await list('severity: "high"')).toEqual({ totalCount: 1, nodes: [{ detail: 'one line' }] });
    app.advance(364 * DAY_MS);
    await securityEvents.removeExpired();
    expect(await app.sql(`select from security_event where kind = 'file_infected'`)).toHaveLength(1);
    app.advance(2 * DAY_MS);
    await securityEvents.removeExpired();
    expect(await app.sql('select from security_event')).toEqual([]);
  });
});

test('the audit log exports by client, file or name, and the database refuses to alter it', async () => {
  const [admin, client, other] = [await app.admin(), await app.client(), await app.client()];
  const { file } = await client.upload(pdfBytes(), { name: '=T4 100%.pdf' });
  await client.upload(pdfBytes(), { name: 'receipt.pdf' });
  await other.upload(pdfBytes(), { name: 'T4 100 other.pdf' });
  await admin.download(file.id);

  expect(await readCsv(admin, `/exports/audit.csv?file=${file.id}`)).toMatchObject([
    { Action: 'FILE_DOWNLOADED', Detail: "'=T4 100%.pdf", 'By email': admin.email, 'Network address': admin.address },
    { Action: 'FILE_UPLOADED', 'Client email': client.email, 'File id': file.id },
  ]);
  const count = async (query: string) => (await readCsv(admin, `/exports/audit.csv?${query}`)).length;
  expect([
    await count(`client=${client.id}`),
    await count('search=t4+100%25'),
    await count('client=x&client=y'),
  ]).toEqual([3, 2, 0]);

  for (const statement of [`update audit_event set detail = ''`, 'delete from audit_event', 'truncate audit_event'])
    await expect(app.sql(statement)).rejects.toThrow('The audit log is append-only.');
});
