import { buffer } from 'node:stream/consumers';
import { placeIn } from '../../../server/src/platform/blobs/blob-key';
import { decryptObject } from '../../../server/src/platform/blobs/segments';
import { readConfig } from '../../../server/src/platform/config';
import { Keyring } from '../../../server/src/platform/keys/keyring';
import { S3Storage } from '../../../server/src/platform/storage/s3-storage';
import type { Cluster } from '../cluster';
import { waitFor } from '../wait';

interface Stored {
  id: string;
  sealedKey: string;
  chunks: { start: number; length: number; object_name: string }[];
}

const SWEEPS = "name in ('stray-sweep', 'file-sweep') and data->>'fileId' = $1 and state < 'completed'";

/** Looks at stored files without the app. Downloading them all would take as long as sending them. */
export function openBucket({ settingsOf, sql }: Cluster) {
  const settings = settingsOf(0);
  const [storage, keyring] = [new S3Storage(readConfig(settings).s3!), new Keyring(settings.MASTER_KEY, [])];
  return {
    async read({ id, sealedKey, chunks }: Stored) {
      const pieces: Buffer[] = [];
      for (const { start, length, object_name: name } of chunks)
        pieces.push(
          await buffer(decryptObject(storage.get(id, name), placeIn(keyring, { id, sealedKey }, start), length)),
        );
      return Buffer.concat(pieces);
    },

    /** The objects in a file's folder that no row names, once its sweep has run. That would wait a quarter of an hour. */
    async straysOf({ id, chunks }: Stored) {
      const list = async () =>
        (await storage.list(id)).filter((name) => !chunks.some((own) => own.object_name === name));
      if ((await list()).length === 0) return [];
      await sql(`update pgboss.job set start_after = now() where ${SWEEPS}`, [id]);
      await waitFor(
        'a sweep',
        async () => (await sql(`select from pgboss.job where ${SWEEPS}`, [id])).length === 0,
        120_000,
      );
      return list();
    },
  };
}
