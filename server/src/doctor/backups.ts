import { randomBytes } from 'node:crypto';
import { BackupSeries, openTarget } from '../backup/series/series';
import { requireOwn } from '../backup/series/write-series';
import type { Config } from '../platform/config';
import type { Finding } from '../platform/doctor';
import type { Stores } from '../platform/platform';
import { examine, note } from './finding';

/** Throws unless a backup could be written there now. */
export async function tryBackupPlace(config: Config): Promise<void> {
  const [target, key] = [openTarget(config), `probe-${randomBytes(4).toString('hex')}`];
  await target.reach();
  await target.put(key, randomBytes(64));
  await target.remove(key);
}

export async function examineBackups(stores: Stores): Promise<Finding[]> {
  const { config, db } = stores;
  if (!config.backups.nightly) {
    return config.mode === 'trial' ? [] : [note('Backups', 'BACKUP_NIGHTLY is off, so none is taken by itself.')];
  }
  const series = new BackupSeries(stores);
  const found = await examine('Backups', async () => {
    await requireOwn(
      openTarget(config),
      (await db.query('select installation from backup_series')).rows[0].installation,
    );
    await tryBackupPlace(config);
    return (await series.sharesDisk())
      ? note('Backups', `They go to ${series.place}, on the same disk as the data.`)
      : `Wrote and removed a test file in ${series.place}.`;
  });
  return [found];
}
