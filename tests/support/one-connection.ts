import { AsyncLocalStorage } from 'node:async_hooks';
import type { Platform } from '../../server/src/platform/platform';

const transactions = new AsyncLocalStorage<{ open: boolean }>();

/**
 * Work that asks for a second connection inside a transaction would hang the embedded database, which has only one.
 * PostgreSQL would hand it over, so under test it is logged as an error.
 */
export function reportSecondConnections({ db, log }: Platform) {
  const { client: pool } = db.orm.em.getKnex();
  const [transaction, acquire] = [db.transaction.bind(db), pool.acquireConnection.bind(pool)];
  db.transaction = (work) =>
    transaction((tx) => {
      const state = { open: true };
      return transactions.run(state, async () => work(tx)).finally(() => (state.open = false));
    });
  pool.acquireConnection = () => {
    if (transactions.getStore()?.open) log.error({ err: new Error('A transaction asked for a second connection.') });
    return acquire();
  };
}
