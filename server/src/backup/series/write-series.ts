import { buffer } from 'node:stream/consumers';
import ours from '../../../../package.json' with { type: 'json' };
import type { BackupOrder, BackupResult } from '../../platform/backups';
import { StartupError } from '../../platform/errors';
import type { Stores } from '../../platform/platform';
import { DamagedObjectError } from '../../platform/storage/storage';
import { isDamaged } from '../object-check';
import { namedObjects, trialKeyOf, writeRecords } from '../write-backup';
import { indexKey, macOf, nameAt, objectKey, OWNER_KEY, recordCodec, SERIES_FORMAT } from './layout';
import { SeriesWriter } from './series-writer';
import type { Target } from './target';

/** After a disaster, a new and empty installation must not thin away the backups that it is about to be restored from. */
export async function requireOwn(target: Target, installation: string): Promise<'ours' | 'unused'> {
  await target.reach();
  const owner = (await target.get(OWNER_KEY))?.toString().trim();
  if (owner === installation) return 'ours';
  if (owner === undefined && (await target.list('index')).length === 0) return 'unused';
  throw new StartupError(
    `There are backups of another installation in ${target.place}. Restore from them, or choose an empty place.`,
  );
}

/** Puts back each copy that differs from an original that still opens. */
async function mendObjects(stores: Stores, target: Target, writer: SeriesWriter, order: BackupOrder): Promise<void> {
  for (const path of await namedObjects(stores.db)) {
    order.signal.throwIfAborted();
    const [folder = '', name = ''] = path.split('/');
    const original = await buffer(stores.storage.get(folder, name)).catch((error: unknown) => {
      if (error instanceof DamagedObjectError) return null;
      throw error;
    });
    if (!original || (await target.get(objectKey(path)))?.equals(original)) continue;
    if (!(await isDamaged(stores, folder, name, [original]))) await writer.put(objectKey(path), original);
  }
}

/** The index is written last, so a backup that is cut short does not exist, and the next one uses what it had copied. */
export async function writeSeries(
  stores: Stores,
  target: Target,
  order: BackupOrder,
): Promise<Omit<BackupResult, 'kept'>> {
  const { installation, now, expectsEarlier, mend, signal } = order;
  if ((await requireOwn(target, installation)) === 'unused') {
    if (expectsEarlier) {
      throw new StartupError(
        `The earlier backups are no longer in ${target.place}. Connect its disk, or choose Back up now to start again there.`,
      );
    }
    await target.put(OWNER_KEY, Buffer.from(`${installation}\n`));
  }
  const { masterKey } = stores.secrets;
  const present = new Set([...(await target.list('objects')), ...(mend ? [] : await target.list('parts'))]);
  const writer = new SeriesWriter(target, recordCodec(masterKey), present, signal);
  if (mend) await mendObjects(stores, target, writer, order);
  const { files, objects, missing, damaged } = await writeRecords(stores, writer, (path) =>
    present.has(objectKey(path)),
  );

  const [name, createdAt] = [nameAt(now), now.toISOString()];
  const index = {
    format: SERIES_FORMAT,
    release: ours.version,
    createdAt,
    keyId: stores.keyring.currentId,
    trialKey: trialKeyOf(stores),
    records: writer.records,
    lists: await writer.addLists(objects),
  } as const;
  await order.requireTurn();
  await writer.put(indexKey(name), Buffer.from(JSON.stringify({ ...index, mac: macOf(masterKey, index) })));
  return { name, createdAt, files, addedBytes: writer.addedBytes, lost: missing.length + damaged.length };
}
