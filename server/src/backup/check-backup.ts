import { open } from 'node:fs/promises';
import ours from '../../../package.json' with { type: 'json' };
import { migrations } from '../db/migrations/list';
import type { Config } from '../platform/config';
import { errorMessage, StartupError } from '../platform/errors';
import { masterKeysAtHand } from '../platform/secrets';
import { ArchiveReader } from './archive-reader';
import type { Manifest, RecordSource } from './format';

/** An archive that has been read to its end, and that this release can restore. */
export interface CheckedBackup {
  archive: RecordSource;
  manifest: Manifest;
  queues: Set<string>;
}

const fromNewer = (which: string): StartupError =>
  new StartupError(
    `This backup is from a newer release (${which}) than this one (${ours.version}). Upgrade before restoring it.`,
  );

export async function check(archive: RecordSource): Promise<CheckedBackup> {
  const { release } = archive.header;
  if (release.localeCompare(ours.version, 'en', { numeric: true }) > 0) throw fromNewer(release);
  const queues = new Set<string>();
  for await (const { head } of archive.records()) {
    if (head.kind === 'jobs') for (const { queue } of head.jobs) queues.add(queue);
    if (head.kind !== 'end') continue;
    const unknown = head.migrations.find((name) => !migrations.some((known) => known.name === name));
    if (unknown) throw fromNewer(`it has the migration "${unknown}"`);
    return { archive, manifest: head, queues };
  }
  throw new Error('The reader ended without the last record.');
}

/** Authenticates every byte before `work` begins. The file stays open, so `work` reads the one that was checked. */
export async function withCheckedBackup<Result>(
  config: Config,
  path: string,
  work: (backup: CheckedBackup) => Promise<Result>,
): Promise<Result> {
  const file = await open(path).catch((error: unknown) => {
    throw new StartupError(`Cannot open the backup: ${errorMessage(error)}.`);
  });
  try {
    if (!(await file.stat()).isFile()) throw new StartupError(`${path} is not a file.`);
    return await work(await check(await ArchiveReader.open(file, await masterKeysAtHand(config))));
  } finally {
    await file.close();
  }
}
