import type { InMemoryCache } from '@apollo/client';
import { TabCountsDocument, type TabCountsQuery } from '../../gql/graphql';
import { createStore } from '../store';

/** Rises each time that the replies are forgotten, so that screens let go of theirs too. */
export const timesForgotten = createStore(0);

const idsIn = (counts: TabCountsQuery | null): string[] => counts?.myClients.map(({ id }) => id) ?? [];

/** Once the server says that access to a client has ended, keeps only that word. The device's copy follows the cache. */
export function forgetOnEndedAccess(cache: InMemoryCache): void {
  const query = TabCountsDocument;
  let known = idsIn(cache.readQuery({ query }));
  function check(): void {
    const data = cache.readQuery({ query });
    if (!data) return;
    const before = known;
    known = idsIn(data);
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
