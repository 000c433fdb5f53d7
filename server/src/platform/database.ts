import { AsyncLocalStorage } from 'node:async_hooks';
import type { EntityManager, Knex, MikroORM } from '@mikro-orm/postgresql';
import type { ClientBase, QueryResult } from 'pg';
import { Reads } from './reads/reads';

/** An entity manager inside a transaction. Whatever takes one commits or rolls back with its caller. */
export type Transaction = EntityManager;

type Step = () => unknown;

/** The state of one `inOneCommit`. */
interface Commit {
  begin(): Promise<void>;
  open?: Knex.Transaction;
  afterwards: Step[];
  ended: boolean;
}

/**
 * The embedded database has one connection, so work inside a transaction must use that transaction and nothing else:
 * asking for a second connection would wait for ever. Nor may it wait on mail, files or the network.
 */
export class Database {
  private readonly commits = new AsyncLocalStorage<Commit | undefined>();
  private readonly afterwards = new WeakMap<Transaction, Step[]>();
  private readonly reads = new WeakMap<object, Reads>();

  constructor(
    readonly orm: MikroORM,
    readonly embedded: boolean,
  ) {}

  /** A fresh entity manager, so that nothing read earlier is served from its identity map. */
  em(): EntityManager {
    const em = this.orm.em.fork();
    if (this.commit?.open) em.setTransactionContext(this.commit.open);
    return em;
  }

  /** For the busiest screens. A viewer lasts for one request, so one person's failed query never fails another's. */
  readsFor(viewer: object): Reads {
    const reads = this.reads.get(viewer) ?? new Reads(this);
    this.reads.set(viewer, reads);
    return reads;
  }

  async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    await this.commit?.begin();
    const steps: Step[] = [];
    const result = await this.em().transactional((tx) => {
      this.afterwards.set(tx, steps);
      return work(tx);
    });
    if (this.commit?.open) this.commit.afterwards.push(...steps);
    else for (const step of steps) await step();
    return result;
  }

  /**
   * Commits all of `work`'s transactions together, when it returns. No connection is held before the first of them, which
   * starts with `first`, so slow checks come before it. From then on, all that `work` does is inside a transaction.
   */
  async inOneCommit<Result>(
    first: (tx: Transaction) => Promise<unknown>,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const connection = this.orm.em.getConnection();
    let begun: Promise<void> | undefined;
    const begin = async (): Promise<void> => {
      const open = (commit.open = await connection.begin());
      await first(this.em()).catch(async (error: unknown) => {
        commit.open = undefined;
        await connection.rollback(open);
        throw error;
      });
    };
    const commit: Commit = { begin: () => (begun ??= begin()), afterwards: [], ended: false };
    const [outcome] = await Promise.allSettled([this.commits.run(commit, work)]);
    commit.ended = true;
    if (outcome.status === 'rejected') {
      if (commit.open) await connection.rollback(commit.open);
      throw outcome.reason;
    }
    if (commit.open) await connection.commit(commit.open);
    for (const step of commit.afterwards) await step();
    return outcome.value;
  }

  /** For what cannot be undone, such as erasing a file. It runs once the transaction has committed, or never. */
  afterCommit(tx: Transaction, step: Step): void {
    const steps = this.afterwards.get(tx);
    if (!steps) throw new Error('afterCommit needs a transaction.');
    steps.push(step);
  }

  /** A transaction that commits at once even within `inOneCommit`, before whose first it must come. */
  transactionApart<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.commits.run(undefined, () => this.transaction(work));
  }

  /** Runs `$1` SQL on our pool, or inside a transaction of ours. */
  async query(text: string, values: unknown[] = [], tx?: Transaction): Promise<QueryResult> {
    const within = tx?.getTransactionContext<Knex.Transaction>() ?? this.commit?.open;
    // The embedded database interleaves two processes' protocol messages, except inside a transaction.
    if (!within && this.embedded && values.length > 0) {
      return this.transactionApart((own) => this.query(text, values, own));
    }
    const { client } = within ?? this.orm.em.getKnex();
    const connection: ClientBase = await client.acquireConnection();
    try {
      return await connection.query(text, values);
    } catch (error) {
      // pg-boss sends BEGIN ... COMMIT as one string, and a failure in the middle would leave the connection aborted.
      if (!within) await connection.query('rollback').catch(() => undefined);
      throw error;
    } finally {
      await client.releaseConnection(connection);
    }
  }

  private get commit(): Commit | undefined {
    const commit = this.commits.getStore();
    return commit?.ended ? undefined : commit;
  }
}

/** An id from outside that is not a UUID names nothing, and PostgreSQL would raise an error over it. */
export const isUuid = (id: string): boolean => /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(id);

/** For a condition: the id itself, or one that no row has. */
export const idOrNone = (id: string): string => (isUuid(id) ? id : '00000000-0000-0000-0000-000000000000');

/** A LIKE pattern in which the word's own % and _ mean only themselves. */
export const containing = (word: string): string => `%${word.replace(/[\\%_]/g, '\\$&')}%`;
