import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Stores } from '../platform/platform';
import { decryptObject } from '../platform/storage/segments';
import { DamagedObjectError } from '../platform/storage/storage';

const PLACE_SQL = `
  select start, length, sealed_key from file_chunk join client_file on client_file.id = file_id
  where file_id = $1 and object_name = $2`;

/** Whether an object fails to decrypt. One that has been released meanwhile, or whose key is known to be lost, does not. */
export async function isDamaged(
  { db, keyring }: Stores,
  fileId: string,
  name: string,
  pieces: Buffer[],
): Promise<boolean> {
  const [row] = (await db.query(PLACE_SQL, [fileId, name])).rows;
  if (!row?.sealed_key || !keyring.ids.includes(row.sealed_key.split('.')[1])) return false;
  const place = { fileId, key: keyring.open(row.sealed_key, `file ${fileId}`), offset: row.start };
  try {
    await finished(Readable.from(decryptObject(Readable.from(pieces), place, row.length)).resume());
    return false;
  } catch (error) {
    if (error instanceof DamagedObjectError) return true;
    throw error;
  }
}
