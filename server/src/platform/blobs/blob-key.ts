import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Keyring } from '../keys/keyring';
import { DamagedObjectError } from '../storage/storage';
import type { StoredBlob } from './blob.entity';
import { encryptObject, type Place } from './segments';

type Sealed = Pick<StoredBlob, 'id' | 'sealedKey'>;

export const newSealedKey = (keyring: Keyring, id: string): string => keyring.seal(randomBytes(32), `file ${id}`);

export function placeIn(keyring: Keyring, { id, sealedKey }: Sealed, offset: number): Place {
  if (!sealedKey) throw new DamagedObjectError(`File ${id} has no key.`);
  return { fileId: id, key: keyring.open(sealedKey, `file ${id}`), offset };
}

/** The columns of a blob that holds these bytes inline. */
export async function sealInline(keyring: Keyring, id: string, bytes: Buffer): Promise<Required<StoredBlob>> {
  const blob = { id, size: bytes.length, sealedKey: newSealedKey(keyring, id) };
  return { ...blob, inline: await buffer(encryptObject(Readable.from([bytes]), placeIn(keyring, blob, 0))) };
}
