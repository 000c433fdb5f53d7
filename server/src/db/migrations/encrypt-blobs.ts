import { sealInline } from '../../platform/blobs/blob-key';
import type { Database } from '../../platform/database';
import type { Keyring } from '../../platform/keys/keyring';

/** Finishes the `blobs` migration, which had no key to encrypt with. Safe to interrupt, and to run twice at once. */
export async function encryptPlainBlobs(db: Database, keyring: Keyring): Promise<void> {
  for (;;) {
    const { rows } = await db.query('select id, inline from blob where sealed_key is null limit 20');
    if (rows.length === 0) return;
    for (const { id, inline: plain } of rows) {
      const { sealedKey, inline } = await sealInline(keyring, id, plain);
      const sql = 'update blob set sealed_key = $2, inline = $3 where id = $1 and sealed_key is null';
      await db.query(sql, [id, sealedKey, inline]);
    }
  }
}
