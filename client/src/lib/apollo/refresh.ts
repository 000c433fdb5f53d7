import type { ApolloClient } from '@apollo/client';
import type { DocumentNode } from 'graphql';
import { backoffMs, SECOND_MS } from '#common/limits';
import { reachable } from '../connection';
import { mayChange } from './topics';

const HEARTBEAT_MS = 25 * SECOND_MS;

/** Asks again for what is on screen: all of it, or what the mutation may have changed. Each query shows its own failure. */
export async function refreshQueries(client: ApolloClient, after?: DocumentNode): Promise<void> {
  const asked = client.refetchQueries({
    include: 'active',
    onQueryUpdated: ({ options }) => !after || mayChange(after, options.query),
  });
  await Promise.allSettled([asked, ...asked.results]);
}

/** Refreshes on a heartbeat, on focus and on reconnecting, and sooner while the server is out of reach. Returns what stops it. */
export function keepFresh(client: ApolloClient): () => void {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let busy = false;

  function schedule(): void {
    clearTimeout(timer);
    failures = reachable.get() ? 0 : failures + 1;
    if (!stop.signal.aborted) timer = setTimeout(refresh, failures > 0 ? backoffMs(failures) : HEARTBEAT_MS);
  }

  async function refresh(): Promise<void> {
    if (busy || document.hidden) return;
    busy = true;
    await refreshQueries(client);
    busy = false;
    schedule();
  }

  const unsubscribe = reachable.subscribe(() => {
    if (!busy && failures === 0 && !reachable.get()) schedule();
  });
  for (const event of ['focus', 'online', 'visibilitychange']) addEventListener(event, refresh, stop);
  schedule();
  return () => {
    stop.abort();
    unsubscribe();
    clearTimeout(timer);
  };
}
