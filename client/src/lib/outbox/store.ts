import { type Action, isUnsent } from './action';
import { announceChange } from './changes';
import { FLUSHED, piecesOf, withDatabase } from './database';

interface Held {
  action: Action;
  /** Left out if the database has them. */
  bytes?: Blob;
  /** Runs once it no longer needs to be sent. */
  onSettled?: () => Promise<void>;
}

/**
 * Actions for which the device had no room. The database keeps a file as "saving" if it can, so that if this page
 * closes first, it shows as lost and does not just vanish.
 */
export const inMemory = new Map<string, Held>();

/** Everyone's, in order. It throws if the database cannot be read, which must never be shown as an empty outbox. */
export async function listActions(): Promise<Action[]> {
  const stored = await withDatabase((db) => db.getAll('actions')).catch((error: unknown) => {
    if (inMemory.size === 0) throw error;
    return [];
  });
  const held = [...inMemory.values()].map(({ action }) => action);
  return [...stored.filter(({ id }) => !inMemory.has(id)), ...held].toSorted((a, b) => a.position - b.position);
}

export async function actionsOf(ownerId: string): Promise<Action[]> {
  return (await listActions()).filter((action) => action.ownerId === ownerId);
}

export async function getAction<Own extends Action>(id: string): Promise<Own | undefined> {
  return (inMemory.get(id)?.action ?? (await withDatabase((db) => db.get('actions', id)))) as Own | undefined;
}

let lastPosition = 0;

/** The place for a new action, after all that there are. Those of one batch add fractions to it. */
export async function nextPosition(): Promise<number> {
  const last = (await listActions().catch(() => [])).at(-1)?.position ?? 0;
  return (lastPosition = Math.max(Date.now(), Math.floor(last) + 1, lastPosition + 1));
}

export async function storeActions(actions: Action[]): Promise<void> {
  await withDatabase((db) => {
    const tx = db.transaction('actions', 'readwrite', FLUSHED);
    return Promise.all([tx.done, ...actions.map((action) => tx.store.put(action))]);
  });
  announceChange();
}

export async function holdInMemory({ action, bytes, onSettled }: Held): Promise<void> {
  // Its owner may have changed the stored record since the caller read it.
  const latest = await getAction(action.id).catch(() => undefined);
  const held = inMemory.get(action.id);
  const kept = { bytes: bytes ?? held?.bytes, onSettled: onSettled ?? held?.onSettled };
  inMemory.set(action.id, { action: { ...(held?.action ?? latest ?? action), inMemory: true }, ...kept });
  if (bytes) await withDatabase((db) => db.delete('pieces', piecesOf(action.id))).catch(() => undefined);
  announceChange();
}

/** Returns nothing to leave the action as it is. */
type Edit<Own> = (action: Own) => Partial<Own> | false | undefined;

function editStored<Own extends Action>(id: string, edit: Edit<Own>, options?: IDBTransactionOptions): Promise<void> {
  return withDatabase(async (db) => {
    const tx = db.transaction(['actions', 'pieces'], 'readwrite', options);
    async function apply(): Promise<void> {
      const action = (await tx.objectStore('actions').get(id)) as Own | undefined;
      const changes = action && edit(action);
      if (!action || !changes) return;
      const edited = { ...action, ...changes };
      if (!isUnsent(edited)) await tx.objectStore('pieces').delete(piecesOf(id));
      await tx.objectStore('actions').put(edited);
    }
    await Promise.all([apply(), tx.done]);
  });
}

function removeStored(id: string): Promise<unknown> {
  return withDatabase((db) => {
    const tx = db.transaction(['actions', 'pieces', 'encrypted'], 'readwrite');
    const records = [tx.objectStore('actions').delete(id), tx.objectStore('encrypted').delete(id)];
    return Promise.all([tx.done, tx.objectStore('pieces').delete(piecesOf(id)), ...records]);
  });
}

const settle = ({ action, onSettled }: Held): Promise<unknown> =>
  Promise.allSettled([removeStored(action.id), onSettled?.()]);

/** Reads and writes in one transaction, so that a discard is never overwritten. Bytes go when they are no longer needed. */
export async function editAction<Own extends Action = Action>(
  id: string,
  edit: Edit<Own>,
  options?: IDBTransactionOptions,
): Promise<void> {
  if (!inMemory.has(id)) await editStored(id, edit, options);
  // It may have been moved to memory meanwhile, as it was before this edit.
  const held = inMemory.get(id);
  if (held) {
    held.action = { ...held.action, ...edit(held.action as Own) };
    if (!isUnsent(held.action)) await settle(held);
  }
  announceChange();
}

export function editWhileQueued<Own extends Action>({ id }: Own, changes: Partial<NoInfer<Own>>): Promise<void> {
  return editAction<Own>(id, ({ state }) => state === 'queued' && changes);
}

export async function removeAction(id: string): Promise<void> {
  const held = inMemory.get(id);
  inMemory.delete(id);
  await (held ? settle(held) : removeStored(id));
  announceChange();
}

/** The record stays a while, for screens that have yet to hear it from the server. */
export function markDone<Own extends Action>(id: string, changes?: Partial<Own>): Promise<void> {
  const done = { state: 'done', doneAt: Date.now(), sending: false, problem: undefined, ...changes };
  const edit = ({ state }: Action): object =>
    state !== 'done' ? { ...done, arrivedAnyway: state === 'cancelled' } : {};
  return editAction(id, edit).catch(() => removeAction(id));
}
