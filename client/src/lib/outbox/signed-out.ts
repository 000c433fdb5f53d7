// While a person is signed out, their actions and drafts are encrypted with their device key, which the device forgets.
// The server gives it back at their next sign-in. Bytes need no work here, since an action's record holds their key.
import { deviceDrafts, removeDeviceDrafts, restoreDeviceDrafts } from '../drafts/draft-store';
import { uuid } from '../uuid';
import { type Action, isUnsent } from './action';
import { announceChange } from './changes';
import { type Encrypted, FLUSHED, withDatabase } from './database';
import { canEncrypt, decrypt, encrypt } from './encryption';
import { savesFinished } from './saving';
import { actionsOf, removeAction } from './store';

const DRAFTS = 'drafts';

async function encryptRecord(
  key: string,
  about: Omit<Encrypted, 'salt' | 'contents'>,
  value: object,
): Promise<Encrypted> {
  const salt = uuid();
  return { ...about, salt, contents: await encrypt(key + salt, 0, new TextEncoder().encode(JSON.stringify(value))) };
}

/** Null if it was encrypted with another key. */
function decryptRecord<Value>(key: string, { salt, contents }: Encrypted): Promise<Value | null> {
  return decrypt(key + salt, 0, contents).then(
    (bytes) => JSON.parse(new TextDecoder().decode(bytes)),
    () => null,
  );
}

/** The key goes in the transaction that replaces the last readable record. */
async function encryptFor(ownerId: string, key: string): Promise<void> {
  const isOwn = (action: Action): boolean => action.ownerId === ownerId;
  const actions = (await withDatabase((db) => db.getAll('actions'))).filter(isOwn);
  const drafts = deviceDrafts(ownerId);
  const records = await Promise.all([
    ...actions.map((action) =>
      encryptRecord(key, { id: action.id, kind: action.kind, ownerId, unsent: isUnsent(action) }, action),
    ),
    ...(Object.keys(drafts).length > 0
      ? [encryptRecord(key, { id: uuid(), kind: DRAFTS, ownerId, unsent: false }, drafts)]
      : []),
  ]);
  const replaced = await withDatabase(async (db) => {
    const tx = db.transaction(['actions', 'encrypted', 'keys'], 'readwrite', FLUSHED);
    async function replace(): Promise<boolean> {
      const now = (await tx.objectStore('actions').getAll()).filter(isOwn);
      if (JSON.stringify(now) !== JSON.stringify(actions)) return false;
      for (const record of records) await tx.objectStore('encrypted').put(record);
      for (const { id } of actions) await tx.objectStore('actions').delete(id);
      await tx.objectStore('keys').delete(ownerId);
      return true;
    }
    return (await Promise.all([replace(), tx.done]))[0];
  });
  // The sender changed one meanwhile.
  if (!replaced) return encryptFor(ownerId, key);
  removeDeviceDrafts(ownerId);
}

async function decryptFor(ownerId: string, key: string): Promise<void> {
  await withDatabase((db) => db.put('keys', key, ownerId)).catch(() => undefined);
  for (const record of await listEncrypted()) {
    const value = record.ownerId === ownerId && (await decryptRecord<object>(key, record));
    if (!value) continue;
    if (record.kind === DRAFTS) restoreDeviceDrafts(value as Record<string, string>);
    await withDatabase(async (db) => {
      const tx = db.transaction(['actions', 'encrypted'], 'readwrite');
      async function replace(): Promise<void> {
        // Another tab may have been quicker, and sent it since.
        if (!(await tx.objectStore('encrypted').getKey(record.id))) return;
        if (record.kind !== DRAFTS) await tx.objectStore('actions').put(value as Action);
        await tx.objectStore('encrypted').delete(record.id);
      }
      await Promise.all([replace(), tx.done]);
    });
  }
}

async function encryptAllBut(keptId?: string): Promise<void> {
  for (const ownerId of await withDatabase((db) => db.getAllKeys('keys'))) {
    const key = ownerId !== keptId && (await withDatabase((db) => db.get('keys', ownerId)));
    if (!key) continue;
    await savesFinished();
    await removeSettled(ownerId);
    await encryptFor(ownerId, key);
  }
}

let turn: Promise<unknown> = Promise.resolve();

/** A failure leaves everything as it was, key included, and the next start tries again. */
async function inTurn(work: () => Promise<void>): Promise<void> {
  await (turn = turn.then(work).catch(() => undefined));
  announceChange();
}

/** Receipts and the like, which are of no use once the lists that they add to have gone. */
export async function removeSettled(ownerId: string): Promise<void> {
  for (const { id, state, spare } of await actionsOf(ownerId)) if (state === 'done' || spare) await removeAction(id);
}

export const listEncrypted = (): Promise<Encrypted[]> => withDatabase((db) => db.getAll('encrypted'));

/** False over plain HTTP, and on a device that has not reached the server since it was updated from release 0.1.0. */
export async function willEncrypt(ownerId: string): Promise<boolean> {
  return Boolean(await withDatabase((db) => db.get('keys', ownerId)).catch(() => undefined));
}

/** For when nobody is signed in. */
export const encryptOutbox = (): Promise<void> => inTurn(() => encryptAllBut());

/** Opens this person's things, and encrypts those of anyone who was here before them. */
export function decryptOutbox(ownerId: string, key: string | null | undefined): Promise<void> {
  return inTurn(async () => {
    await encryptAllBut(ownerId).catch(() => undefined);
    if (key && canEncrypt()) await decryptFor(ownerId, key);
  });
}
