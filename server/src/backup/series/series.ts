import type { BackupOrder, BackupResult, Backups, CheckResult } from '../../platform/backups';
import type { Config } from '../../platform/config';
import { errorMessage, StartupError } from '../../platform/errors';
import type { Stores } from '../../platform/platform';
import { StorageFullError } from '../../platform/storage/storage';
import { BucketTarget } from './bucket-target';
import { FolderTarget } from './folder-target';
import { listBackups } from './layout';
import { rehearse } from './rehearse';
import type { Target } from './target';
import { thin } from './thinning';
import { requireOwn, writeSeries } from './write-series';

export const openTarget = ({ backups, dataDir }: Config): Target =>
  backups.bucket ? new BucketTarget(backups.bucket) : new FolderTarget(backups.folder, dataDir);

export class BackupSeries implements Backups {
  readonly place: string;
  private readonly target: Target;

  constructor(private readonly stores: Stores) {
    this.target = openTarget(stores.config);
    this.place = this.target.place;
  }

  async sharesDisk(): Promise<boolean> {
    const { s3, databaseUrl } = this.stores.config;
    return this.target instanceof FolderTarget && !(s3 && databaseUrl) && (await this.target.sharesDisk());
  }

  async take(order: BackupOrder): Promise<BackupResult> {
    const { stores, target } = this;
    const tidy = (): Promise<string | undefined> =>
      thin(target, stores.config.backups.months, order).then(() => undefined, errorMessage);
    const written = await writeSeries(stores, target, order).catch(async (error: unknown) => {
      if (!(error instanceof StorageFullError)) throw error;
      // What was copied so far would only fill the disk, and fewer months may have been asked for to make room.
      await tidy();
      throw new StartupError(`There is no room for the backup in ${target.place}. Earlier backups are still there.`);
    });
    const untidy = await tidy();
    return { ...written, untidy, kept: await listBackups(target) };
  }

  async check(installation: string, signal: AbortSignal): Promise<CheckResult> {
    await requireOwn(this.target, installation);
    return rehearse(this.stores, this.target, installation, signal);
  }
}
