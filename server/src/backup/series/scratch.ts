import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { openDatabase } from '../../db/connection';
import { socketDirectory } from '../../db/data-lock';
import { startEmbedded } from '../../db/embedded';
import type { Database } from '../../platform/database';
import type { Stores } from '../../platform/platform';
import type { Teardown } from '../../platform/teardown';

/** Null where the app's user may not make a database, or connect to one, as with many hosted ones. */
async function onTheServer(
  { db, log }: Stores,
  url: string,
  name: string,
  teardown: Teardown,
): Promise<Database | null> {
  const drop = (): Promise<unknown> => db.query(`drop database if exists ${name} with (force)`);
  try {
    await drop();
    await db.query(`create database ${name} template template0`);
    // The check's verdict does not hang on this, and the next one drops it first.
    teardown.add(() => drop().catch((err: unknown) => log.warn({ err }, 'could not drop the scratch database')));
    return await openDatabase({ url: Object.assign(new URL(url), { pathname: name }).href }, [], { asItIs: true });
  } catch (err) {
    log.info({ err }, 'no scratch database on the server, so the backup is checked on an embedded one');
    return null;
  }
}

async function embedded(folder: string, teardown: Teardown): Promise<Database> {
  const clear = (): Promise<void> => rm(folder, { recursive: true, force: true });
  await clear();
  await mkdir(folder, { mode: 0o700 });
  teardown.add(clear);
  teardown.add(await startEmbedded(folder, { durable: false }));
  return openDatabase({ socketDirectory: await socketDirectory(folder) }, [], { asItIs: true });
}

/** An empty database that `teardown` removes. Its name is always the same, so one that a crash left is removed too. */
export async function openScratch(stores: Stores, installation: string, teardown: Teardown): Promise<Database> {
  const { databaseUrl, dataDir } = stores.config;
  const name = `backup_check_${installation.replaceAll('-', '')}`;
  const served = databaseUrl ? await onTheServer(stores, databaseUrl, name, teardown) : null;
  const db = served ?? (await embedded(join(dataDir, 'backup-check'), teardown));
  teardown.add(() => db.orm.close());
  return db;
}
