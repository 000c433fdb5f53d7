import { MIB, MINUTE_MS } from '#common/limits';
import { startPostgres } from '../../server/tools/postgres.mjs';
import { startSeaweed } from '../../server/tools/seaweedfs.mjs';
import { CHECKS } from '../support/faults/reckoning';
import { runFaults } from '../support/faults/run';
import type { Row } from './run';

// Six rounds meet each kind of outage once.
const [HOMES, ROUNDS] = [40, 6];

const plan = {
  seed: Number(process.env.FAULT_SEED ?? 1),
  homes: HOMES,
  filesPerBatch: Math.ceil(Number(process.env.FAULT_FILES ?? 10_000) / HOMES / ROUNDS),
  sittings: Array.from({ length: ROUNDS }, () => 3),
  flags: [],
  outageMs: 5000,
  limitMs: 30 * MINUTE_MS,
};

export async function run(): Promise<Row[]> {
  const [postgres, seaweed] = await Promise.all([startPostgres(), startSeaweed()]);
  try {
    const { reckoning, exits, done, counts, seconds } = await runFaults(postgres.url, seaweed.settings, plan);
    const actions = Object.entries(done).map(([kind, count]) => `${kind} ${count}`);
    console.log(`  Seed ${plan.seed}: ${Math.round(counts.bytes / MIB)} MiB. Acknowledged: ${actions.join(', ')}.
  Of ${counts.requests} requests, ${counts.cut} were cut, ${counts.lostReplies} lost their reply and ${counts.failed} met an outage.
  Actions that came again late: ${counts.lateCopies}. Mails: ${counts.mails}, and ${counts.repeatedMails} copies.
  Sending took ${seconds.sending} s, the last jobs ${seconds.settling} s and the reckoning ${seconds.reckoning} s.`);
    for (const { wrong } of Object.values(reckoning)) for (const line of wrong.slice(0, 5)) console.log(`  ${line}`);
    const row = (name: string, right: number, all: number) => ({
      name,
      value: String(right),
      target: String(all),
      met: right === all && all > 0,
    });
    return [
      ...Object.entries(reckoning).map(([key, { made, wrong }]) => row(CHECKS[key], made - wrong.length, made)),
      row('Processes that then stopped cleanly', exits.filter((code) => code === 0).length, exits.length),
    ];
  } finally {
    seaweed.stop();
    postgres.stop();
  }
}
