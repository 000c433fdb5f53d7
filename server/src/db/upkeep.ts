import type { Database } from '../platform/database';

// Autovacuum's own threshold for analysing. Every table of ours is small enough to vacuum at the same time.
const CHANGED_TABLES = `
  select relid::regclass::text as name from pg_stat_all_tables join pg_class on pg_class.oid = relid
  where relkind = 'r' and greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.1 * reltuples`;

/**
 * The embedded database has no background processes, so without this its tables and its log would only ever grow.
 * Each table is a statement of its own, so that requests are served in between.
 */
export async function tidyEmbedded(db: Database): Promise<void> {
  if (!db.embedded) return;
  // It reports its counts only when told to.
  await db.query('select pg_stat_force_next_flush()');
  for (const { name } of (await db.query(CHANGED_TABLES)).rows) await db.query(`vacuum (analyze) ${name}`);
  await db.query('checkpoint');
}
