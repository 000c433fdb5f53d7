import { formatDateTime } from '#common/time';
import { listBackups, readIndex } from '../backup/series/layout';
import { openTarget } from '../backup/series/series';
import type { Config } from '../platform/config';
import { errorMessage } from '../platform/errors';
import { print } from './print';

/** Needs no database and no key, since it is run when they are gone. */
export async function list(config: Config): Promise<void> {
  const target = openTarget(config);
  await target.reach();
  const backups = await listBackups(target);
  print(backups.length > 0 ? `Backups in ${target.place}, newest first:` : `There is no backup in ${target.place}.`);
  for (const { name, createdAt } of backups) {
    const needs = await readIndex(target, name).then(
      ({ keyId, trialKey }) => (trialKey ? 'includes its key' : `needs master key ${keyId}`),
      errorMessage,
    );
    print(`${name}  ${formatDateTime(createdAt).padEnd(25)}  ${needs}`);
  }
}
