import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { MIB } from '#common/limits';
import { errorCode, isDiskFull, StartupError } from '../../platform/errors';
import { flush } from '../../platform/flush';
import { StorageFullError } from '../../platform/storage/storage';
import type { Target } from './target';

// Uploads stop at 64 MiB, so backups that share their disk must stop well before.
const RESERVE_BYTES = 512 * MIB;

const unlessAbsent =
  <Value>(value: Value) =>
  (error: unknown): Value => {
    if (errorCode(error) === 'ENOENT') return value;
    throw error;
  };

export class FolderTarget implements Target {
  readonly place: string;

  constructor(
    private readonly root: string,
    private readonly dataDir: string,
  ) {
    this.place = `the folder ${root}`;
  }

  /** A folder elsewhere is never made, since it may be missing because its disk is. */
  async reach(): Promise<void> {
    if (dirname(this.root) === this.dataDir) await mkdir(this.root, { recursive: true, mode: 0o700 });
    const found = await stat(this.root).catch(unlessAbsent(null));
    if (found?.isDirectory()) return;
    throw new StartupError(`The backup folder ${this.root} is not there. Connect its disk, or make the folder.`);
  }

  async sharesDisk(): Promise<boolean> {
    const [ours, data] = await Promise.all([this.root, this.dataDir].map((path) => stat(path).catch(() => null)));
    return ours ? ours.dev === data?.dev : dirname(this.root) === this.dataDir;
  }

  async put(key: string, bytes: Buffer): Promise<void> {
    const path = join(this.root, key);
    const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
    try {
      const { bavail, bsize } = await statfs(this.root);
      if (bavail * bsize - bytes.length < RESERVE_BYTES && (await this.sharesDisk()))
        throw new StorageFullError(`There is no room in ${this.place}.`);
      const made = await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(draft, bytes, { mode: 0o600, flush: true });
      await rename(draft, path);
      const changed = made ? [dirname(path), dirname(dirname(path)), this.root] : [dirname(path)];
      await Promise.all(changed.map(flush));
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined);
      throw isDiskFull(error) ? new StorageFullError(`There is no room in ${this.place}.`) : error;
    }
  }

  get(key: string): Promise<Buffer | null> {
    return readFile(join(this.root, key)).catch(unlessAbsent(null));
  }

  async list(folder: string): Promise<string[]> {
    const options = { recursive: true, withFileTypes: true } as const;
    const entries = await readdir(join(this.root, folder), options).catch(unlessAbsent([]));
    return entries.flatMap((entry) => (entry.isFile() ? relative(this.root, join(entry.parentPath, entry.name)) : []));
  }

  remove(key: string): Promise<void> {
    return rm(join(this.root, key), { force: true });
  }
}
