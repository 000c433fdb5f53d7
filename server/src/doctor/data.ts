import { plural } from '#common/text';
import { migrations } from '../db/migrations/list';
import type { Config } from '../platform/config';
import type { Database } from '../platform/database';
import type { Finding } from '../platform/doctor';
import { countSealed, requireKeys } from '../platform/keys/key-census';
import type { Stores } from '../platform/platform';
import { examineBackups } from './backups';
import { examine, note } from './finding';

async function describe(db: Database): Promise<string> {
  if (db.embedded) return 'The embedded database is open.';
  const { rows } = await db.query("select current_setting('server_version') as version");
  return `PostgreSQL ${rows[0].version}.`;
}

async function findUnflushed(db: Database): Promise<Finding[]> {
  const { rows } = await db.query(
    "select name from pg_settings where name in ('fsync', 'synchronous_commit') and setting = 'off'",
  );
  return rows.map(({ name }) => note('Database', `With ${name} off, a power cut can lose files that have a receipt.`));
}

async function countPendingMigrations(db: Database): Promise<number> {
  const { rows } = await db.query("select to_regclass('migration') is not null as begun");
  const applied = rows[0].begun ? (await db.query('select name from migration')).rows : [];
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name)).length;
}

async function findChores(db: Database, { mode }: Config): Promise<Finding[]> {
  const { rows } = await db.query(`select
    (select count(*)::int from mail where status = 'failed') as failed_mail,
    (select count(*)::int from mail where status = 'held') as held_mail,
    (select reason from mail_pause where cause = 'server' and exists (select from mail where status = 'waiting')) as pause,
    exists (select from account
      where role = 'OWNER' and not is_demo and accepted_at is not null and deactivated_at is null) as has_staff`);
  const chores: Finding[] = [];
  if (mode === 'production' && !rows[0].has_staff) {
    chores.push(note('Staff', 'Nobody can sign in yet. Run `quarter-section admin invite EMAIL`.'));
  }
  if (rows[0].failed_mail > 0) {
    chores.push(note('Outbox', `${plural(rows[0].failed_mail, 'mail')} could not be sent. See Admin Panel, Mail.`));
  }
  if (rows[0].held_mail > 0) {
    chores.push(note('Outbox', `A restore has held ${plural(rows[0].held_mail, 'mail')}. See Admin Panel, Mail.`));
  }
  if (rows[0].pause) chores.push(note('Outbox', `Mail is paused. ${rows[0].pause}`));
  return chores;
}

/** What is quick to ask of a database that is up to date. */
export async function examineDatabase({ db, config }: Stores): Promise<Finding[]> {
  return [
    await examine('Database', () => describe(db)),
    ...(await findUnflushed(db)),
    ...(await findChores(db, config)),
  ];
}

/** What is slow to ask of it. */
export async function examineKeysAndBackups(stores: Stores): Promise<Finding[]> {
  const { db, keyring, config } = stores;
  const keys = await examine('Master key', async () => {
    requireKeys(await countSealed(db), keyring, config);
    return 'Every key that the data needs is set.';
  });
  return [keys, ...(await examineBackups(stores))];
}

/** Migrates nothing, so that a new release can be asked about a database that the old one is still serving. */
export async function examineData(stores: Stores): Promise<Finding[]> {
  const { db } = stores;
  const pending = await countPendingMigrations(db);
  if (pending === 0) return [...(await examineDatabase(stores)), ...(await examineKeysAndBackups(stores))];
  const waiting = note('Database', `The next start will run ${plural(pending, 'migration')}.`);
  return [await examine('Database', () => describe(db)), ...(await findUnflushed(db)), waiting];
}
