import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Transaction } from '../database';
import type { Queue } from '../jobs';
import type { Platform } from '../platform';
import { DamagedObjectError } from '../storage/storage';
import { thread } from '../threads/thread';
import { newSealedKey, placeIn, sealInline } from './blob-key';
import { StoredBlob } from './blob.entity';
import { BlobChunk } from './chunk.entity';
import type * as ReadBack from './read-back.thread';
import { decryptObject, encryptObject } from './segments';

export type StoredChunk = Pick<BlobChunk, 'start' | 'length' | 'objectName'>;

// Longer than any request lives, so that the sweep also catches a chunk that was being written at the time.
const SWEEP_LATER = { delaySeconds: 15 * 60 };

const checker = thread<typeof ReadBack>('read-back', { sideBySide: true });

/** The encrypted bytes of documents, attachments, invoices and logos. It checks no access: its callers have. */
export class Blobs {
  private readonly sweeps: Queue<{ fileId: string }>;
  private readonly straySweeps: Queue<{ fileId: string }>;

  constructor(private readonly use: Pick<Platform, 'config' | 'db' | 'jobs' | 'keyring' | 'storage' | 'log'>) {
    this.sweeps = use.jobs.queue('file-sweep', ({ fileId }) => use.storage.removeFolder(fileId));
    this.straySweeps = use.jobs.queue('stray-sweep', async ({ fileId }) => {
      const chunks = await this.chunksOf(fileId);
      if (chunks.length > 0) await this.removeAllBut(fileId, chunks);
    });
  }

  /** Stores something small, whole, in the transaction. */
  async store(tx: Transaction, id: string, bytes: Buffer): Promise<StoredBlob> {
    return tx.create(StoredBlob, await sealInline(this.use.keyring, id, bytes));
  }

  /** What `store` was given. */
  async load(em: Transaction, id: string): Promise<Buffer> {
    return buffer(this.decrypt(await this.get(em, id)));
  }

  /** Starts a blob that will arrive in chunks. */
  begin(tx: Transaction, id: string, size: number): StoredBlob {
    return tx.create(StoredBlob, { id, size, sealedKey: newSealedKey(this.use.keyring, id) });
  }

  /**
   * Writes something whole to the file store, which no transaction may wait on, and then gives `record` a step that makes
   * it a blob. If that never takes the step, the object is removed.
   */
  async write<Result>(
    bytes: Buffer,
    record: (id: string, add: (tx: Transaction) => void) => Promise<Result>,
  ): Promise<Result> {
    const id = randomUUID();
    const blob = { id, size: bytes.length, sealedKey: newSealedKey(this.use.keyring, id) };
    const chunk = await this.writeChunk(blob, 0, Readable.from([bytes]));
    let isAdded = false;
    try {
      return await record(id, (tx) => {
        tx.create(BlobChunk, { blob: tx.create(StoredBlob, blob), ...chunk });
        isAdded = true;
      });
    } finally {
      // After the step, the commit's outcome may be unknown, and a stray object is better than a missing one.
      if (!isAdded) await this.tidy(this.use.storage.removeFolder(id));
    }
  }

  /** Stores a chunk under a name of its own, so a resent one can never overwrite one that was acknowledged. */
  async writeChunk(blob: StoredBlob, start: number, plain: AsyncIterable<Buffer>): Promise<StoredChunk> {
    const objectName = `${start}-${randomBytes(8).toString('hex')}`;
    let length = 0;
    async function* counted(): AsyncGenerator<Buffer> {
      for await (const piece of plain) {
        length += piece.length;
        yield piece;
      }
    }
    await this.use.storage.put(blob.id, objectName, encryptObject(counted(), placeIn(this.use.keyring, blob, start)));
    return { start, length, objectName };
  }

  /** Makes a blob whole with its last written chunk. What a crash left unrecorded is then dropped. */
  async addLastChunk(tx: Transaction, id: string, chunk: StoredChunk): Promise<void> {
    tx.create(BlobChunk, { blob: id, ...chunk });
    // Now, and again for when an outage stops it or a repeated chunk is stored after it.
    this.use.db.afterCommit(tx, () => this.tidy(this.chunksOf(id).then((chunks) => this.removeAllBut(id, chunks))));
    await this.straySweeps.add(tx, { fileId: id }, SWEEP_LATER);
  }

  /**
   * Adds any chunk but the last, in one statement with `claim`: SQL that returns the blob's `id` if the chunk is
   * still wanted, and whose parameters start at $4.
   */
  async addEarlyChunk({ start, length, objectName }: StoredChunk, claim: string, values: unknown[]): Promise<boolean> {
    const sql = `with claimed as (${claim})
      insert into file_chunk (file_id, start, length, object_name) select id, $1, $2, $3 from claimed`;
    return (await this.use.db.query(sql, [start, length, objectName, ...values])).rowCount === 1;
  }

