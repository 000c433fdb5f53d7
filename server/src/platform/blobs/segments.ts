import { KIB } from '#common/limits';
import { decrypt, encrypt, OVERHEAD_BYTES } from '../aes-gcm';
import { DamagedObjectError } from '../storage/storage';
import { ByteReader } from './byte-reader';

// Format 1 of a stored object. docs/storage.md describes it, and it must open for ever.
const MAGIC = Buffer.from('QSF1');
const SEGMENT_BYTES = 256 * KIB;

/** Where an object's plain text belongs. Each segment authenticates this, so none can be moved or swapped. */
export interface Place {
  fileId: string;
  key: Buffer;
  offset: number;
}

const contextOf = (fileId: string, offset: number): string => `QSF1:${fileId}:${offset}`;

export async function* encryptObject(plain: AsyncIterable<Buffer>, place: Place): AsyncGenerator<Buffer> {
  const reader = new ByteReader(plain);
  const scratch = Buffer.allocUnsafe(SEGMENT_BYTES);
  try {
    yield MAGIC;
    for (let offset = place.offset; ; offset += SEGMENT_BYTES) {
      const segment = await reader.readInto(scratch);
      if (segment.length === 0) return;
      yield* encrypt(place.key, segment, contextOf(place.fileId, offset));
    }
  } finally {
    await reader.close();
  }
}

/** Yields only authenticated bytes, and throws `DamagedObjectError` unless they come to exactly `length`. */
export async function* decryptObject(
  stored: AsyncIterable<Buffer>,
  place: Place,
  length: number,
): AsyncGenerator<Buffer> {
  const reader = new ByteReader(stored);
  const scratch = Buffer.allocUnsafe(Math.min(length, SEGMENT_BYTES) + OVERHEAD_BYTES);
  const damaged = (how: string): Error =>
    new DamagedObjectError(`The part of file ${place.fileId} from byte ${place.offset} ${how}.`);
  try {
    if (!MAGIC.equals(await reader.readInto(Buffer.alloc(MAGIC.length)))) throw damaged('has an unknown format');
    for (let done = 0; done < length; done += SEGMENT_BYTES) {
      const expected = Math.min(length - done, SEGMENT_BYTES) + OVERHEAD_BYTES;
      const segment = await reader.readInto(scratch.subarray(0, expected));
      if (segment.length < expected) throw damaged('is cut short');
      let plain: Buffer;
      try {
        plain = decrypt(place.key, segment, contextOf(place.fileId, place.offset + done));
      } catch {
        throw damaged('fails authentication');
      }
      yield plain;
    }
    if ((await reader.readInto(Buffer.alloc(1))).length > 0) throw damaged('is too long');
  } finally {
    await reader.close();
  }
}
