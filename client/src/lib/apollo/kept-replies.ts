import type { InMemoryCache, NormalizedCacheObject } from '@apollo/client';
import { deviceStore } from '../idb/device-store';
import { session } from '../session/session';
import { createStore } from '../store';
import { upgradeReplies } from './older-replies';

const VERSION = 2;
const SETTLE_MS = 100;
// A search or a later page is not worth keeping, and keeping each would grow without end.
const PASSING = /"(?:search|after)":"/;

/** The ids of the outbox's done actions that this page's replies take into account. It is kept along with them. */
export const includedActions = createStore<string[]>([]);

export async function restoreReplies(cache: InMemoryCache, ownerId: string): Promise<void> {
  const kept = await deviceStore.get('replies');
  if (kept?.ownerId !== ownerId || kept.version > VERSION) return;
  const replies = kept.cache as NormalizedCacheObject;
  cache.restore(kept.version === VERSION ? replies : upgradeReplies(replies, ownerId));
  includedActions.set(kept.includes ?? []);
}

/** The lasting queries, and only the records that they still refer to. */
function lastingPart(cache: InMemoryCache): NormalizedCacheObject {
  const all = cache.extract();
  const queries = Object.entries(all.ROOT_QUERY ?? {}).filter(([field]) => !PASSING.test(field));
  const kept: NormalizedCacheObject = { ROOT_QUERY: Object.fromEntries(queries) };
  function follow(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    if (!('__ref' in value)) return Object.values(value).forEach(follow);
    const id = String(value.__ref);
    if (!(id in kept)) follow((kept[id] = all[id]));
  }
  follow(kept.ROOT_QUERY);
  return kept;
}

let stopFollowing: (() => void) | undefined;

/** Returns what to call after each reply. */
export function keepReplies(cache: InMemoryCache, ownerId: string): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function save(): void {
    const now = session.get();
    // A reply that lands after signing out must not put the data back.
    if (now.status !== 'signed-in' || now.viewer.id !== ownerId) return;
    void deviceStore.set('replies', {
      version: VERSION,
      ownerId,
      cache: lastingPart(cache),
      includes: includedActions.get(),
    });
  }
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  }
  stopFollowing?.();
  stopFollowing = includedActions.subscribe(saveSoon);
  return saveSoon;
}
