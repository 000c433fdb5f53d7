// What a person can do to the outbox, from the page.
import { uuid } from '../uuid';
import { type Action, earlierThan, hasFailed, isUnsent } from './action';
import { wakeOutbox } from './in-page';
import type { Kind } from './kind';
import type { MutationAction, MutationKind } from './mutation-kind';
import { actionsOf, editAction, holdInMemory, nextPosition, removeAction, storeActions } from './store';

/** Resolves once the action is saved on this device, or held in this page for want of room. */
export async function addAction<Details, Input>(
  kind: MutationKind<Details, Input>,
  ownerId: string,
  details: Details,
): Promise<void> {
  const place = { position: await nextPosition(), subjects: kind.subjects(details) };
  const own = await actionsOf(ownerId).catch(() => []);
  const needs = kind.needsEarlier ? earlierThan(place, own).map(({ id }) => id) : undefined;
  const action: MutationAction<Details> = {
    ...place,
    id: uuid(),
    kind: kind.name,
    ownerId,
    state: 'queued',
    needs,
    details,
  };
  await storeActions([action]).catch(() => holdInMemory({ action }));
  for (const other of kind.replacesRefused ? kind.among(own) : []) {
    if (other.state === 'refused' && other.subjects[0] === place.subjects[0]) await removeAction(other.id);
  }
  wakeOutbox();
}

/** Its owner has seen why it stopped, so it no longer needs whatever has failed. */
export async function retry({ id, ownerId }: Action): Promise<void> {
  const failedIds = (await actionsOf(ownerId)).filter(hasFailed).map((action) => action.id);
  await editAction(id, ({ state, needs }) => {
    const again = { state: 'queued' as const, problem: undefined, waitUntil: undefined, replaced: false, spare: false };
    const stillNeeds = needs?.filter((other) => !failedIds.includes(other));
    return (state === 'refused' || state === 'queued') && { ...again, needs: stillNeeds };
  });
  wakeOutbox();
}

/** False while the server may have it and its kind has no way to ask. */
export const canDiscard = ({ attempted, state }: Action, kind: Pick<Kind, 'cancel'>): boolean =>
  state !== 'queued' || !attempted || Boolean(kind.cancel);

/** Deletes this device's copy. If the server may have it, it is asked when it can be reached. */
export async function discard({ id }: Action, kind: Pick<Kind, 'cancel'>): Promise<void> {
  let keepRecord = false;
  await editAction(id, (action) => {
    const mustAsk = Boolean(action.attempted && kind.cancel) && action.state !== 'done';
    keepRecord = mustAsk || action.state === 'done' || !canDiscard(action, kind);
    if (action.state === 'done') return { arrivedAnyway: true };
    return mustAsk && { state: 'cancelled', sending: false };
  }).catch(() => (keepRecord = false));
  if (!keepRecord) await removeAction(id);
  wakeOutbox();
}

export const dismiss = ({ id }: Action): Promise<void> => editAction(id, () => ({ dismissed: true }));

/** For "Discard and sign out". The server frees a discarded upload's room when it finds it abandoned. */
export async function discardAll(ownerId: string): Promise<void> {
  for (const action of await actionsOf(ownerId)) await removeAction(action.id);
}

export async function unsentActions(ownerId: string): Promise<Action[]> {
  return (await actionsOf(ownerId)).filter((action) => isUnsent(action) && !action.spare);
}
