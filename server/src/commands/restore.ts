import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { plural } from '#common/text';
import { formatDateTime } from '#common/time';
import { staffLetIn } from '../backup/after-restore';
import { type CheckedBackup, withCheckedBackup } from '../backup/check-backup';
import { loadBackup } from '../backup/load-backup';
import { openBackup, withObjects } from '../backup/series/read-series';
import { openTarget } from '../backup/series/series';
import { withStores } from '../main';
import type { Config } from '../platform/config';
import { StartupError } from '../platform/errors';
import { masterKeysAtHand } from '../platform/secrets';
import { print } from './print';

function restoreChecked(config: Config, backup: CheckedBackup): Promise<void> {
  return withStores(config, async (stores, runningAt) => {
    if (runningAt) {
      throw new StartupError(
        `The app is running at ${runningAt}. A restore needs an empty installation that is stopped.`,
      );
    }
    const { files, jobs, migrated, missing, damaged } = await loadBackup(stores, backup);
    const { createdAt, release, trialKey } = backup.archive.header;
    const staff = await staffLetIn(stores.db);
    const notes = [
      migrated > 0 && `It was made by release ${release}, and ${plural(migrated, 'migration')} brought it up to date.`,
      `Everything is now sealed with this installation's master key, ${stores.keyring.currentId}.`,
      trialKey && 'The backup includes its own key: anyone who has it can read these documents.',
      'Everyone is signed out, and every link and code that was out has ended, recovery codes included.',
      'Passwords and access are as they were then. Before you open the site, remove again anyone who has left since.',
      ...staff.map((member) => `  Can sign in as staff: ${member}`),
      'Mail that was waiting is held until you release or cancel it, under Admin Panel, Mail.',
      trialKey &&
        config.mode === 'production' &&
        'Demo accounts do not work in production. To get in, run: admin invite EMAIL',
      ...missing.map((object) => `Missing from the backup: ${object}`),
      ...damaged.map((context) => `Already damaged when it was made: ${context}`),
    ];
    print(
      `Restored the database, ${plural(files, 'file')} and ${plural(jobs, 'waiting job')} as of ${formatDateTime(createdAt)}`,
      ...notes.filter((note): note is string => Boolean(note)),
      'Run verify to check every file, then start the app.',
    );
  });
}

/** One of the backups that the app took by itself: the newest, unless one is named. */
export async function restoreFromSeries(config: Config, name?: string): Promise<void> {
  const target = openTarget(config);
  const opened = await openBackup(target, await masterKeysAtHand(config), name);
  await restoreChecked(config, await withObjects(target, opened));
}

/** `path` is an archive, or a folder of the app's own backups. */
export function restore(config: Config, path: string): Promise<void> {
  if (!existsSync(join(path, 'index')))
    return withCheckedBackup(config, path, (backup) => restoreChecked(config, backup));
  return restoreFromSeries({ ...config, backups: { ...config.backups, folder: resolve(path), bucket: undefined } });
}
