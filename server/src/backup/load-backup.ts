import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { SECOND_MS } from '#common/limits';
import { MIGRATION_LOCK } from '../db/connection';
import type { Transaction } from '../platform/database';
import { errorMessage, StartupError } from '../platform/errors';
import { Jobs, type Queue } from '../platform/jobs';
import { Keyring } from '../platform/keys/keyring';
import { reseal } from '../platform/keys/rotation';
import type { Stores } from '../platform/platform';
import { keepSessionSecret } from '../platform/secrets';
import type { Storage } from '../platform/storage/storage';
import { settleRestoredData, STALE_QUEUES } from './after-restore';
import { quoted, readTables } from './catalogue';
import type { CheckedBackup } from './check-backup';
import { requireEmpty } from './emptiness';
import type { HeadOf, Manifest } from './format';
import { SchemaRebuild } from './schema-rebuild';

export interface Loaded extends Pick<Manifest, 'files' | 'missing'> {
  jobs: number;
  /** How many migrations the backup lacked. */
  migrated: number;
  /** Sealed values that were already damaged when the backup was made. */
  damaged: string[];
}

/** Storage may have it already: from a restore that was interrupted, or because only the database was lost. */
async function putObject(storage: Storage, { folder, name }: HeadOf<'object'>, bytes: Buffer): Promise<void> {
  try {
    if ((await storage.list(folder)).includes(name)) {
      if (bytes.equals(await buffer(Readable.from(storage.get(folder, name))))) return;
      await storage.remove(folder, name);
    }
    await storage.put(folder, name, Readable.from([bytes]));
  } catch (error) {
    throw new StartupError(`Cannot store the backup's files, so nothing was restored: ${errorMessage(error)}`);
  }
}

/** Keeps out an app that is running or starting on the same PostgreSQL, and then makes sure that it wrote nothing. */
async function takeOver({ db }: Stores, tx: Transaction): Promise<void> {
  await db.query('set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0', [], tx);
  await db.query(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`, [], tx);
  const tables = (await readTables(db, tx)).map(({ name }) => quoted(name));
  await db.query(`lock table ${['migration', ...tables].join()}`, [], tx);
  await requireEmpty(db, tx);
}

async function load(
  stores: Stores,
  { archive, manifest }: CheckedBackup,
  queues: Map<string, Queue<object>>,
  tx: Transaction,
): Promise<Pick<Loaded, 'jobs' | 'migrated' | 'damaged'>> {
  const { db, storage, secrets } = stores;
  await takeOver(stores, tx);
  const schema = new SchemaRebuild(db, tx, manifest);
  await schema.begin();
  const unused = new Set(manifest.unused);
  let jobs = 0;
  for await (const { head, body } of archive.records()) {
    if (head.kind === 'object' && !unused.has(`${head.folder}/${head.name}`)) await putObject(storage, head, body);
    if (head.kind === 'rows') await schema.load(head, body);
    if (head.kind !== 'jobs') continue;
    for (const { queue, data, dueAtMs } of head.jobs.filter((job) => !STALE_QUEUES.includes(job.queue))) {
      const delaySeconds = Math.max(0, Math.ceil((dueAtMs - Date.now()) / SECOND_MS));
      await queues.get(queue)?.add(tx, data, { delaySeconds });
      jobs++;
    }
  }
  const migrated = await schema.finish();
  await settleRestoredData(tx);
  const keyring = new Keyring(secrets.masterKey, [archive.masterKey, ...manifest.oldKeys]);
  const { damaged } = await reseal({ db, keyring }, tx);
  // The backup's app is not this one, whose key a later rotation asks about.
  await db.query('delete from key_use', [], tx);
  return { jobs, migrated, damaged };
}

/**
 * One transaction loads, migrates, and seals everything under this installation's own master key. If it is interrupted
 * the installation is still empty, and the restore can be run again. Nothing else needs the database meanwhile, so this
 * transaction alone may wait on files.
 */
export async function loadDatabase(stores: Stores, backup: CheckedBackup): Promise<Loaded> {
  const { db, log } = stores;
  await requireEmpty(db);
  await db.orm.migrator.getStorage().ensureTable?.();
  const jobs = new Jobs(db, log, false);
  const queues = new Map([...backup.queues].map((name) => [name, jobs.queue<object>(name, null)]));
  await jobs.start();
  const loaded = await db.transaction((tx) => load(stores, backup, queues, tx)).finally(() => jobs.stop());
  const { files, missing } = backup.manifest;
  return { ...loaded, files, missing };
}

/** A real restore also takes on a trial's generated session secret. */
export async function loadBackup(stores: Stores, backup: CheckedBackup): Promise<Loaded> {
  const { secrets, dataDir } = stores.config;
  const loaded = await loadDatabase(stores, backup);
  const adopted = secrets.sessionSecret ? undefined : backup.manifest.trialSessionSecret;
  if (adopted) await keepSessionSecret(dataDir, adopted);
  return loaded;
}
