import { createHmac, randomBytes } from 'node:crypto';
import type { Transaction } from '../../platform/database';
import type { Queue } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { decryptObject, encryptObject } from '../../platform/storage/segments';
import { DamagedObjectError } from '../../platform/storage/storage';
import { FileChunk } from './chunk.entity';
import type { ClientFile } from './file.entity';

export type StoredChunk = Pick<FileChunk, 'start' | 'length' | 'objectName'>;

type Keyed = Pick<ClientFile, 'id' | 'sealedKey'>;

// Longer than any request lives, so that the sweep also catches a chunk that was being written at the time.
const SWEEP_DELAY_SECONDS = 15 * 60;

/** The encrypted bytes of files. It checks no access: its callers have. */
export class ContentService {
  private readonly sweeps: Queue<{ fileId: string }>;
  private readonly straySweeps: Queue<{ fileId: string }>;

  constructor(private readonly platform: Platform) {
    this.sweeps = platform.jobs.queue('file-sweep', ({ fileId }) => platform.storage.removeFolder(fileId));
    this.straySweeps = platform.jobs.queue('stray-sweep', async ({ fileId }) => {
      const chunks = await this.chunksOf({ id: fileId });
      if (chunks.length > 0) await this.removeAllBut(fileId, chunks);
    });
  }

  newSealedKey(fileId: string): string {
    return this.platform.keyring.seal(randomBytes(32), `file ${fileId}`);
  }

  /** Stores a chunk under a name of its own, so a resent one can never overwrite one that was acknowledged. */
  async write(file: Keyed, start: number, plain: AsyncIterable<Buffer>): Promise<StoredChunk> {
    const objectName = `${start}-${randomBytes(8).toString('hex')}`;
    let length = 0;
    async function* counted(): AsyncGenerator<Buffer> {
      for await (const piece of plain) {
        length += piece.length;
        yield piece;
      }
    }
    const place = { fileId: file.id, key: this.keyOf(file), offset: start };
    await this.platform.storage.put(file.id, objectName, encryptObject(counted(), place));
    return { start, length, objectName };
  }

  chunksOf(file: Pick<ClientFile, 'id'>): Promise<StoredChunk[]> {
    return this.platform.db.em().find(FileChunk, { file: file.id }, { orderBy: { start: 'asc' } });
  }

  /** The plain text, a segment at a time. Throws `DamagedObjectError` sooner than yield a wrong byte or end short. */
  async *read(file: Keyed & { size: number }, chunks?: StoredChunk[]): AsyncGenerator<Buffer> {
    const key = this.keyOf(file);
    let offset = 0;
    for (const { length, objectName } of chunks ?? (await this.chunksOf(file))) {
      yield* decryptObject(this.platform.storage.get(file.id, objectName), { fileId: file.id, key, offset }, length);
      offset += length;
    }
    if (offset !== file.size) throw new DamagedObjectError(`File ${file.id} has ${offset} of its ${file.size} bytes.`);
  }

  /** The secret in a link to the file. It comes from the file's own key, so it needs no storing and ends with the file. */
  linkKey(file: Keyed, version: number): string {
    return createHmac('sha256', this.keyOf(file)).update(`link ${version}`).digest('base64url');
  }

  /** Drops an object that no row will ever name. */
  discardChunk(file: Keyed, { objectName }: StoredChunk): Promise<void> {
    return this.tidy(this.platform.storage.remove(file.id, objectName));
  }

  /** Once a file is whole, drops what a crash left between writing an object and recording it. */
  discardStrays(file: Keyed, chunks: StoredChunk[]): Promise<void> {
    return this.tidy(this.removeAllBut(file.id, chunks));
  }

  /** Books the same again, for when an outage stops it or a repeated chunk is stored after it. */
  bookStraySweep(tx: Transaction, file: Keyed): Promise<void> {
    return this.straySweeps.add(tx, { fileId: file.id }, { delaySeconds: SWEEP_DELAY_SECONDS });
  }

  /** Forgets the file's chunks, and books a sweep of its objects that no crash can skip. Call `erase` after the commit. */
  async release(tx: Transaction, file: Keyed): Promise<void> {
    await tx.nativeDelete(FileChunk, { file: file.id });
    await this.sweeps.add(tx, { fileId: file.id }, { delaySeconds: SWEEP_DELAY_SECONDS });
  }

  erase(file: Keyed): Promise<void> {
    return this.platform.db.afterCommit(() => this.tidy(this.platform.storage.removeFolder(file.id)));
  }

  private async removeAllBut(fileId: string, chunks: StoredChunk[]): Promise<void> {
    const { storage } = this.platform;
    const kept = new Set(chunks.map((chunk) => chunk.objectName));
    for (const name of await storage.list(fileId)) if (!kept.has(name)) await storage.remove(fileId, name);
  }

  /** A failure to tidy up must not undo, or hide, the answer that was already decided. */
  private tidy(work: Promise<void>): Promise<void> {
    return work.catch((err: unknown) => this.platform.log.warn({ err }, 'could not remove unused objects'));
  }

  private keyOf({ id, sealedKey }: Keyed): Buffer {
    if (!sealedKey) throw new DamagedObjectError(`File ${id} has no key.`);
    return this.platform.keyring.open(sealedKey, `file ${id}`);
  }
}
