import { createStore } from '../store';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Set while a new version waits. Calling it switches over and reloads, so only a person's click does. */
export const waitingUpdate = createStore<(() => void) | null>(null);

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('/service-worker.js');
  workbox.addEventListener('waiting', () => {
    waitingUpdate.set(() => {
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    });
  });
  // Another tab accepted the update. This one may hold a half-filled form, so it still asks.
  workbox.addEventListener('controlling', (event) => {
    if (event.isUpdate || waitingUpdate.get()) waitingUpdate.set(() => location.reload());
  });
  await workbox.register();
  setInterval(() => void workbox.update().catch(() => undefined), CHECK_EVERY_MS);
}

let typed = false;

/** Reloads, once for each reason. If that would lose something typed, it asks instead. */
function reloadFor(reason: string): void {
  const key = `reloaded-for-${reason}`;
  if (typed || sessionStorage.getItem(key) === import.meta.url) {
    waitingUpdate.set(waitingUpdate.get() ?? (() => location.reload()));
    return;
  }
  sessionStorage.setItem(key, import.meta.url);
  location.reload();
}

export function startServiceWorker(delayMs = 0): void {
  addEventListener('input', () => (typed = true), { capture: true });
  // After a deploy, an open page may ask for code that is gone.
  addEventListener('vite:preloadError', () => navigator.onLine && reloadFor('missing-code'));
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  // Without a worker the site still works online, and the next visit tries again.
  const start = (): void => void setTimeout(() => register().catch(() => undefined), delayMs);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start, { once: true });
}
