import { openDB } from 'idb';
import { holdsDrafts } from '../drafts/draft-store';
import { deviceStore } from '../idb/device-store';
import { mayExist, UNSENT_STORES } from '../idb/unsent-stores';

async function holdsAny({ database, store }: { database: string; store: string }): Promise<boolean> {
  // An empty database made here would be in the way of its own first version.
  if (!indexedDB.databases) return true;
  if (!(await mayExist(database))) return false;
  const db = await openDB(database);
  try {
    return (await db.count(store)) > 0;
  } finally {
    db.close();
  }
}

/** Whether this device has a portal session or anything unsent, in which case no third party's script may load. */
export async function holdsPortalData(): Promise<boolean> {
  const marks = [
    deviceStore.get('viewer'),
    deviceStore.get('pendingSignOut'),
    ...Object.values(UNSENT_STORES).map((place) => holdsAny(place).catch(() => true)),
  ];
  return holdsDrafts() || (await Promise.all(marks)).some(Boolean);
}
