import type { Database, Transaction } from '../platform/database';
import { type SealedColumn, sealedColumns } from '../platform/keys/sealed-columns';

export interface Table {
  name: string;
  /** Without generated columns, which the database fills again by itself. */
  columns: { name: string; type: string }[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** A condition that keeps to the app's schema, and leaves out what an extension put there. */
export const isOurs = (oid: string, namespace: string): string =>
  `${namespace} = (select oid from pg_namespace where nspname = current_schema())
   and not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`;

/** Every table of data, as the database itself describes it. The record of migrations is not data. */
export async function readTables(db: Database, tx?: Transaction): Promise<Table[]> {
  const sql = `
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
    where relkind = 'r' and relname <> 'migration' and ${isOurs('pg_class.oid', 'relnamespace')}
    group by relname order by relname`;
  return (await db.query(sql, [], tx)).rows;
}

export async function hasTable(db: Database, name: string, tx?: Transaction): Promise<boolean> {
  return (await db.query('select to_regclass($1) is not null as found', [name], tx)).rows[0].found;
}

/** In the order in which they ran. */
export async function appliedMigrations(db: Database, tx?: Transaction): Promise<string[]> {
  if (!(await hasTable(db, 'migration', tx))) return [];
  return (await db.query('select name from migration order by id', [], tx)).rows.map((row) => row.name);
}

/** A database that has yet to be migrated may lack some, or keep them elsewhere. */
export const sealedColumnsIn = (tables: Table[]): SealedColumn[] =>
  Object.values<SealedColumn>(sealedColumns)
    .flatMap((sealed) => [sealed, { ...sealed, table: sealed.formerTable ?? '' }])
    .filter(({ table, column }) =>
      tables.some(({ name, columns }) => name === table && columns.some((found) => found.name === column)),
    );
