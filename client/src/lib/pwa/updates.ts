import { createStore } from '../store';
import { timedFetch } from '../timed-fetch';

const WORKER = '/service-worker.js';
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Set while a new version waits. Calling it switches over and reloads, so only a person's click does. */
export const waitingUpdate = createStore<(() => void) | null>(null);

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox(WORKER);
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

const RELOADED = 'reloaded-for-missing-code';
const typedIn = new Set<Node>();

async function reaches(worker: ServiceWorker, states: ServiceWorkerState[]): Promise<void> {
  while (![...states, 'redundant'].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** The worker of a release that is newer than the running one, once it has its files. */
async function nextWorker(): Promise<ServiceWorker | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  if (registration?.installing) await reaches(registration.installing, ['installed', 'activating', 'activated']);
  return registration?.waiting ?? undefined;
}

async function moveToNewest(): Promise<void> {
  // With the server out of reach, a reload would help nobody.
  if (!(await timedFetch(WORKER, { method: 'HEAD', cache: 'no-store' })).ok) return;
  // The running worker would answer a reload with the same release.
  const next = await nextWorker();
  if ([...typedIn].some((field) => field.isConnected) || sessionStorage.getItem(RELOADED) === import.meta.url) {
    waitingUpdate.set(waitingUpdate.get() ?? (() => location.reload()));
    return;
  }
  sessionStorage.setItem(RELOADED, import.meta.url);
  next?.postMessage({ type: 'SKIP_WAITING' }, []);
  if (next) await reaches(next, ['activated']);
  location.reload();
}

let moving: Promise<void> | undefined;

/**
 * After a deploy, a page may ask for code that is gone. This reloads it as the newest release, once.
 * If that would lose something typed, it asks instead.
 */
export function recoverMissingCode(): Promise<void> {
  return (moving ??= moveToNewest()
    .catch(() => undefined)
    .finally(() => (moving = undefined)));
}

export function startServiceWorker(delayMs = 0): void {
  addEventListener('input', ({ target }) => target instanceof Node && typedIn.add(target), { capture: true });
  addEventListener('vite:preloadError', () => void recoverMissingCode());
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  // Without a worker the site still works online, and the next visit tries again.
  const start = (): void => void setTimeout(() => register().catch(() => undefined), delayMs);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start, { once: true });
}
