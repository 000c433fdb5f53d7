import { createHash, randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { KIB } from '#common/limits';
import type { S3Config } from '../config';
import { isDiskFull } from '../errors';
import { requireRoom } from './disk-room';
import { S3Client, S3Error, type S3Request, xmlValues } from './s3-client';
import { DamagedObjectError, folderPath, type Storage, StorageFullError } from './storage';

// Enough to ride out a stale connection or a "slow down". A longer outage is for the sender's own retries.
const RETRY_WAITS_MS = [50, 400];
const NAMES_PER_PAGE = '100';
const FULL = /QuotaExceeded|StorageFull|InsufficientStorage/;
// Faults of the moment or of the wire, which S3 reports with a 400 or a 409.
const PASSING = /^(?:RequestTimeout|OperationAborted|IncompleteBody|BadDigest|XAmzContentSHA256Mismatch)$/;

const isFinal = ({ httpStatus, code }: S3Error): boolean =>
  httpStatus < 500 && httpStatus !== 408 && httpStatus !== 429 && !PASSING.test(code);

export const isBucketFull = (error: unknown): boolean =>
  error instanceof S3Error && (error.httpStatus === 507 || FULL.test(error.code));

/** Waits if another try could help, and otherwise throws the error. */
export async function pauseOrGiveUp(error: unknown, failures: number): Promise<void> {
  const wait = RETRY_WAITS_MS[failures];
  if ((error instanceof S3Error && isFinal(error)) || wait === undefined) throw error;
  await sleep(wait);
}

async function* contentsOf(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(256 * KIB), { position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** Keys are `files/` and then the disk's own layout, so a plain copy moves the objects from one to the other. */
export class S3Storage implements Storage {
  private readonly client: S3Client;
  private lastPutRefused = false;

  constructor(
    config: S3Config,
    /** Where an object, already encrypted, waits until its length is known. */
    private readonly scratch: string = tmpdir(),
  ) {
    this.client = new S3Client(config);
  }

  /** S3 must be told the length first. Waiting for it in memory would cost 8 MiB for every slow upload. */
  async put(folder: string, name: string, body: AsyncIterable<Buffer>): Promise<void> {
    const key = keyOf(folder, name);
    const path = join(this.scratch, `object-${randomUUID()}`);
    let spool: FileHandle | undefined;
    try {
      await requireRoom(this.scratch);
      const file = (spool = await open(path, 'wx+', 0o600));
      // With no name, it goes when it is closed, even by a crash.
      await rm(path, { force: true });
      const [sha256, md5] = [createHash('sha256'), createHash('md5')];
      let length = 0;
      for await (const piece of body) {
        sha256.update(piece);
        md5.update(piece);
        length += piece.length;
        await file.appendFile(piece);
      }
      const content = { open: () => Readable.from(contentsOf(file)), length, sha256: sha256.digest('hex') };
      // A bucket with Object Lock refuses an upload that has no Content-MD5.
      const headers = { 'content-md5': md5.digest('base64') };
      await this.call({ method: 'PUT', key, headers, body: content }).catch(async (error: unknown) => {
        this.lastPutRefused = error instanceof S3Error;
        // It may have been stored, with only the reply lost.
        await this.client
          .send({ method: 'DELETE', key })
          .then(text)
          .catch(() => undefined);
        throw error;
      });
      this.lastPutRefused = false;
    } catch (error) {
      if (isDiskFull(error)) throw new StorageFullError('The disk that holds incoming chunks is full.');
      throw isBucketFull(error) ? new StorageFullError('The bucket that holds documents is full.') : error;
    } finally {
      await spool?.close();
    }
  }

  /** A server hangs up on a reader that pauses, as a slow download does, so reading takes up where it was cut. */
  async *get(folder: string, name: string): AsyncIterable<Buffer> {
    const key = keyOf(folder, name);
    for (let received = 0, failures = 0; ; failures++) {
      try {
        const headers = received > 0 ? { range: `bytes=${received}-` } : undefined;
        const response = await this.client.send({ method: 'GET', key, headers });
        // A server that ignores the range starts again from the top.
        let position = response.statusCode === 206 ? received : 0;
        for await (const piece of response as AsyncIterable<Buffer>) {
          const fresh = piece.subarray(Math.max(0, received - position));
          position += piece.length;
          if (fresh.length === 0) continue;
          [received, failures] = [position, 0];
          yield fresh;
        }
        return;
      } catch (error) {
        // A missing bucket is also a 404, but that is a wrong setting and not a lost document.
        if (error instanceof S3Error && error.code === 'NoSuchKey') {
          throw new DamagedObjectError(`Object ${folder}/${name} is missing.`);
        }
        await pauseOrGiveUp(error, failures);
      }
    }
  }

  async stamp(folder: string, name: string): Promise<string | null> {
    for (let failures = 0; ; failures++) {
      try {
        return (await this.client.send({ method: 'HEAD', key: keyOf(folder, name) })).resume().headers.etag ?? null;
      } catch (error) {
        if (error instanceof S3Error && error.httpStatus === 404) return null;
        await pauseOrGiveUp(error, failures);
      }
    }
  }

  async list(folder: string): Promise<string[]> {
    const prefix = keyOf(folder, '');
    const names: string[] = [];
    let token: string | undefined;
    do {
      const query = {
        'list-type': '2',
        'max-keys': NAMES_PER_PAGE,
        prefix,
        ...(token && { 'continuation-token': token }),
      };
      const page = await this.call({ method: 'GET', query });
      if (!page.includes('<ListBucketResult')) throw new Error('S3_ENDPOINT answered, but not as an S3 server');
      names.push(...xmlValues(page, 'Key').map((key) => key.slice(prefix.length)));
      [token] = xmlValues(page, 'NextContinuationToken');
    } while (token);
    // Some servers list an emptied folder as an object.
    return names.filter(Boolean);
  }

  async remove(folder: string, name: string): Promise<void> {
    await this.call({ method: 'DELETE', key: keyOf(folder, name) }).catch((error: unknown) => {
      if (!(error instanceof S3Error && error.code === 'NoSuchKey')) throw error;
    });
  }

  async removeFolder(folder: string): Promise<void> {
    for (const name of await this.list(folder)) await this.remove(folder, name);
  }

  /** Writes cost money, and a versioned bucket keeps each one. So it writes only to see whether a refusal has ended. */
  async checkWritable(): Promise<void> {
    await requireRoom(this.scratch);
    if (!this.lastPutRefused) return void (await this.list('readiness'));
    await this.put('readiness', 'probe', Readable.from([Buffer.alloc(4 * KIB)]));
    await this.remove('readiness', 'probe');
  }

  /** Whether the bucket would keep this object after its removal. Asking the bucket itself takes a wider permission. */
  async isVersioned(folder: string, name: string): Promise<boolean> {
    const response = await this.client.send({ method: 'GET', key: keyOf(folder, name) });
    return (response.resume().headers['x-amz-version-id'] ?? 'null') !== 'null';
  }

  /** Every request that we make is safe to repeat. */
  private async call(request: S3Request): Promise<string> {
    for (let failures = 0; ; failures++) {
      try {
        return await text(await this.client.send(request));
      } catch (error) {
        await pauseOrGiveUp(error, failures);
      }
    }
  }
}

function keyOf(folder: string, name: string): string {
  return `files/${folderPath(folder)}/${encodeURIComponent(name)}`;
}
