import { plural } from '#common/text';
import type { Database, Transaction } from '../platform/database';
import { StartupError } from '../platform/errors';
import { isSample } from '../samples/sample-ids';
import { appliedMigrations, quoted, readTables, type Table } from './catalogue';

// What starting the app and signing in leave behind. A table that is not named here is taken to hold someone's work.
const TRACES = new Set([
  'backup_run',
  'backup_series',
  'key_use',
  'mail_pause',
  'operation',
  'rate_limit',
  'session',
  'security_event',
]);

function isReal(columns: Table['columns']): string {
  if (columns.some(({ name }) => name === 'is_demo')) return 'not is_demo';
  if (columns.some(({ name }) => name === 'is_from_source')) return 'not is_from_source';
  const id = columns.find(({ name, type }) => type === 'uuid' && (name === 'id' || name === 'file_id'));
  return id ? `not ${isSample(id.name)}` : 'true';
}

/** An installation that was only started, or looked at with a demo account, counts as empty, samples and all. */
export async function requireEmpty(db: Database, tx?: Transaction): Promise<void> {
  const tables = await readTables(db, tx);
  if (tables[0] && (await appliedMigrations(db, tx)).length === 0) {
    throw new StartupError(
      `This database is not empty: it has another program's table, "${tables[0].name}". Restore into a new one.`,
    );
  }
  for (const { name, columns } of tables.filter((table) => !TRACES.has(table.name))) {
    const [{ count }] = (await db.query(`select count(*)::int from ${quoted(name)} where ${isReal(columns)}`, [], tx))
      .rows;
    if (count === 0) continue;
    throw new StartupError(
      `This installation is not empty: it has ${plural(count, 'row')} in "${name}". ` +
        `Restore into a new ${db.embedded ? 'DATA_DIR' : 'database'}.`,
    );
  }
}
