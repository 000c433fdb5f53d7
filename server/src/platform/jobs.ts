import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import { SECOND_MS } from '#common/limits';
import type { CatchUp } from './catch-up';
import type { Database, Transaction } from './database';
import { LEASE_MS, RENEW_MS, whileRenewing } from './lease';
import type { Log } from './log';

const POLL_MS = 1000;

// The wait doubles from two seconds, so the tries span about two days.
const RETRIES = { retryLimit: 20, retryDelay: 2, retryBackoff: true, expireInSeconds: LEASE_MS / SECOND_MS };

// pg-boss counts a job's time from `started_on`, and has no call to extend it.
const RENEW = "update pgboss.job set started_on = now() where name = $1 and id = $2 and state = 'active'";

const DUE = "select distinct name from pgboss.job where state < 'active' and start_after < now()";

export interface Queue<Data> {
  /** The job exists only if the transaction commits. */
  add(tx: Transaction, data: Data, options?: { delaySeconds?: number }): Promise<void>;
}

type Handler<Data> = (data: Data) => Promise<void>;

/** Background work on pg-boss. A job may run twice after a crash, so every handler must be safe to repeat. */
export class Jobs {
  private readonly boss: PgBoss;
  private readonly handlers = new Map<string, Handler<never> | null>();
  private readonly schedules = new Map<string, string>();
  private readonly rests = new Map<string, AbortController>();
  private readonly stopping = new AbortController();
  /** For a long job, which should give up when the process is stopping. */
  readonly stopSignal: AbortSignal = this.stopping.signal;
  private workers: Promise<void>[] = [];

  constructor(
    private readonly db: Database,
    private readonly log: Log,
    /** False for a one-off command, which adds jobs and leaves them to the server. */
    private readonly working: boolean,
    private readonly catchUp?: CatchUp,
  ) {
    this.boss = new PgBoss({ db: this.connection(), supervise: working, schedule: working });
    this.boss.on('error', (err) => log.error({ err }, 'job queue fault'));
  }

  /** Declares a queue, before `start`. With a null handler its jobs wait for a process that has one. */
  queue<Data extends object>(name: string, handler: Handler<Data> | null): Queue<Data> {
    this.handlers.set(name, handler);
    return {
      add: async (tx, data, { delaySeconds } = {}) => {
        const id = await this.boss.send(name, data, { ...RETRIES, startAfter: delaySeconds, db: this.connection(tx) });
        if (!id) throw new Error(`The ${name} queue did not take the job.`);
        // Polling finds it too, as it does the jobs of other processes, but up to a second later.
        this.db.afterCommit(tx, () => this.rests.get(name)?.abort());
      },
    };
  }

  /** Runs once at each tick of the cron expression, however many processes there are. */
  schedule(name: string, cron: string, handler: () => Promise<void>): void {
    this.handlers.set(name, handler);
    this.schedules.set(name, cron);
  }

  async start(): Promise<void> {
    await this.boss.start();
    const existing = new Set((await this.boss.getQueues()).map((queue) => queue.name));
    for (const name of this.handlers.keys()) if (!existing.has(name)) await this.boss.createQueue(name);
    if (!this.working) return;
    for (const [name, cron] of this.schedules) await this.boss.schedule(name, cron, {}, { retryLimit: 0 });
    this.workers = [...this.handlers].flatMap(([name, handler]) => (handler ? [this.work(name, handler)] : []));
    this.workers.push(this.poll(), this.rescue());
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    for (const rest of this.rests.values()) rest.abort();
    await Promise.all(this.workers);
    await this.boss.stop({ graceful: false });
  }

  /** pg-boss's own worker rests after every job, which would spread 300 pushes over minutes. */
  private async work(name: string, handler: Handler<never>): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const rest = new AbortController();
      this.rests.set(name, rest);
      const ranOne = await this.runNext(name, handler).catch((err: unknown) => {
        this.log.error({ err, queue: name }, 'job queue fault');
        return false;
      });
      if (!ranOne && !rest.signal.aborted) await once(rest.signal, 'abort');
    }
  }

  /** One query wakes whichever workers have something due. Each asking for itself would keep an idle server busy. */
  private async poll(): Promise<void> {
    while (await sleep(POLL_MS, true, { signal: this.stopping.signal }).catch(() => false)) {
      // `rescue` reports an outage, less often.
      const due = await this.db.query(DUE).catch(() => undefined);
      for (const { name } of due?.rows ?? []) this.rests.get(name)?.abort();
    }
  }

  /** Puts back the jobs of a process that died. pg-boss does so too, but only every two minutes. */
  private async rescue(): Promise<void> {
    while (await sleep(RENEW_MS, true, { signal: this.stopping.signal }).catch(() => false)) {
      await this.boss.expire().catch((err: unknown) => this.log.error({ err }, 'job queue fault'));
    }
  }

  private async runNext(name: string, handler: Handler<never>): Promise<boolean> {
    const [job] = await this.boss.fetch<never>(name);
    if (!job) return false;
    await this.catchUp?.run();
    try {
      await whileRenewing(() => this.db.query(RENEW, [name, job.id]), handler(job.data));
    } catch (err) {
      this.log.warn({ err, queue: name, jobId: job.id }, 'job failed');
      await this.boss.fail(name, job.id);
      return true;
    }
    await this.boss.complete(name, job.id);
    return true;
  }

  private connection(tx?: Transaction): PgBoss.Db {
    return { executeSql: (text, values) => this.db.query(text, values, tx) };
  }
}
