import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { CheckResult } from '../../platform/backups';
import { placeIn } from '../../platform/blobs/blob-key';
import { decryptObject } from '../../platform/blobs/segments';
import { idOrNone } from '../../platform/database';
import { errorMessage } from '../../platform/errors';
import type { Stores } from '../../platform/platform';
import { Teardown } from '../../platform/teardown';
import type { ArchiveRecord } from '../format';
import { loadDatabase } from '../load-backup';
import { objectKey } from './layout';
import { openBackup } from './read-series';
import { openScratch } from './scratch';
import type { Target } from './target';

interface Stored {
  id: string;
  size: number | null;
  sealed_key: string | null;
  inline: Buffer | null;
  sha256: string | null;
  state: string | null;
  chunks: { length: number; object_name: string }[] | null;
}

// An unfinished upload has nothing to compare yet. A page is short, since a row may hold a PDF.
const NEXT_PAGE = `
  with page as (
    (select id from blob where id > $1 order by id limit 20)
    union (select id from client_file where id > $1 and state = 'received' order by id limit 20) order by id limit 20)
  select id, blob.size, sealed_key, inline, sha256, state,
    (select json_agg(file_chunk order by start) from file_chunk where file_id = page.id) as chunks
  from page left join blob using (id) left join client_file using (id) order by id`;

/** A fault of the file is returned. One of the target, such as an outage, is thrown. */
async function faultIn({ keyring, config }: Stores, target: Target, stored: Stored): Promise<string | null> {
  const { id, size, sealed_key: sealedKey, inline, sha256, chunks } = stored;
  if (config.lostKeyIds.includes(sealedKey?.split('.')[1] ?? '')) return null;
  const hash = createHash('sha256');
  let offset = 0;
  for (const { length, object_name: name } of inline ? [{ length: size ?? 0, object_name: '' }] : (chunks ?? [])) {
    const bytes = inline ?? (await target.get(objectKey(`${id}/${name}`)));
    if (!bytes) return 'Part of it is missing.';
    try {
      const place = placeIn(keyring, { id, sealedKey }, offset);
      for await (const segment of decryptObject(Readable.from([bytes]), place, length)) hash.update(segment);
    } catch (error) {
      return errorMessage(error);
    }
    offset += length;
  }
  if (offset !== size) return 'Part of it is missing.';
  return !sha256 || hash.digest('hex') === sha256 ? null : 'Its contents do not match its SHA-256.';
}

/**
 * Restores the newest backup's database as `restore` would, and then opens every file with the keys in that database.
 * Files are read from the backup itself, so no second copy of them is made.
 */
export async function rehearse(
  stores: Stores,
  target: Target,
  installation: string,
  signal: AbortSignal,
): Promise<CheckResult> {
  const { masterKey, oldMasterKeys } = stores.secrets;
  const { name, database } = await openBackup(target, [masterKey, ...oldMasterKeys]);
  async function* records(): AsyncGenerator<ArchiveRecord> {
    for await (const record of database.archive.records()) {
      signal.throwIfAborted();
      yield record;
    }
  }
  const teardown = new Teardown();
  try {
    signal.throwIfAborted();
    const db = await openScratch(stores, installation, teardown);
    const { files } = await loadDatabase({ ...stores, db }, { ...database, archive: { ...database.archive, records } });
    const faults: string[] = [];
    for (let after: string | undefined = idOrNone(''); after;) {
      const page: Stored[] = (await db.query(NEXT_PAGE, [after])).rows;
      for (const stored of page.filter(({ state }) => state !== 'receiving')) {
        signal.throwIfAborted();
        const fault = await faultIn(stores, target, stored);
        // By id alone, since this is kept and mailed, and the file may later be erased with its client.
        if (fault) faults.push(`File ${stored.id}: ${fault}`);
      }
      after = page.at(-1)?.id;
    }
    return { name, createdAt: database.archive.header.createdAt, files, faults };
  } finally {
    await teardown.run();
  }
}
