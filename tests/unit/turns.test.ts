import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as pass } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { Turns } from '../../server/src/platform/turns';

afterEach(() => void vi.useRealTimers());

/** Work that lasts until the test ends it. */
function crowd(turns: Turns, count: number) {
  const ends: ((failure?: Error) => void)[] = [];
  const work = () => new Promise((resolve, reject) => ends.push((failure) => (failure ? reject(failure) : resolve(0))));
  for (let each = 0; each < count; each++) turns.take(work).catch(() => undefined);
  return ends;
}

test('three work at a time, and one that fails frees its turn too', async () => {
  const started = crowd(new Turns(), 10);
  await pass();
  expect(started).toHaveLength(3);
  started[0]!();
  started[1]!(new Error('The disk is full.'));
  await pass();
  expect(started).toHaveLength(5);
});

test('only one works while a screen is being answered', async () => {
  const turns = new Turns();
  const answered = turns.makeWayForScreen();
  const started = crowd(turns, 10);
  await pass();
  expect(started).toHaveLength(1);
  answered();
  await pass();
  expect(started).toHaveLength(3);
});

test('a slow sender holds up nobody, and goes ahead of newcomers when its bytes come', async () => {
  const turns = new Turns();
  turns.makeWayForScreen();
  const socket = new PassThrough();
  const order: string[] = [];
  const slow = turns.take(async (turn) => order.push(String(await buffer(turn.paced(socket)))));
  const started = crowd(turns, 1);
  const newcomer = turns.take(async () => order.push('newcomer'));
  await vi.waitFor(() => expect(started).toHaveLength(1));
  socket.end('slow');
  await pass();
  started[0]!();
  await Promise.all([slow, newcomer]);
  expect(order).toEqual(['slow', 'newcomer']);
});

test('work that is stuck loses its turn after a second, and the next is told how long it waited', async () => {
  vi.useFakeTimers();
  const turns = new Turns();
  crowd(turns, 3);
  const next = turns.take(async (turn) => turn.waitedMs);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await next).toBe(1000);
});
