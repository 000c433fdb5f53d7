import { hash } from '@node-rs/argon2';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '#common/limits';
import { DEMO_PASSWORD, PASSWORD } from '../support/people';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

const at = (address: string) => Object.assign(app.visitor(), { address });
const outcomeOf = async (address: string, email: string, password: string) =>
  (await at(address).mutate('sessionCreate', { email, password })).userErrors[0]?.code ?? 'signed in';
const tally = (outcomes: string[]) =>
  Object.fromEntries([...new Set(outcomes)].map((one) => [one, outcomes.filter((other) => other === one).length]));

/** Their password has the cheapest hash there is, since there are many of them. */
async function addClients(prefix: string, count: number): Promise<string[]> {
  const rows = await app.sql(
    `insert into account (id, email, password_hash, is_demo, search_text, accepted_at, created_at, updated_at)
     select gen_random_uuid(), $1 || n || '@example.com', $2, false, '', now(), now(), now()
     from generate_series(1, $3) n returning email`,
    [prefix, await hash(PASSWORD, { memoryCost: 8, timeCost: 1 }), count],
  );
  return rows.map(({ email }) => email);
}

test('200 clients behind one address open the portal and sign in at once, some after a typo, and so do staff', async () => {
  const { address } = app.visitor();
  const outcomes = (await addClients('crowd', 200)).map(async (email, index) => {
    await at(address).query('mutation { sessionRefresh { accessToken } }');
    if (index % 10 === 0) await outcomeOf(address, email, 'a typo');
    return outcomeOf(address, email, PASSWORD);
  });
  expect(tally(await Promise.all(outcomes))).toEqual({ 'signed in': 200 });
  expect(await outcomeOf(address, 'admin@example.com', DEMO_PASSWORD)).toBe('signed in');
  expect((await at(address).request('{ __typename }')).status).toBe(200);
});

test("a visitor who uses up the address's other calls keeps nobody from signing in", async () => {
  const { address } = app.visitor();
  const calls = Array.from({ length: 15 }, (_, index) => `a${index}: __typename`).join(' ');
  for (const status of [200, 200, 200, 200, 429])
    expect((await at(address).request(`{ ${calls} }`)).status).toBe(status);
  expect(await outcomeOf(address, 'admin@example.com', DEMO_PASSWORD)).toBe('signed in');
  const riding = 'mutation { sessionRefresh { accessToken } __typename }';
  expect((await at(address).request(riding)).status).toBe(429);
});

test('an address gets 60 wrong passwords a minute, however many accounts it tries at once', async () => {
  const { address } = app.visitor();
  const emails = await addClients('tried', 70);
  const outcomes = await Promise.all(emails.map((email) => outcomeOf(address, email, 'a guess')));
  expect(tally(outcomes)).toEqual({ INVALID_CREDENTIALS: 60, RATE_LIMITED: 10 });
  expect(await outcomeOf(app.visitor().address, emails[0]!, PASSWORD)).toBe('signed in');
  app.advance(5 * MINUTE_MS);
  expect(await outcomeOf(address, emails[0]!, PASSWORD)).toBe('signed in');
});
