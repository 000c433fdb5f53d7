import { plural } from '#common/text';
import type { Config } from '../config';
import type { Database } from '../database';
import { StartupError } from '../errors';
import type { Keyring } from './keyring';
import { type SealedColumn, sealedColumns } from './sealed-columns';

/** How many values one master key seals. */
export interface KeyCount {
  id: string;
  count: number;
}

/** SQL for the id of the key that sealed a column's value, or null where it is not sealed. It reads 20 characters. */
export const sealedBy = (column: string): string =>
  `substring(substr("${column}", 1, 20) from '^v1[.]([0-9a-f]{16})[.]')`;

/** A query for `KeyCount` rows. */
export function censusSql(columns: SealedColumn[]): string {
  const ids = columns.map(({ table, column }) => `select ${sealedBy(column)} from "${table}"`);
  return `select id, count(*)::int from (${['select null::text', ...ids].join(' union all ')}) sealed (id)
    where id is not null group by id order by id`;
}

export async function countSealed(
  db: Database,
  columns: SealedColumn[] = Object.values(sealedColumns),
): Promise<KeyCount[]> {
  return (await db.query(censusSql(columns))).rows;
}

/** With a wrong key the app would seem well, fail every download, and seal new files under the mistake. */
export function requireKeys(counts: KeyCount[], keyring: Keyring, { lostKeyIds }: Config): void {
  const missing = counts.find(({ id }) => !keyring.ids.includes(id) && !lostKeyIds.includes(id));
  if (!missing) return;
  throw new StartupError(
    `The master key is wrong: this database holds ${plural(missing.count, 'value')} sealed with key ${missing.id}, ` +
      `but the key in use is ${keyring.currentId}. Put the right one in MASTER_KEY or OLD_MASTER_KEYS.`,
  );
}
