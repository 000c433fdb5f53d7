import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '../cluster';
import type { SeededRandom } from '../seeded-random';
import { waitFor } from '../wait';

export interface Round {
  cluster: Cluster;
  random: SeededRandom;
  outageMs: number;
  /** Resolves once some of the round's files have arrived and most have not. */
  underWay: () => Promise<unknown>;
  /** Resolves once all of them have. */
  over: Promise<unknown>;
}

/** What goes wrong while a round is sent. Each puts things right again before it resolves. */
export const outages: Record<string, (round: Round) => Promise<void>> = {
  /** At the worst moment: with uploads in flight, and with a mail taken from the queue but not yet sent. */
  async 'killed process'({ cluster, random }) {
    const { mail } = cluster.relays;
    mail.stall();
    mail.cut();
    // One process has at most three in hand.
    await waitFor('both processes to be sending mail', () => mail.stalled() > 3, 120_000);
    const index = random.int(0, 1);
    await cluster.apps[index]!.stop('SIGKILL');
    mail.comeBack();
    await cluster.start(index);
  },

  async 'PostgreSQL away'({ cluster, outageMs, underWay }) {
    await underWay();
    // A server that is shutting down says so to each connection before it hangs up.
    await cluster.sql(
      'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    cluster.relays.database.leave();
    await sleep(outageMs);
    cluster.relays.database.comeBack();
  },

  async 'storage away'({ cluster, outageMs, underWay }) {
    await underWay();
    cluster.relays.storage.leave();
    await sleep(outageMs);
    cluster.relays.storage.comeBack();
  },

  async 'SMTP away'({ cluster, outageMs, underWay }) {
    await underWay();
    cluster.relays.mail.leave();
    await sleep(outageMs);
    cluster.relays.mail.comeBack();
  },

  /** The work is done, and the app cannot know it. */
  async 'replies to the app lost'({ cluster: { relays }, random, over }) {
    relays.database.loseReplies((sent) => random.next() < (sent.includes('COMMIT') ? 0.15 : 0.005));
    relays.storage.loseReplies(
      (sent) => /^(?:PUT|GET|DELETE) /.test(sent.toString('latin1', 0, 7)) && random.next() < 0.2,
    );
    await over;
    relays.database.loseReplies();
    relays.storage.loseReplies();
  },

  /** With a last signature committed, and its sealed copy not yet stored. */
  async 'both processes killed'({ cluster, over }) {
    const sealing = async () => (await cluster.sql("select from signature_request where state = 'SEALING'")).length > 0;
    let isOver = false;
    const end = () => (isOver = true);
    void over.then(end, end);
    await waitFor('a document to be sealed', async () => isOver || (await sealing()), Infinity);
    await Promise.all(cluster.apps.map((app) => app.stop('SIGKILL')));
    await Promise.all([cluster.start(0), cluster.start(1)]);
  },
};
