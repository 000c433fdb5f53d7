import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { placeIn } from '../platform/blobs/blob-key';
import { decryptObject } from '../platform/blobs/segments';
import { sealedColumns } from '../platform/keys/sealed-columns';
import type { Stores } from '../platform/platform';
import { DamagedObjectError } from '../platform/storage/storage';
import { hasTable } from './catalogue';

/** Whether an object fails to decrypt. One that has been released meanwhile, or whose key is known to be lost, does not. */
export async function isDamaged(
  { db, keyring }: Stores,
  fileId: string,
  name: string,
  pieces: Buffer[],
): Promise<boolean> {
  const keys = sealedColumns.file[(await hasTable(db, 'blob')) ? 'table' : 'formerTable'];
  const sql = `select start, length, sealed_key from file_chunk join ${keys} on ${keys}.id = file_id
    where file_id = $1 and object_name = $2`;
  const [row] = (await db.query(sql, [fileId, name])).rows;
  if (!row?.sealed_key || !keyring.ids.includes(row.sealed_key.split('.')[1])) return false;
  const place = placeIn(keyring, { id: fileId, sealedKey: row.sealed_key }, row.start);
  try {
    await finished(Readable.from(decryptObject(Readable.from(pieces), place, row.length)).resume());
    return false;
  } catch (error) {
    if (error instanceof DamagedObjectError) return true;
    throw error;
  }
}
