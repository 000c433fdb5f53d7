import type { DBSchema } from 'idb';
import type { ViewerFragment } from '../../gql/graphql';
import { reopening } from './reopening';

/** A stored format: an entry may be added, but one that has been released keeps its name and shape. */
interface Entries {
  /** Who was last signed in, so that the portal opens without a connection. */
  viewer: ViewerFragment;
  /** Set from the moment of signing out until the server has ended the session. */
  pendingSignOut: true;
  /** Who turned on notifications here. */
  pushOwner: string;
  /** The kinds of file that the owner has added, for the service worker, which judges what is shared. */
  extraExtensions: string[];
  /** The last replies that the server gave a client, and the outbox's done actions that they take into account. */
  replies: { version: number; ownerId: string; cache: unknown; includes?: string[] };
}

interface Schema extends DBSchema {
  entries: { key: keyof Entries; value: unknown };
}

const withDatabase = reopening<Schema>('device', 1, (db) => db.createObjectStore('entries'));

/** Small things that the page and the service worker share. None is a document, so a failure here is never fatal. */
export const deviceStore = {
  async get<Key extends keyof Entries>(key: Key): Promise<Entries[Key] | undefined> {
    return (await withDatabase((db) => db.get('entries', key)).catch(() => undefined)) as Entries[Key] | undefined;
  },
  async set<Key extends keyof Entries>(key: Key, value: Entries[Key]): Promise<void> {
    await withDatabase((db) => db.put('entries', value, key)).catch(() => undefined);
  },
  async delete(key: keyof Entries): Promise<void> {
    await withDatabase((db) => db.delete('entries', key)).catch(() => undefined);
  },
};
