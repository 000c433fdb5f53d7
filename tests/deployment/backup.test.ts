import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { backup } from '../../server/src/commands/backup';
import { restore, restoreFromSeries } from '../../server/src/commands/restore';
import { verify } from '../../server/src/commands/verify';
import { byHand } from '../support/backup-runs';
import { newInstallation, runCommand } from '../support/backups';
import { keptReleases } from '../support/releases';
import { filesUnder } from '../support/stored-files';

test('a backup carries files from a disk into a bucket, and out again', async () => {
  const kept = keptReleases()[0]!;
  const [inBucket, onDisk] = [await newInstallation(inject('bucket')), await newInstallation()];
  const moved = join(inBucket.config.dataDir, 'moved.qsb');
  const { said, refusal } = await runCommand(async () => {
    await restore(inBucket.config, kept.backup);
    await backup(inBucket.config, moved);
    await restore(onDisk.config, moved);
    await verify(onDisk.config);
  });
  expect(refusal).toBeUndefined();
  expect(said).toContain(`Checked ${kept.sample.files.length} files. Each matches`);
  expect(filesUnder(inBucket.config.dataDir, 'files')).toEqual([]);
});

test('nightly backups go to a bucket, are verified there, and restore from it', async () => {
  const bucket = Object.fromEntries(Object.entries(inject('bucket')).map(([name, value]) => [`BACKUP_${name}`, value]));
  const [{ app }, empty] = [await newInstallation(bucket), await newInstallation(bucket)];
  await app.restart();
  await (await app.client()).upload();
  expect(await byHand(app, 'backupStart')).toMatchObject([{ state: 'good' }, { state: 'good', files: 1 }]);
  const { said } = await runCommand(() => restoreFromSeries(empty.config).then(() => verify(empty.config)));
  expect(said).toContain('Checked 1 file. Each matches');
});
