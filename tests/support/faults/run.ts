import { randomUUID } from 'node:crypto';
import type { ApiClient } from '../api-client';
import { startCluster } from '../cluster';
import { signInAdmin } from '../people';
import { seededRandom } from '../seeded-random';
import { waitFor } from '../wait';
import { anyFile, sendFile } from './files';
import { type Home, newHome } from './home';
import { Link, type Traffic } from './link';
import { outages } from './outages';
import { reckon } from './reckoning';
import { sit } from './sitting';

export interface Plan {
  /** Fixes the files' sizes and each person's run of luck. How the processes interleave is up to the machine. */
  seed: number;
  homes: number;
  /** In a round, every home sends one batch and one outage happens. */
  filesPerBatch: number;
  /** For each round, how many homes also do everything else. They take turns. */
  sittings: number[];
  outageMs: number;
  limitMs: number;
  /** For the app's processes, in place of those that suit a short test. */
  flags?: string[];
}

const UNFINISHED = `select from mail where status not in ('sent', 'cancelled')
  union all select from signature_request where state = 'SEALING'`;

/** The run outlasts an access token. */
async function renewToken(person: ApiClient, url: string) {
  const renew = () => Object.assign(person, { url }).request('mutation { sessionRefresh { accessToken } }');
  person.token = await waitFor('a new token', async () => (await renew()).data?.sessionRefresh.accessToken);
}

/** Works two app processes while everything around them fails in turn. It throws if the time limit passes. */
export async function runFaults(postgresUrl: string, bucket: Record<string, string>, plan: Plan) {
  const deadline = performance.now() + plan.limitMs;
  const left = () => deadline - performance.now();
  const cluster = await startCluster(postgresUrl, bucket, { RATE_LIMIT_SCALE: '100' }, plan.flags);
  const counts = { requests: 0, failed: 0, cut: 0, lostReplies: 0, lateCopies: 0 };
  const urls = () => cluster.apps.map((app) => app.url);
  const traffic: Traffic = { urls, deadline, counts, done: {}, replies: { read: 0, foreign: [] } };
  // Ending the processes fails any request that has hung.
  const overdue = setTimeout(() => cluster.apps.forEach((app) => void app.stop('SIGKILL')), left());
  try {
    const admin = await signInAdmin(urls()[0]!);
    const homes = await Promise.all(Array.from({ length: plan.homes }, (_, index) => newHome(cluster, admin, index)));
    const people = [admin, ...homes.flatMap(({ client, partner }) => [client, partner])];
    const renewTokens = () => Promise.all(people.map((person) => renewToken(person, urls()[0]!)));
    const random = seededRandom(plan.seed);
    const branch = () => seededRandom(random.int(0, 2 ** 32 - 1));
    const linkOf = (person: ApiClient, mark?: string) => new Link(traffic, branch(), person, mark);

    /** Sittings begin at different files of their batches, so that an outage meets each at another step. */
    async function visit(home: Home, index: number, round: number) {
      const { mark } = home;
      const [tag, sizes, link] = [`${mark} round ${round}`, branch(), linkOf(home.client, mark)];
      const links = { client: linkOf(home.client, mark), partner: linkOf(home.partner, mark), staff: linkOf(admin) };
      const sitting = { home, tag, random: branch(), sql: cluster.sql, ...links };
      const sittings = plan.sittings[round]!;
      const turn = (index + round * sittings) % plan.homes;
      const sitsAt = turn < sittings ? Math.floor((turn / sittings) * (plan.filesPerBatch / 2)) : -1;
      const batch = { batchId: randomUUID(), batchSize: plan.filesPerBatch };
      async function send(from: number, to: number) {
        for (let file = from; file < to; file++)
          await sendFile(link, home, `${tag} file ${file}`, anyFile(sizes), batch);
      }
      await send(0, sitsAt);
      await Promise.all([send(Math.max(sitsAt, 0), plan.filesPerBatch), sitsAt >= 0 && sit(sitting)]);
    }

    const kinds = Object.values(outages);
    const started = performance.now();
    for (let round = 0; round < plan.sittings.length; round++) {
      await renewTokens();
      const share = (plan.homes * plan.filesPerBatch * (0.2 + 0.4 * random.next())) | 0;
      const partWay = (traffic.done.file ?? 0) + share;
      const underWay = () => waitFor('a round to start', () => (traffic.done.file ?? 0) >= partWay, left());
      const over = Promise.all(homes.map((home, index) => visit(home, index, round)));
      const outage = kinds[round % kinds.length]!({
        cluster,
        random: branch(),
        outageMs: plan.outageMs,
        underWay,
        over,
      });
      // Both are awaited, so that no process is still being started when the cluster stops.
      for (const result of await Promise.allSettled([over, outage]))
        if (result.status === 'rejected') throw result.reason;
    }

    const sent = performance.now();
    await waitFor('the queues to empty', async () => (await cluster.sql(`${UNFINISHED} limit 1`)).length === 0, left());
    const settled = performance.now();
    await renewTokens();
    const { reckoning, ...mail } = await reckon(cluster, admin, homes, traffic);
    const seconds = { sending: sent - started, settling: settled - sent, reckoning: performance.now() - settled };
    for (const step in seconds) seconds[step] = Math.round(seconds[step] / 1000);
    const exits = await Promise.all(cluster.apps.map((app) => app.stop()));
    const bytes = homes.flatMap(({ files }) => files).reduce((sum, file) => sum + file.size, 0);
    return { reckoning, exits, done: traffic.done, counts: { ...counts, ...mail, bytes }, seconds };
  } finally {
    clearTimeout(overdue);
    traffic.deadline = 0;
    await cluster.stop();
  }
}
