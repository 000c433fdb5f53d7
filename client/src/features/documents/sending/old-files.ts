// Release 0.1.0 kept files in a database of their own. It is emptied before each round and never upgraded or deleted,
// because a tab of that release may still be open and saving to it.
import type { DBSchema } from 'idb';
import { reopening } from '../../../lib/idb/reopening';
import { mayExist, UNSENT_STORES } from '../../../lib/idb/unsent-stores';
import { isHeld } from '../../../lib/locks';
import type { ActionState } from '../../../lib/outbox/action';
import { adopt } from '../../../lib/outbox/adopt';
import { piecesOf, withDatabase } from '../../../lib/outbox/database';
import { canEncrypt } from '../../../lib/outbox/encryption';
import { FILE, type FileAction, subjectsOf } from './file-action';

interface OldFile extends Omit<FileAction, 'id' | 'kind' | 'position' | 'subjects' | 'state'> {
  uploadId: string;
  state: Exclude<ActionState, 'done'> | 'shared' | 'received';
  receivedAt?: string;
}

interface Schema extends DBSchema {
  files: { key: string; value: OldFile };
  /** Of the same size as the outbox's, and not encrypted. */
  pieces: { key: [uploadId: string, index: number]; value: ArrayBuffer };
  batchStarts: { key: string; value: Record<string, number> };
}

const { database, store } = UNSENT_STORES.oldFiles;

const withOldDatabase = reopening<Schema>(database, 1, (db) => {
  db.createObjectStore(store, { keyPath: 'uploadId' });
  db.createObjectStore('pieces');
  db.createObjectStore('batchStarts');
});

function toAction({ uploadId, state, receivedAt, ...file }: OldFile): FileAction {
  return {
    ...file,
    id: uploadId,
    kind: FILE,
    position: file.pickedAt,
    subjects: subjectsOf(file.labels),
    state: state === 'received' ? 'done' : state === 'shared' ? 'queued' : state,
    draft: state === 'shared',
    doneAt: receivedAt ? Date.parse(receivedAt) : undefined,
    // Made of secrets that the record already has, so that two tabs copying one file write the same bytes.
    bytesKey: canEncrypt() ? `${file.saverLock} ${file.sha256} ${uploadId}` : undefined,
  };
}

async function remove(uploadId: string): Promise<void> {
  await withOldDatabase((db) => {
    const tx = db.transaction([store, 'pieces'], 'readwrite');
    const removals = [tx.objectStore('pieces').delete(piecesOf(uploadId)), tx.objectStore(store).delete(uploadId)];
    return Promise.all([tx.done, ...removals]);
  });
}

/** Throws if an old tab has finished with the file since it was listed. The next round then sees how it ended. */
function readPieces({ uploadId, state }: OldFile): Promise<ArrayBuffer[]> {
  return withOldDatabase(async (db) => {
    const tx = db.transaction([store, 'pieces']);
    const reads = [tx.objectStore(store).get(uploadId), tx.objectStore('pieces').getAll(piecesOf(uploadId))] as const;
    const [now, pieces] = await Promise.all([...reads, tx.done]);
    if (now?.state !== state) throw new Error('The file has changed.');
    return pieces;
  });
}

async function moveBatchStarts(): Promise<void> {
  for (const ownerId of await withOldDatabase((db) => db.getAllKeys('batchStarts'))) {
    const old = await withOldDatabase((db) => db.get('batchStarts', ownerId));
    await withDatabase(async (db) =>
      db.put('batchStarts', { ...old, ...(await db.get('batchStarts', ownerId)) }, ownerId),
    );
    await withOldDatabase((db) => db.delete('batchStarts', ownerId));
  }
}

export async function adoptOldFiles(): Promise<void> {
  if (!(await mayExist(database))) return;
  for (const file of await withOldDatabase((db) => db.getAll(store))) {
    if (file.state === 'saving' && (await isHeld(file.saverLock))) continue;
    const moving = adopt(
      toAction(file),
      () => remove(file.uploadId),
      () => readPieces(file),
    );
    // One that cannot be read just now stays where it is, and holds up no other.
    await moving.catch(() => undefined);
  }
  await moveBatchStarts();
}
