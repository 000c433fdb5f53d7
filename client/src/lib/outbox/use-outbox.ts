import { useMemo, useSyncExternalStore } from 'react';
import { includedActions } from '../apollo/kept-replies';
import { useViewer } from '../session/use-session';
import { createStore } from '../store';
import { type Action, isUnderWay } from './action';
import { onChange } from './changes';
import type { Encrypted } from './database';
import { listEncrypted } from './signed-out';
import { listActions } from './store';

interface OutboxView {
  actions: Action[];
  encrypted: Encrypted[];
  /** The database could not be read just now, so the rest may be out of date. */
  unreadable: boolean;
}

const view = createStore<OutboxView>({ actions: [], encrypted: [], unreadable: false });
let reading: Promise<void> | undefined;
let stale = false;

const isEmpty = ({ actions, encrypted, unreadable }: OutboxView): boolean =>
  actions.length + encrypted.length === 0 && !unreadable;

async function readUntilFresh(): Promise<void> {
  do {
    stale = false;
    const [actions, encrypted] = await Promise.all([listActions().catch(() => null), listEncrypted().catch(() => [])]);
    const next = { actions: actions ?? view.get().actions, encrypted, unreadable: !actions };
    // Most reads find nothing, and nearly every screen is drawn again when the view changes.
    if (!isEmpty(next) || !isEmpty(view.get())) view.set(next);
  } while (stale);
  reading = undefined;
}

export function readOutbox(): Promise<void> {
  stale = true;
  return (reading ??= readUntilFresh());
}

let watching = false;

function subscribe(listener: () => void): () => void {
  if (!watching) {
    watching = true;
    onChange(readOutbox);
    // A frozen page misses messages.
    addEventListener('visibilitychange', readOutbox);
    void readOutbox();
  }
  return view.subscribe(listener);
}

/** Everyone's actions on this device. For counting only: what is in them is their owners' business. */
export const useDeviceOutbox = (): OutboxView => useSyncExternalStore(subscribe, view.get);

function useActionsOf(ownerId: string): Action[] {
  const { actions } = useDeviceOutbox();
  return useMemo(
    () => actions.filter((action) => action.ownerId === ownerId && action.state !== 'cancelled'),
    [actions, ownerId],
  );
}

/** The signed-in person's actions, in order. */
export const useOutbox = (): Action[] => useActionsOf(useViewer().id);

export function usePendingOf(ownerId: string): Action[] {
  const actions = useActionsOf(ownerId);
  const included = useSyncExternalStore(includedActions.subscribe, includedActions.get);
  return useMemo(
    () => actions.filter((action) => isUnderWay(action) || (action.state === 'done' && !included.includes(action.id))),
    [actions, included],
  );
}

/** What a screen adds to the server's last word: actions that are on their way, or were done after it was given. */
export const usePending = (): Action[] => usePendingOf(useViewer().id);
