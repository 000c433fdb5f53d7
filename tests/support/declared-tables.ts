import { expect } from 'vitest';
import { readTables } from '../../server/src/backup/catalogue';
import { reachOf, readForeignKeys } from '../../server/src/modules/retention/purge/reach';
import { CLIENT_TABLES, ERASED_BY_NAME, LOGIN_TABLES, OTHER_TABLES } from '../../server/src/modules/retention/tables';
import type { Database } from '../../server/src/platform/database';

/** If this fails for a table that you added, say in retention/tables.ts what the export and the purge do with it. */
export async function expectEveryTableDeclared(db: Database) {
  const keys = await readForeignKeys(db);
  const [clients, tables] = [reachOf('client', keys), await readTables(db)];
  expect(Object.keys(CLIENT_TABLES).toSorted()).toEqual([...clients.keys()].toSorted());
  expect(['account', ...LOGIN_TABLES].toSorted()).toEqual(
    [...reachOf('account', keys, clients.keys()).keys()].toSorted(),
  );
  const rest = Object.values(OTHER_TABLES).flat();
  const declared = [...Object.keys(CLIENT_TABLES), ...ERASED_BY_NAME, ...LOGIN_TABLES, ...rest];
  expect(declared.toSorted()).toEqual(tables.map(({ name }) => name).toSorted());
  // A plain id, or a key that is set to null, would leave a client's rows behind.
  const suspect = tables
    .filter(({ name }) => rest.includes(name) && name !== 'destruction')
    .flatMap(({ name, columns }) => columns.map((column) => `${name}.${column.name}`))
    .filter((column) => /\.(\w+_)?(client|owner|account|file|invoice|message|request)_ids?$/.test(column));
  expect([...suspect, ...keys.filter(({ child, parent }) => rest.includes(child) && clients.has(parent))]).toEqual([]);
}
