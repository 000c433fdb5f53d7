import { statfs } from 'node:fs/promises';
import { MIB } from '#common/limits';
import { StorageFullError } from './storage';

// Uploads stop short of the last byte, so that a database on the same disk keeps working.
const RESERVE_BYTES = 64 * MIB;

export async function requireRoom(directory: string): Promise<void> {
  const { bavail, bsize } = await statfs(directory);
  if (bavail * bsize < RESERVE_BYTES) {
    throw new StorageFullError(`The disk that holds ${directory} has under ${RESERVE_BYTES / MIB} MiB free.`);
  }
}
