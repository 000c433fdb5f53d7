// Reads an upload back from storage, each chunk while the next arrives. That head start lives in this thread alone, and
// without it all is read at the end.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { SAMPLE_BYTES } from '#common/files/signatures';
import { MINUTE_MS } from '#common/limits';
import { openStorage, type Whereabouts } from '../storage/open';
import { DamagedObjectError, type Storage } from '../storage/storage';
import type { StoredChunk } from './blobs';
import { decryptObject } from './segments';

export interface Source extends Whereabouts {
  fileId: string;
  key: Buffer;
}

export interface Found {
  sha256: string;
  head: Buffer;
  tail: Buffer;
}

/** What has been read of one upload, from its first byte. */
class Tally {
  /** Each object, with its stamp from before it was read. */
  private readonly stamps = new Map<string, string | null>();
  private readonly hash = createHash('sha256');
  private readonly storage: Storage;
  private head: Buffer = Buffer.alloc(0);
  private tail: Buffer = this.head;
  length = 0;

  constructor(private readonly source: Source) {
    this.storage = openStorage(source);
  }

  async follow(chunk: StoredChunk): Promise<this> {
    this.stamps.set(chunk.objectName, await this.storage.stamp(this.source.fileId, chunk.objectName));
    await this.read(chunk);
    return this;
  }

  /** Whether it read the objects that the file now begins with, and none of them has changed since. */
  async stillHolds(chunks: StoredChunk[]): Promise<boolean> {
    for (const { objectName } of chunks.slice(0, this.stamps.size)) {
      const stamp = this.stamps.get(objectName);
      if (!stamp || stamp !== (await this.storage.stamp(this.source.fileId, objectName))) return false;
    }
    return this.stamps.size < chunks.length;
  }

  async finish(chunks: StoredChunk[]): Promise<Found> {
    for (const chunk of chunks.slice(this.stamps.size)) await this.read(chunk);
    return { sha256: this.hash.digest('hex'), head: this.head, tail: this.tail };
  }

  private async read({ start: offset, length, objectName }: StoredChunk): Promise<void> {
    const { fileId, key } = this.source;
    for await (const piece of decryptObject(this.storage.get(fileId, objectName), { fileId, key, offset }, length)) {
      this.hash.update(piece);
      this.length += piece.length;
      if (this.head.length < SAMPLE_BYTES) this.head = Buffer.concat([this.head, piece]).subarray(0, SAMPLE_BYTES);
      this.tail = (piece.length < SAMPLE_BYTES ? Buffer.concat([this.tail, piece]) : piece).subarray(-SAMPLE_BYTES);
    }
    // Copied, since a slice would keep its whole segment in memory until the upload ends.
    [this.head, this.tail] = [Buffer.from(this.head), Buffer.from(this.tail)];
  }
}

const begun = new LRUCache<string, Promise<Tally | null>>({ max: 200, ttl: 5 * MINUTE_MS, ttlAutopurge: true });

/** Starts on a chunk that has been recorded. It resolves once the one before is done, so that no backlog can grow. */
export async function follow(source: Source, chunk: StoredChunk): Promise<void> {
  const before = chunk.start === 0 ? Promise.resolve(new Tally(source)) : begun.get(source.fileId);
  if (!before) return;
  const next = before.then((tally) => (tally?.length === chunk.start ? tally.follow(chunk) : null));
  // Whatever went wrong is met again by `finish`, which reports it.
  begun.set(
    source.fileId,
    next.catch(() => null),
  );
  await before;
}

/** Null if an object is missing or damaged. */
export async function finish(source: Source, chunks: StoredChunk[]): Promise<Found | null> {
  const headStart = begun.get(source.fileId);
  begun.delete(source.fileId);
  const tally = await headStart;
  try {
    return await (tally && (await tally.stillHolds(chunks)) ? tally : new Tally(source)).finish(chunks);
  } catch (error) {
    if (error instanceof DamagedObjectError) return null;
    throw error;
  }
}
