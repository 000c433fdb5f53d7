import { createHash, randomBytes } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { encrypt, OVERHEAD_BYTES } from '../platform/aes-gcm';
import { keyId } from '../platform/keys/keyring';
import {
  ARCHIVE_KEY_CONTEXT,
  FORMAT,
  type Header,
  MAGIC,
  MAX_RECORD_BYTES,
  recordContext,
  type RecordHead,
  type RecordSink,
} from './format';

function lengthOf(bytes: number): Buffer {
  const field = Buffer.alloc(4);
  field.writeUInt32BE(bytes);
  return field;
}

/** Writes one record at a time to a file that was opened for appending. */
export class ArchiveWriter implements RecordSink {
  private index = 0;

  private constructor(
    private readonly file: FileHandle,
    private readonly key: Buffer,
    private readonly headerDigest: Buffer,
    private readonly signal?: AbortSignal,
  ) {}

  static async begin(
    file: FileHandle,
    masterKey: string,
    about: Omit<Header, 'keyId' | 'archiveKey'>,
    signal?: AbortSignal,
  ): Promise<ArchiveWriter> {
    const key = randomBytes(32);
    const sealed = Buffer.concat(encrypt(Buffer.from(masterKey, 'base64'), key, ARCHIVE_KEY_CONTEXT));
    const header: Header = { ...about, keyId: keyId(masterKey), archiveKey: sealed.toString('base64') };
    const json = Buffer.from(JSON.stringify(header));
    const digest = createHash('sha256').update(json).digest();
    await file.appendFile(Buffer.concat([Buffer.from(MAGIC + FORMAT), lengthOf(json.length), json, digest]));
    return new ArchiveWriter(file, key, digest, signal);
  }

  async add(head: RecordHead, body: Buffer[] = []): Promise<void> {
    this.signal?.throwIfAborted();
    const plain = Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), ...body]);
    const length = plain.length + OVERHEAD_BYTES;
    if (length > MAX_RECORD_BYTES) throw new Error(`A record of ${length} bytes is more than a backup can hold.`);
    const parts = encrypt(this.key, plain, recordContext(this.headerDigest, this.index++));
    for (const part of [lengthOf(length), ...parts]) await this.file.appendFile(part);
  }

  async mark(): Promise<() => Promise<void>> {
    const { index } = this;
    const { size } = await this.file.stat();
    return async () => {
      await this.file.truncate(size);
      this.index = index;
    };
  }
}
