import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../client/src/lib/api-error';
import { untilAnswered } from '../../client/src/lib/apollo/until-answered';

const LOST = new TypeError('Failed to fetch');
const TURNED_AWAY = new ApiError({ message: 'Too many requests.', extensions: { code: 'RATE_LIMITED' } });

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { onLine: true });
});
afterEach(() => void vi.useRealTimers());

/** Fails with each error in turn, and then succeeds. */
async function act(what: string, ...errors: Error[]) {
  const ids: string[] = [];
  const said = untilAnswered(what, async (id) => {
    const error = errors[ids.push(id) - 1];
    if (error) throw error;
    return 'done';
  }).catch((error) => error.message);
  await vi.runAllTimersAsync();
  return { said: await said, ids };
}

test('a lost reply is asked for again under the same id, and the next action has its own', async () => {
  const { said, ids } = await act('pay', LOST, TURNED_AWAY);
  expect([said, ids]).toEqual(['done', Array(3).fill(ids[0])]);
  expect((await act('pay')).ids).not.toContain(ids[0]);
});

test('with no reply at all it claims neither result, and trying by hand keeps the id', async () => {
  const { said, ids } = await act('void', LOST, LOST, LOST, LOST);
  expect(said).toContain('cannot tell whether this went through');
  expect((await act('void')).ids).toEqual([ids[0]]);
});

test('an action that is done again after another is a new one', async () => {
  const { ids } = await act('close', LOST, LOST, LOST, LOST);
  await act('reopen');
  expect((await act('close')).ids).not.toContain(ids[0]);
});

test('an answer from the server, or being offline from the start, is reported at once', async () => {
  expect(await act('send', TURNED_AWAY)).toEqual({ said: 'Too many requests.', ids: [expect.any(String)] });
  vi.stubGlobal('navigator', { onLine: false });
  expect((await act('resend', LOST)).ids).toHaveLength(1);
});
