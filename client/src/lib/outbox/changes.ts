const listeners = new Set<() => void>();
const others = new BroadcastChannel('outbox');

function tell(): void {
  for (const listener of listeners) listener();
}

others.addEventListener('message', tell);

/** Tells this page, every other tab and the service worker that the outbox has changed. */
export function announceChange(): void {
  tell();
  others.postMessage(null);
}

export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
