import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Judged, judgeContent } from '#common/file-types';
import { SAMPLE_BYTES } from '#common/files/signatures';
import { MINUTE_MS } from '#common/limits';
import type { Problem } from '#common/problem';
import type { StoredBlob } from '../../../platform/blobs/blob.entity';
import type { Blobs, StoredChunk } from '../../../platform/blobs/blobs';
import { DamagedObjectError } from '../../../platform/storage/storage';

type Verdict = Judged | { problem: Problem };

/** What has been read back of one upload, from its first byte. */
class Tally {
  readonly hash = createHash('sha256');
  /** Each object, with its stamp from before it was read. */
  readonly stamps = new Map<string, string | null>();
  length = 0;
  head: Buffer = Buffer.alloc(0);
  tail: Buffer = this.head;

  add(piece: Buffer): void {
    this.hash.update(piece);
    this.length += piece.length;
    if (this.head.length < SAMPLE_BYTES) this.head = Buffer.concat([this.head, piece]).subarray(0, SAMPLE_BYTES);
    this.tail = (piece.length < SAMPLE_BYTES ? Buffer.concat([this.tail, piece]) : piece).subarray(-SAMPLE_BYTES);
  }
}

/**
 * Judges an upload by reading back what was stored, so that a receipt vouches for the disk and not just the wire. Each
 * chunk is read while the next arrives. That head start lives in this process alone, and without it all is read at the end.
 */
export class ReadBack {
  private readonly begun = new LRUCache<string, Promise<Tally | null>>({
    max: 100,
    ttl: 5 * MINUTE_MS,
    ttlAutopurge: true,
  });

  constructor(private readonly blobs: Blobs) {}

  /** Starts on a chunk that has been recorded. It resolves once the one before is done, so that no backlog can grow. */
  async follow(blob: StoredBlob, chunk: StoredChunk): Promise<void> {
    const before = chunk.start === 0 ? Promise.resolve(new Tally()) : this.begun.get(blob.id);
    if (!before) return;
    const read = async (tally: Tally | null): Promise<Tally | null> => {
      if (tally?.length !== chunk.start) return null;
      tally.stamps.set(chunk.objectName, await this.blobs.stampOf(blob.id, chunk));
      for await (const piece of this.blobs.readChunk(blob, chunk)) tally.add(piece);
      return tally;
    };
    // Whatever went wrong is met again by `judge`, which reports it.
    const next = before.then(read).catch(() => null);
    this.begun.set(blob.id, next);
    await before;
  }

  /** The verdict on an upload that ends with this chunk, which has yet to be recorded. */
  async judge(file: { name: string; sha256: string }, blob: StoredBlob, last: StoredChunk): Promise<Verdict> {
    const message = `File "${file.name}" was damaged on the way. Please send it again.`;
    const mismatch = { problem: { code: 'HASH_MISMATCH', field: 'sha256', message } };
    const chunks = await this.blobs.chunksEndingWith(blob.id, last);
    const tally = (await this.headStart(blob.id, chunks)) ?? new Tally();
    try {
      for (const chunk of chunks.slice(tally.stamps.size)) {
        for await (const piece of this.blobs.readChunk(blob, chunk)) tally.add(piece);
      }
    } catch (error) {
      // The device still has its copy, so starting again is the cure for this too.
      if (error instanceof DamagedObjectError) return mismatch;
      throw error;
    }
    return tally.hash.digest('hex') === file.sha256 ? judgeContent(file.name, tally) : mismatch;
  }

  /** It counts only if it read the objects that the file now begins with, and none of them has changed since. */
  private async headStart(id: string, chunks: StoredChunk[]): Promise<Tally | null> {
    const begun = this.begun.get(id);
    this.begun.delete(id);
    const tally = await begun;
    if (!tally || tally.stamps.size >= chunks.length) return null;
    for (const chunk of chunks.slice(0, tally.stamps.size)) {
      const stamp = tally.stamps.get(chunk.objectName);
      if (!stamp || stamp !== (await this.blobs.stampOf(id, chunk))) return null;
    }
    return tally;
  }
}
