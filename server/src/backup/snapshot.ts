import type { ClientBase } from 'pg';
import { MIB } from '#common/limits';
import type { Database } from '../platform/database';
import { StartupError } from '../platform/errors';
import { censusSql, type KeyCount } from '../platform/keys/key-census';
import { appliedMigrations, hasTable, quoted, readTables, sealedColumnsIn, type Table } from './catalogue';
import type { HeadOf, Manifest, RecordSink } from './format';
import { HeldResults } from './held-results';

export interface Snapshot extends Pick<Manifest, 'migrations' | 'sequences' | 'files'> {
  /** Every stored object that the rows name, as `folder/name`. */
  objects: string[];
  keys: KeyCount[];
}

export const OBJECTS_SQL = "select file_id || '/' || object_name as path from file_chunk";

const FILES_SQL = `select count(*)::int from file_chunk
  where start = 0 and not exists (select from client_file where id = file_id and state = 'receiving')`;

// Queued, waiting to be tried again, or running. Ticks of a schedule come again by themselves.
const JOBS_SQL = `
  select name as queue, coalesce(data, '{}') as data, extract(epoch from start_after)::float8 * 1000 as "dueAtMs"
  from pgboss.job where state < 'completed' and not starts_with(name, '__pgboss__')
    and name not in (select name from pgboss.schedule) order by created_on`;

const SEQUENCES_SQL = `
  select sequencename as name, last_value::text as value from pg_sequences
  where schemaname = current_schema() and last_value is not null and sequencename <> 'migration_id_seq'`;

const rowsSql = ({ name, columns }: Table): string =>
  `select array_to_json(array[${columns.map((column) => `${quoted(column.name)}::text`).join()}])::text as line
   from only ${quoted(name)}`;

async function writeRows(held: HeldResults, table: Table, archive: RecordSink): Promise<void> {
  const head: HeadOf<'rows'> = { kind: 'rows', table: table.name, columns: table.columns.map(({ name }) => name) };
  // One row with an image or a PDF in it can run to megabytes.
  const pageSize = table.columns.some(({ type }) => type === 'bytea') ? 4 : 500;
  let lines: Buffer[] = [];
  let bytes = 0;
  for await (const page of held.pages<{ line: string }>(rowsSql(table), pageSize)) {
    for (const { line } of page) {
      lines.push(Buffer.from(`${line}\n`));
      bytes += line.length;
      if (bytes < MIB) continue;
      await archive.add(head, lines);
      [lines, bytes] = [[], 0];
    }
  }
  if (lines.length > 0) await archive.add(head, lines);
}

/** Adds every row and every waiting job to the archive, as they were at one instant. */
export async function writeSnapshot(db: Database, archive: RecordSink): Promise<Snapshot> {
  const migrations = await appliedMigrations(db);
  const tables = await readTables(db);
  const jobs = (await hasTable(db, 'pgboss.job')) ? [JOBS_SQL] : [];
  const census = censusSql(sealedColumnsIn(tables));
  const migratedSql = 'select count(*)::int from migration';

  const { client } = db.orm.em.getKnex();
  const connection: ClientBase = await client.acquireConnection();
  const held = new HeldResults(connection);
  try {
    await held.hold([migratedSql, FILES_SQL, census, OBJECTS_SQL, SEQUENCES_SQL, ...jobs, ...tables.map(rowsSql)]);
    const count = async (sql: string): Promise<number> => (await held.all<{ count: number }>(sql))[0]?.count ?? 0;
    if ((await count(migratedSql)) !== migrations.length) {
      throw new StartupError('The database was upgraded during the backup. Run it again.');
    }
    for (const table of tables) await writeRows(held, table, archive);
    for await (const page of held.pages<HeadOf<'jobs'>['jobs'][number]>(JOBS_SQL)) {
      await archive.add({ kind: 'jobs', jobs: page });
    }
    const sequences = await held.all<{ name: string; value: string }>(SEQUENCES_SQL);
    return {
      migrations,
      sequences: Object.fromEntries(sequences.map(({ name, value }) => [name, value])),
      files: await count(FILES_SQL),
      objects: (await held.all<{ path: string }>(OBJECTS_SQL)).map(({ path }) => path),
      keys: await held.all<KeyCount>(census),
    };
  } finally {
    // This fails only when the connection is gone, and its cursors with it.
    await held.close().catch(() => undefined);
    await client.releaseConnection(connection);
  }
}
