import { expect, inject, test } from 'vitest';
import { perfectOutcome, runFaults } from '../support/faults/run';

// `npm run bench -- faults` is the full run.
const plan = { seed: 1, clients: 6, rounds: 5, filesPerBatch: 3, outageMs: 1500, limitMs: 400_000 };

test(
  'every file arrives once, is announced once and is counted once, whatever fails',
  { timeout: 450_000 },
  async () => {
    const { outcome, counts } = await runFaults(process.env.TEST_DATABASE_URL!, inject('bucket'), plan);
    expect(outcome).toEqual(perfectOutcome(plan));
    for (const met of [counts.failed, counts.cut, counts.lostReplies]) expect(met).toBeGreaterThan(0);
  },
);
