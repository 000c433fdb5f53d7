import type { InMemoryCache } from '@apollo/client';
import { TabCountsDocument, type TabCountsQuery } from '../../gql/graphql';
import { retry } from '../outbox/commands';
import { actionsOf } from '../outbox/store';
import { createStore } from '../store';

/** Rises each time that the replies are forgotten, so that screens let go of theirs too. */
export const timesForgotten = createStore(0);

const idsIn = (counts: TabCountsQuery | null): string[] => counts?.myClients.map(({ id }) => id) ?? [];

async function sendWhatWasRefused(ownerId: string): Promise<void> {
  for (const action of await actionsOf(ownerId)) if (action.problem?.code === 'ACCESS_ENDED') await retry(action);
}

/** Once the server says that access to a client has ended, keeps only that word. The device's copy follows the cache. */
export function followAccess(cache: InMemoryCache, ownerId: string): void {
  const query = TabCountsDocument;
  let known = idsIn(cache.readQuery({ query }));
  function check(): void {
    const data = cache.readQuery({ query });
    if (!data) return;
    const before = known;
    known = idsIn(data);
    if (known.some((id) => !before.includes(id))) void sendWhatWasRefused(ownerId).catch(() => undefined);
    if (before.every((id) => known.includes(id))) return;
    cache.batch({
      update() {
        cache.evict({ id: 'ROOT_QUERY' });
        cache.writeQuery({ query, data });
        cache.gc();
      },
    });
    timesForgotten.set(timesForgotten.get() + 1);
  }
  cache.watch({ query, optimistic: false, callback: () => queueMicrotask(check) });
}
