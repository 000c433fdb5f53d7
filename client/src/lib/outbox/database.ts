import type { DBSchema } from 'idb';
import { reopening } from '../idb/reopening';
import { UNSENT_STORES } from '../idb/unsent-stores';
import type { Action } from './action';

/** An action, or a person's drafts, while they are signed out. */
export interface Encrypted extends Pick<Action, 'id' | 'kind' | 'ownerId'> {
  /** Whether the sign-in page should count it. */
  unsent: boolean;
  salt: string;
  contents: ArrayBuffer;
}

interface Schema extends DBSchema {
  actions: { key: string; value: Action };
  /** ArrayBuffers, because Safari can fail to store a Blob, or read one back as empty. */
  pieces: { key: [actionId: string, index: number]; value: ArrayBuffer };
  encrypted: { key: string; value: Encrypted };
  /** The device key of whoever is signed in, by their id. */
  keys: { key: string; value: string };
  /** When each owner's recent batches began, by batch, for a kind that has to pace itself. */
  batchStarts: { key: string; value: Record<string, number> };
}

export const withDatabase = reopening<Schema>(UNSENT_STORES.actions.database, 1, (db) => {
  db.createObjectStore(UNSENT_STORES.actions.store, { keyPath: 'id' });
  db.createObjectStore(UNSENT_STORES.encrypted.store, { keyPath: 'id' });
  for (const name of ['pieces', 'keys', 'batchStarts'] as const) db.createObjectStore(name);
});

export function piecesOf(actionId: string, first = 0, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([actionId, first], [actionId, last]);
}

/** "Saved on this device" must hold through a flat battery. */
export const FLUSHED: IDBTransactionOptions = { durability: 'strict' };
