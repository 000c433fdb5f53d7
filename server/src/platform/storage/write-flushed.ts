import { type FileHandle, open } from 'node:fs/promises';
import { KIB, MIB } from '#common/limits';
import { flush } from '../flush';

const BATCH_BYTES = 512 * KIB;
const FLUSH_EVERY_BYTES = 2 * MIB;

/** Work that goes on in the background. Its failure waits for whoever awaits it. */
function meanwhile(work: Promise<unknown>): Promise<unknown> {
  work.catch(() => undefined);
  return work;
}

async function writeAll(file: FileHandle, pieces: Buffer[]): Promise<void> {
  const { bytesWritten } = await file.writev(pieces);
  // A short write is how a disk first says that it is full. The next gives the error.
  if (bytesWritten < pieces.reduce((sum, { length }) => sum + length, 0)) {
    await file.writeFile(Buffer.concat(pieces).subarray(bytesWritten));
  }
}

/**
 * Writes a new file so that it survives a power cut, which takes flushing the folders that lead to it as well. One batch
 * is written while the next is made, and flushing starts early, so that little is left to wait for at the end.
 */
export async function writeFlushed(path: string, folders: string[], body: AsyncIterable<Buffer>): Promise<void> {
  const file = await open(path, 'wx', 0o600);
  let writing: Promise<unknown> = Promise.resolve();
  // One at a time, since each takes one of Node's four threads, which passwords and pages also need.
  let flushing = meanwhile(folders.reduce((before, folder) => before.then(() => flush(folder)), Promise.resolve()));
  try {
    let [batch, batched, unflushed] = [[] as Buffer[], 0, 0];
    for await (const piece of body) {
      batch.push(piece);
      if ((batched += piece.length) < BATCH_BYTES) continue;
      await writing;
      writing = meanwhile(writeAll(file, batch));
      unflushed += batched;
      [batch, batched] = [[], 0];
      if (unflushed < FLUSH_EVERY_BYTES) continue;
      flushing = meanwhile(Promise.all([flushing, writing]).then(() => file.datasync()));
      unflushed = 0;
    }
    await writing;
    if (batch.length > 0) await writeAll(file, batch);
    await Promise.all([flushing, file.sync()]);
  } finally {
    await Promise.allSettled([writing, flushing]);
    await file.close();
  }
}
