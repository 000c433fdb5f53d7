import { randomUUID } from 'node:crypto';
import type { ApiClient } from '../api-client';
import { startCluster } from '../cluster';
import { enrolClient, signInAdmin } from '../people';
import { seededRandom } from '../seeded-random';
import { waitFor } from '../wait';
import { outages } from './outages';
import { reckon } from './reckoning';
import { sendFile, type Traffic } from './sender';

export interface Plan {
  /** Fixes the files' sizes and each request's luck. How the processes interleave is up to the machine. */
  seed: number;
  clients: number;
  /** In a round, every client sends one batch and one outage happens. Five rounds meet every kind. */
  rounds: number;
  filesPerBatch: number;
  outageMs: number;
  limitMs: number;
}

/** What `runFaults` must come to. */
export function perfectOutcome({ clients, rounds, filesPerBatch }: Plan) {
  const files = clients * rounds * filesPerBatch;
  const each = { rows: files, storedOnce: files, rightHash: files, announcedOnce: files };
  return { ...each, notices: clients * rounds, rightQuota: clients, strayObjects: 0, cleanExits: 2 };
}

/** On a slow machine the run outlasts an access token. */
async function renewToken(client: ApiClient, url: string) {
  const renew = () => Object.assign(client, { url }).request('mutation { sessionRefresh { accessToken } }');
  client.token = await waitFor('a new token', async () => (await renew()).data?.sessionRefresh.accessToken);
}

/** Uploads to two app processes while everything around them fails in turn. It throws if the time limit passes. */
export async function runFaults(postgresUrl: string, bucket: Record<string, string>, plan: Plan) {
  const deadline = performance.now() + plan.limitMs;
  const left = () => deadline - performance.now();
  const cluster = await startCluster(postgresUrl, bucket, { RATE_LIMIT_SCALE: '100' });
  const counts = { requests: 0, failed: 0, cut: 0, lostReplies: 0 };
  const traffic: Traffic = { urls: () => cluster.apps.map((app) => app.url), deadline, counts, files: [] };
  // Ending the processes fails any request that has hung.
  const overdue = setTimeout(() => cluster.apps.forEach((app) => void app.stop('SIGKILL')), left());
  try {
    const admin = await signInAdmin(cluster.apps[0]!.url);
    const clients = await Promise.all(Array.from({ length: plan.clients }, () => enrolClient(admin, cluster.mailbox)));
    const renewTokens = () => Promise.all(clients.map((client) => renewToken(client, cluster.apps[0]!.url)));
    const random = seededRandom(plan.seed);
    const kinds = Object.values(outages);
    const started = performance.now();

    for (let round = 0; round < plan.rounds; round++) {
      await renewTokens();
      const before = traffic.files.length;
      const over = Promise.all(
        clients.map(async (client, index) => {
          const batch = { batchId: randomUUID(), batchSize: plan.filesPerBatch };
          const first = plan.seed * 1_000_000 + before + index * plan.filesPerBatch;
          for (let file = 0; file < plan.filesPerBatch; file++) await sendFile(traffic, client, first + file, batch);
        }),
      );
      const underWay = () =>
        waitFor('a round to start', () => traffic.files.length - before >= plan.clients / 2, left());
      const outage = kinds[round % kinds.length]!({ cluster, random, outageMs: plan.outageMs, underWay, over });
      // Both are awaited, so that no process is still being started when the cluster stops.
      for (const result of await Promise.allSettled([over, outage]))
        if (result.status === 'rejected') throw result.reason;
    }

    const uploaded = performance.now();
    // These would wait a quarter of an hour.
    await cluster.sql("update pgboss.job set start_after = now() where name = 'stray-sweep'");
    const unfinished = `select from mail where status <> 'sent'
      union all select from pgboss.job where name = 'stray-sweep' and state < 'completed'`;
    await waitFor('the job queue to empty', async () => (await cluster.sql(unfinished)).length === 0, left());
    const seconds = { uploading: (uploaded - started) / 1000, settling: (performance.now() - uploaded) / 1000 };
    await renewTokens();
    const { outcome, repeatedNotices } = await reckon(cluster, traffic.files);
    const exits = await Promise.all(cluster.apps.map((app) => app.stop()));
    const cleanExits = exits.filter((code) => code === 0).length;
    const bytes = traffic.files.reduce((sum, file) => sum + file.size, 0);
    return { outcome: { ...outcome, cleanExits }, counts: { ...counts, repeatedNotices, bytes }, seconds };
  } finally {
    clearTimeout(overdue);
    traffic.deadline = 0;
    await cluster.stop();
  }
}
