import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { S3Config } from '../../platform/config';
import { errorMessage, StartupError } from '../../platform/errors';
import { S3Client, S3Error, type S3Request, xmlValues } from '../../platform/storage/s3-client';
import { isBucketFull, pauseOrGiveUp } from '../../platform/storage/s3-storage';
import { StorageFullError } from '../../platform/storage/storage';
import type { Target } from './target';

function nullIfAbsent(error: unknown): null {
  if (error instanceof S3Error && error.code === 'NoSuchKey') return null;
  throw error;
}

export class BucketTarget implements Target {
  readonly place: string;
  private readonly client: S3Client;

  constructor(config: S3Config) {
    this.client = new S3Client(config);
    this.place = `the bucket ${config.bucket} at ${new URL(config.endpoint).host}`;
  }

  async reach(): Promise<void> {
    await this.list('index').catch((error: unknown) => {
      throw new StartupError(`Cannot reach ${this.place}: ${errorMessage(error)}.`);
    });
  }

  async put(key: string, bytes: Buffer): Promise<void> {
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    const body = { open: () => Readable.from([bytes]), length: bytes.length, sha256 };
    // A bucket with Object Lock refuses an upload that has no Content-MD5.
    const headers = { 'content-md5': createHash('md5').update(bytes).digest('base64') };
    await this.call({ method: 'PUT', key, headers, body }).catch((error: unknown) => {
      throw isBucketFull(error) ? new StorageFullError(`There is no room in ${this.place}.`) : error;
    });
  }

  get(key: string): Promise<Buffer | null> {
    return this.call({ method: 'GET', key }).catch(nullIfAbsent);
  }

  async list(folder: string): Promise<string[]> {
    const keys: string[] = [];
    let token: string | undefined;
    do {
      const query = { 'list-type': '2', prefix: `${folder}/`, ...(token && { 'continuation-token': token }) };
      const page = String(await this.call({ method: 'GET', query }));
      if (!page.includes('<ListBucketResult')) throw new Error('It answered, but not as an S3 server');
      keys.push(...xmlValues(page, 'Key'));
      [token] = xmlValues(page, 'NextContinuationToken');
    } while (token);
    // Some servers list an emptied folder as an object.
    return keys.filter((key) => !key.endsWith('/'));
  }

  async remove(key: string): Promise<void> {
    await this.call({ method: 'DELETE', key }).catch(nullIfAbsent);
  }

  private async call(request: S3Request): Promise<Buffer> {
    for (let failures = 0; ; failures++) {
      try {
        return await buffer(await this.client.send(request));
      } catch (error) {
        await pauseOrGiveUp(error, failures);
      }
    }
  }
}
