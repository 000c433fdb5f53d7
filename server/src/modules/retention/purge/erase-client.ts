import { plural } from '#common/text';
import type { Database, Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import type { AuditServices } from '../../audit';
import type { MailServices } from '../../mail';
import { CLIENT_TABLES } from '../tables';
import { type ForeignKey, type Reach, reachOf, readForeignKeys } from './reach';

/** Such as "3 documents", for each kind that they have. `ids` is the client and its merged duplicates. */
export async function contentsOf(db: Database, reach: Reach, ids: string[], tx?: Transaction): Promise<string[]> {
  const kinds = Object.entries(CLIENT_TABLES).filter(([, { noun }]) => noun);
  const counts = kinds.map(
    ([table, { counted = 'true' }]) =>
      `(select count(*)::int from "${table}" where ${reach.get(table)} and ${counted})`,
  );
  const [{ found }] = (await db.query(`select array[${counts.join()}] as found`, [ids], tx)).rows;
  return kinds.flatMap(([, { noun = '' }], at) => (found[at] > 0 ? plural(found[at], noun) : []));
}

/**
 * One statement, so that no order among the tables is needed. Returns every UUID that names a deleted row or its bytes,
 * since a blob has its record's id, or is referred to by it.
 */
async function deleteAll(
  db: Database,
  tx: Transaction,
  reach: Reach,
  keys: ForeignKey[],
  ids: string[],
): Promise<string[]> {
  const tables = [...reach];
  const deletes = tables.map(
    ([table, where], at) => `gone_${at} as (delete from "${table}" where ${where} returning *)`,
  );
  const named = tables.flatMap(([table], at) => [
    `select to_jsonb(gone_${at}) ->> 'id' as id from gone_${at}`,
    ...keys
      .filter(({ child, parent }) => child === table && parent === 'blob')
      .map(({ columns }) => `select ${columns}::text from gone_${at}`),
  ]);
  const sql = `with ${deletes.join()} select id from (${named.join(' union ')}) named where id ~ '^[0-9a-f-]{36}$'`;
  return (await db.query(sql, [ids], tx)).rows.map(({ id }) => id);
}

/** Those that no other client's record names. Even revoked access to another client keeps one. */
async function unneeded(
  db: Database,
  tx: Transaction,
  reach: Reach,
  keys: ForeignKey[],
  logins: string[],
): Promise<string[]> {
  const unused = keys
    .filter(({ child, parent }) => parent === 'account' && reach.has(child))
    .map(({ child, columns }) => `not exists (select from "${child}" where ${columns} = account.id)`);
  const sql = `select id from account where id = any($1) and role is null and ${unused.join(' and ')}`;
  return (await db.query(sql, [logins], tx)).rows.map(({ id }) => id);
}

/** Takes everything of a client's, in the caller's transaction, which holds the client's lock. Returns what there was. */
export async function eraseClient(
  { db, blobs }: Platform,
  { audit, mail, securityEvents }: AuditServices & MailServices,
  tx: Transaction,
  clientId: string,
): Promise<string[]> {
  const idsFrom = async (sql: string, ids: string[]): Promise<string[]> =>
    (await db.query(sql, [ids], tx)).rows.map(({ id }) => id);
  await tx.flush();
  // FOR UPDATE also keeps out a new record that would refer to them.
  const clients = await idsFrom('select id from client where id = any($1) or merged_into_id = any($1) for update', [
    clientId,
  ]);
  const logins = await idsFrom('select account_id as id from client_access where client_id = any($1)', clients);
  const keys = await readForeignKeys(db, tx);
  const reach = reachOf('client', keys);
  const contents = await contentsOf(db, reach, clients, tx);

  const records = await deleteAll(db, tx, reach, keys, clients);
  const erasedLogins = await unneeded(db, tx, reach, keys, logins);
  await deleteAll(db, tx, reachOf('account', keys, reach.keys()), keys, erasedLogins);
  // A bulk run's report names those whom it could not do.
  await db.query("update bulk_run set failures = '[]'", [], tx);
  await db.query(
    'update bulk_step set step = step || \'{"who": "An erased client"}\' where step ->> \'id\' = any($1)',
    [clients],
    tx,
  );
  await securityEvents.forget(tx, erasedLogins);
  // A login that stays may have its client's id, and the mail about it is still its own.
  const about = records.filter((id) => !logins.includes(id) || erasedLogins.includes(id));
  const mails = await mail.forgetAll(tx, { clients, people: erasedLogins, about });
  for (const id of await idsFrom('select id from blob where id = any($1)', records)) await blobs.erase(tx, id);
  await audit.blank(tx, { people: [...clients, ...erasedLogins], actors: erasedLogins, records: [...about, ...mails] });
  return contents;
}
