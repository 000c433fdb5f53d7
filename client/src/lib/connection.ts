import { useSyncExternalStore } from 'react';
import { createStore } from './store';

/** Whether the last call reached the server. A phone with one bar often calls itself online when it is not. */
export const reachable = createStore(true);

function subscribe(listener: () => void): () => void {
  const stop = new AbortController();
  addEventListener('online', listener, stop);
  addEventListener('offline', listener, stop);
  stop.signal.addEventListener('abort', reachable.subscribe(listener));
  return () => stop.abort();
}

export function useOnline(): boolean {
  return useSyncExternalStore(subscribe, () => navigator.onLine && reachable.get());
}
