// Release 0.1.0 kept messages in a database of their own. It is emptied before each round and never upgraded or deleted,
// because a tab of that release may still be open and saving to it.
import type { DBSchema } from 'idb';
import { reopening } from '../../../lib/idb/reopening';
import { mayExist, UNSENT_STORES } from '../../../lib/idb/unsent-stores';
import { adopt } from '../../../lib/outbox/adopt';
import type { MessageAction } from './kinds';

interface Schema extends DBSchema {
  unsent: {
    key: string;
    value: { draftId: string; ownerId: string; body: string; writtenAt: number; refusal?: string };
  };
}

const { database, store } = UNSENT_STORES.oldMessages;
const withOldDatabase = reopening<Schema>(database, 1, (db) => db.createObjectStore(store, { keyPath: 'draftId' }));

export async function adoptOldMessages(): Promise<void> {
  if (!(await mayExist(database))) return;
  for (const { draftId, ownerId, body, writtenAt, refusal } of await withOldDatabase((db) => db.getAll(store))) {
    const action: MessageAction = {
      id: draftId,
      kind: 'message',
      ownerId,
      position: writtenAt,
      subjects: ['thread'],
      details: { draftId, body },
      ...(refusal
        ? { state: 'refused', problem: { code: 'REFUSED', message: refusal } }
        : { state: 'queued', attempted: true }),
    };
    await adopt(action, () => withOldDatabase((db) => db.delete(store, draftId)));
  }
}
