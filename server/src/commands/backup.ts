import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { formatSize } from '#common/files/size';
import { plural } from '#common/text';
import { draftsBeside, writeBackup, type Written } from '../backup/write-backup';
import { withStores } from '../main';
import type { Config } from '../platform/config';
import { StartupError } from '../platform/errors';
import { print } from './print';

// The last is a terminal or an SSH session closing.
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function keyWarning({ includesKey, keyId }: Written): string[] {
  if (includesKey) {
    return [
      'THIS TRIAL BACKUP INCLUDES ITS GENERATED MASTER KEY.',
      'Anyone who has the file can read every document in it. Set MASTER_KEY before you keep real ones.',
    ];
  }
  return [
    `THIS BACKUP IS USELESS WITHOUT MASTER KEY ${keyId}, WHICH IS NOT IN IT.`,
    "That is the id of today's MASTER_KEY. Keep a copy of the key off this machine, and apart from the backups.",
  ];
}

export async function backup(config: Config, file: string): Promise<void> {
  // Opening a mistaken DATA_DIR would make an empty installation there.
  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'database'))) {
    throw new StartupError(`There is nothing to back up in ${config.dataDir}. Check DATA_DIR and DATABASE_URL.`);
  }
  const path = resolve(file);
  // Said first, since they may be why this one finds no room.
  for (const draft of await draftsBeside(path)) {
    print(`${draft} is from a backup that never finished. Unless that one is still running, delete it.`);
  }
  const stopping = new AbortController();
  const stop = (): void => stopping.abort(new StartupError('The backup was stopped, and nothing was written.'));
  const written = await withStores(config, (stores) => {
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
    return writeBackup(stores, path, stopping.signal);
  }).finally(() => STOP_SIGNALS.forEach((signal) => process.off(signal, stop)));

  const { files, bytes, missing, damaged } = written;
  print(
    `Backed up the database and ${plural(files, 'file')} to ${path} (${formatSize(bytes)}).`,
    '',
    ...keyWarning(written),
  );
  const lost = [
    ...missing.map((object) => `Missing from storage: ${object}`),
    ...damaged.map((object) => `Damaged in storage: ${object}`),
  ];
  if (lost.length === 0) return;
  print('', ...lost);
  throw new StartupError(
    `The backup lacks ${plural(lost.length, 'object')} that storage has lost. Run verify, and keep your earlier backups.`,
  );
}
