import { expect, inject, test } from 'vitest';
import { KINDS_IN_THE_RUN } from '../support/faults/outbox-kinds';
import { runFaults } from '../support/faults/run';

// `npm run bench -- faults` is the full run.
const plan = { seed: 1, homes: 6, filesPerBatch: 3, sittings: [1, 1, 0, 0, 1], outageMs: 1500, limitMs: 400_000 };

test('every action takes effect once, whatever fails', { timeout: 450_000 }, async () => {
  const { reckoning, exits, done, counts } = await runFaults(process.env.TEST_DATABASE_URL!, inject('bucket'), plan);
  expect(Object.values(reckoning).flatMap(({ wrong }) => wrong)).toEqual([]);
  expect(exits).toEqual([0, 0]);
  const leftOut = KINDS_IN_THE_RUN.filter((name) => !done[name]);
  expect(leftOut, 'kinds in the outbox that tests/support/faults/sitting.ts never does').toEqual([]);
  for (const [name, { made }] of Object.entries(reckoning)) expect(made, name).toBeGreaterThan(0);
  for (const met of [counts.failed, counts.cut, counts.lostReplies, counts.lateCopies]) expect(met).toBeGreaterThan(0);
});
