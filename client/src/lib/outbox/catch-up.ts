import type { ApolloClient } from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { DAY_MS } from '#common/limits';
import { includedActions } from '../apollo/kept-replies';
import { mayChange } from '../apollo/topics';
import { checkSession } from '../session/session';
import { forgetCredentials } from '../session/credentials';
import { type Kind, kindOf } from './kind';
import { actionsOf, removeAction } from './store';

type List = ApolloClient.QueryOptions;

const isSame = (one: List, other: List): boolean =>
  one.query === other.query && canonicalStringify(one.variables ?? {}) === canonicalStringify(other.variables ?? {});

/**
 * Fetches what the done actions changed, on screen or not, after which screens stop adding them to the server's word.
 * It throws if the server cannot be reached. `lists` are those that any action may change, or null if none is kept.
 */
export async function catchUp(
  apollo: ApolloClient,
  ownerId: string,
  kinds: Kind[],
  lists: List[] | null,
): Promise<void> {
  const done = (await actionsOf(ownerId)).filter(({ state }) => state === 'done');
  const fresh = done.filter(({ id }) => !includedActions.get().includes(id));
  const changed = [...new Set(fresh.flatMap((action) => kindOf(action, kinds) ?? []))];
  const own = fresh.flatMap((action) => kindOf(action, kinds)?.lists?.(action) ?? []);
  const kept = lists
    ? [...lists, ...own.filter((list, at) => own.findIndex((other) => isSame(list, other)) === at)]
    : [];

  if (changed.some(({ changesViewer }) => changesViewer)) {
    forgetCredentials();
    await checkSession();
  }
  const onScreen = apollo.refetchQueries({
    include: 'active',
    onQueryUpdated: ({ options: { query }, variables }) =>
      changed.some(({ mutation }) => !mutation || mayChange(mutation, query)) &&
      !kept.some((list) => isSame(list, { query, variables })),
  });
  await Promise.all([
    // Each of these shows its own failure.
    Promise.allSettled([onScreen, ...onScreen.results]),
    ...kept.map((list) => apollo.query({ ...list, fetchPolicy: 'network-only' })),
  ]);
  includedActions.set(done.map(({ id }) => id));
}

/** A done action stays for a day, as a receipt and for other tabs, and for as long as the kept lists lack it. */
export async function removeOldReceipts(ownerId: string): Promise<void> {
  for (const { id, doneAt = Infinity } of await actionsOf(ownerId)) {
    if (Date.now() - doneAt > DAY_MS && includedActions.get().includes(id)) await removeAction(id);
  }
}
