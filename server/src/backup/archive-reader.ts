import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import type * as z from 'zod';
import { decrypt } from '../platform/aes-gcm';
import { StartupError } from '../platform/errors';
import { keyId } from '../platform/keys/keyring';
import {
  ARCHIVE_KEY_CONTEXT,
  type ArchiveRecord,
  FORMAT,
  type Header,
  headerSchema,
  MAGIC,
  MAX_HEADER_BYTES,
  MAX_RECORD_BYTES,
  recordContext,
  recordSchema,
  type RecordSource,
} from './format';

const DIGEST_BYTES = 32;

const damagedAt = (position: number): StartupError =>
  new StartupError(`This backup is damaged at or after byte ${position}. Use another copy.`);

function unlessDamaged<Result>(position: number, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw damagedAt(position);
  }
}

const parse = <Shape>(schema: z.ZodType<Shape>, json: Buffer): Shape => schema.parse(JSON.parse(json.toString()));

async function readExactly(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(length);
  for (let filled = 0; filled < length;) {
    const { bytesRead } = await file.read(bytes, filled, length - filled, position + filled);
    if (bytesRead === 0)
      throw new StartupError('This backup is damaged: it is cut short. Copy it again, or use another.');
    filled += bytesRead;
  }
  return bytes;
}

/** Reads a length, and then that many bytes. */
async function readCounted(file: FileHandle, position: number, most: number): Promise<Buffer> {
  const length = (await readExactly(file, position, 4)).readUInt32BE();
  if (length > most) throw damagedAt(position);
  return readExactly(file, position + 4, length);
}

export function masterKeyFor(header: RecordSource['header'], masterKeys: string[]): string {
  const masterKey = [header.trialKey, ...masterKeys].find((key) => key && keyId(key) === header.keyId);
  if (masterKey) return masterKey;
  throw new StartupError(
    `This backup needs master key ${header.keyId}, which is in neither MASTER_KEY nor OLD_MASTER_KEYS.`,
  );
}

/** Whatever is wrong with an archive is thrown as a `StartupError`, and only authenticated records are handed on. */
export class ArchiveReader implements RecordSource {
  private constructor(
    private readonly file: FileHandle,
    readonly header: Header,
    readonly masterKey: string,
    private readonly headerDigest: Buffer,
    private readonly firstRecordAt: number,
  ) {}

  static async open(file: FileHandle, masterKeys: string[]): Promise<ArchiveReader> {
    const opening = (await file.read(Buffer.alloc(4), 0, 4, 0)).buffer.toString('latin1');
    if (!new RegExp(`^${MAGIC}[1-9]$`).test(opening))
      throw new StartupError('This file is not a Quarter Section backup.');
    if (opening !== MAGIC + FORMAT) {
      throw new StartupError(
        `This backup is in format ${opening.at(-1)}, from a newer release. Upgrade before restoring it.`,
      );
    }
    const json = await readCounted(file, 4, MAX_HEADER_BYTES);
    // The digest needs no key, which is what tells a damaged key id from a key that is missing.
    const digest = await readExactly(file, 8 + json.length, DIGEST_BYTES);
    if (!createHash('sha256').update(json).digest().equals(digest)) throw damagedAt(4);
    const header = unlessDamaged(4, () => parse(headerSchema, json));
    return new ArchiveReader(file, header, masterKeyFor(header, masterKeys), digest, 8 + json.length + DIGEST_BYTES);
  }

  async *records(): AsyncGenerator<ArchiveRecord> {
    const sealedKey = Buffer.from(this.header.archiveKey, 'base64');
    const key = unlessDamaged(4, () => decrypt(Buffer.from(this.masterKey, 'base64'), sealedKey, ARCHIVE_KEY_CONTEXT));
    for (let index = 0, position = this.firstRecordAt; ; index++) {
      const sealed = await readCounted(this.file, position, MAX_RECORD_BYTES);
      const record = unlessDamaged(position, () => {
        const plain = decrypt(key, sealed, recordContext(this.headerDigest, index));
        const lineEnd = plain.indexOf('\n');
        return { head: parse(recordSchema, plain.subarray(0, lineEnd)), body: plain.subarray(lineEnd + 1) };
      });
      position += 4 + sealed.length;
      const isLast = record.head.kind === 'end';
      if (isLast && (await this.file.stat()).size !== position) throw damagedAt(position);
      yield record;
      if (isLast) return;
    }
  }
}