  /** Drops a written chunk that will never be added. */
  discardChunk(id: string, { objectName }: StoredChunk): Promise<void> {
    return this.tidy(this.use.storage.remove(id, objectName));
  }

  /** As `get`, for one that arrives in chunks. Every chunk asks, so its SQL is written out. */
  async getChunked(id: string): Promise<StoredBlob> {
    const [blob] = (await this.use.db.query('select id, size, sealed_key as "sealedKey" from blob where id = $1', [id]))
      .rows;
    if (!blob) throw new DamagedObjectError(`File ${id} has been erased.`);
    return blob;
  }

  async get(em: Transaction, id: string): Promise<StoredBlob> {
    const blob = await em.findOne(StoredBlob, id, { populate: ['inline'] });
    if (!blob) throw new DamagedObjectError(`File ${id} has been erased.`);
    return blob;
  }

  /**
   * The plain text, a segment at a time, ending with `last` if that has yet to be added. Throws `DamagedObjectError`
   * sooner than yield a wrong byte or end short.
   */
  async *read(id: string, last?: StoredChunk): AsyncGenerator<Buffer> {
    const blob = await this.get(this.use.db.em(), id);
    yield* this.decrypt(blob, blob.inline ? [] : await (last ? this.chunksEndingWith(id, last) : this.chunksOf(id)));
  }

  /** Starts reading back a chunk that has been added, so that `readBack` has less to do. */
  beginReadBack(blob: StoredBlob, chunk: StoredChunk): Promise<void> {
    return checker('follow', this.sourceOf(blob), chunk);
  }

  /** What storage really holds of a blob that ends with `last`, which has yet to be added. Null if any of it is damaged. */
  async readBack(blob: StoredBlob, last: StoredChunk): Promise<ReadBack.Found | null> {
    return checker('finish', this.sourceOf(blob), await this.chunksEndingWith(blob.id, last));
  }

  /** The secret in a link to a blob. It comes from the blob's own key, so it needs no storing and ends with it. */
  linkKey(blob: StoredBlob, version: number): string {
    return createHmac('sha256', placeIn(this.use.keyring, blob, 0).key)
      .update(`link ${version}`)
      .digest('base64url');
  }

  /** Forgets its key at once. Its objects go after the commit, and again by a sweep that no crash can skip. */
  async erase(tx: Transaction, id: string): Promise<void> {
    await tx.nativeDelete(StoredBlob, id);
    await this.sweeps.add(tx, { fileId: id }, SWEEP_LATER);
    this.use.db.afterCommit(tx, () => this.tidy(this.use.storage.removeFolder(id)));
  }

  private async *decrypt(blob: StoredBlob, chunks: StoredChunk[] = []): AsyncGenerator<Buffer> {
    const { id, size, inline } = blob;
    const place = placeIn(this.use.keyring, blob, 0);
    if (inline) return yield* decryptObject(Readable.from([inline]), place, size);
    let offset = 0;
    for (const { length, objectName } of chunks) {
      yield* decryptObject(this.use.storage.get(id, objectName), { ...place, offset }, length);
      offset += length;
    }
    if (offset !== size) throw new DamagedObjectError(`File ${id} has ${offset} of its ${size} bytes.`);
  }

  private sourceOf(blob: StoredBlob): ReadBack.Source {
    const { s3, dataDir } = this.use.config;
    return { s3, dataDir, fileId: blob.id, key: placeIn(this.use.keyring, blob, 0).key };
  }

  private async chunksEndingWith(id: string, last: StoredChunk): Promise<StoredChunk[]> {
    const added = last.start === 0 ? [] : await this.chunksOf(id);
    return [...added.filter(({ start }) => start < last.start), last];
  }

  private chunksOf(id: string): Promise<StoredChunk[]> {
    return this.use.db.em().find(BlobChunk, { blob: id }, { orderBy: { start: 'asc' } });
  }

  private async removeAllBut(id: string, chunks: StoredChunk[]): Promise<void> {
    const { storage } = this.use;
    const kept = new Set(chunks.map((chunk) => chunk.objectName));
    for (const name of await storage.list(id)) if (!kept.has(name)) await storage.remove(id, name);
  }

  /** A failure to tidy up must not undo, or hide, the answer that was already decided. */
  private tidy(work: Promise<void>): Promise<void> {
    return work.catch((err: unknown) => this.use.log.warn({ err }, 'could not remove unused objects'));
  }
}
