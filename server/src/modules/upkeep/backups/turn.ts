import type { Database } from '../../../platform/database';

// Any number will do, as long as every release uses the same one.
const BACKUP_LOCK = 7_201_002;

/**
 * Does `work` unless another process has the turn, and says whether it did. A job's lease is not enough: it lapses when
 * a process stalls, and one process must never thin while another copies. This lock ends only with its connection.
 * The embedded database has one server, with one worker for the queue.
 */
export async function inBackupTurn(
  db: Database,
  work: (requireTurn: () => Promise<void>) => Promise<void>,
): Promise<boolean> {
  if (db.embedded) return work(async () => undefined).then(() => true);
  return db.orm.em.getKnex().transaction(async (turn) => {
    await turn.raw('set local idle_in_transaction_session_timeout = 0');
    const { rows } = await turn.raw('select pg_try_advisory_xact_lock(?) as ours', [BACKUP_LOCK]);
    if (rows[0].ours) await work(async () => void (await turn.raw('select 1')));
    return rows[0].ours;
  });
}
