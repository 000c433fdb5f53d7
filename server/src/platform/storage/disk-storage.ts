import { createReadStream } from 'node:fs';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { KIB } from '#common/limits';
import { errorCode, isDiskFull } from '../errors';
import { requireRoom } from './disk-room';
import { DamagedObjectError, folderPath, type Storage, StorageFullError } from './storage';
import { writeFlushed } from './write-flushed';

// Room for the next segments to be decrypted while the disk is busy with these.
const BUFFER_BYTES = 512 * KIB;

/** Keeps each object at `<root>/<first two characters of the folder>/<folder>/<name>`. */
export class DiskStorage implements Storage {
  constructor(private readonly root: string) {}

  async put(folder: string, name: string, body: AsyncIterable<Buffer>): Promise<void> {
    const directory = this.directory(folder);
    try {
      await mkdir(directory, { recursive: true, mode: 0o700 });
      await requireRoom(this.root);
      // All of the folders every time, since a put that failed may have been the one to make them.
      await writeFlushed(join(directory, name), [directory, dirname(directory), this.root, dirname(this.root)], body);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') await this.remove(folder, name);
      throw isDiskFull(error) ? new StorageFullError('The disk that holds documents is full.') : error;
    }
  }

  async *get(folder: string, name: string): AsyncIterable<Buffer> {
    try {
      yield* createReadStream(join(this.directory(folder), name), { highWaterMark: BUFFER_BYTES });
    } catch (error) {
      throw errorCode(error) === 'ENOENT' ? new DamagedObjectError(`Object ${folder}/${name} is missing.`) : error;
    }
  }

  async stamp(folder: string, name: string): Promise<string | null> {
    try {
      const { ino, size, ctimeNs } = await stat(join(this.directory(folder), name), { bigint: true });
      return `${ino} ${size} ${ctimeNs}`;
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return null;
      throw error;
    }
  }

  async list(folder: string): Promise<string[]> {
    try {
      return await readdir(this.directory(folder));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return [];
      throw error;
    }
  }

  remove(folder: string, name: string): Promise<void> {
    return rm(join(this.directory(folder), name), { force: true });
  }

  removeFolder(folder: string): Promise<void> {
    return rm(this.directory(folder), { recursive: true, force: true, maxRetries: 2 });
  }

  async checkWritable(): Promise<void> {
    await mkdir(this.root, { recursive: true, mode: 0o700 });
    await requireRoom(this.root);
    // Free space says nothing of a quota, spent inodes or a disk that has turned read-only.
    const probe = join(this.root, 'probe');
    await writeFile(probe, Buffer.alloc(4 * KIB)).finally(() => rm(probe, { force: true }));
  }

  private directory(folder: string): string {
    return join(this.root, folderPath(folder));
  }
}
