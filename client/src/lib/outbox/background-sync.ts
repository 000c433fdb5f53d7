import { createStore } from '../store';

const TAG = 'outbox';

interface SyncingRegistration extends ServiceWorkerRegistration {
  sync?: { register(tag: string): Promise<void> };
}

/** Whether the browser has agreed to send with the app closed, which Safari, iOS and Firefox cannot. Null until asked. */
export const sendsWhenClosed = createStore<boolean | null>(null);

/** Asks the browser to have the service worker send what is owed, even after the app has closed. */
export async function askForBackgroundSync(): Promise<void> {
  try {
    const registration: SyncingRegistration | undefined = await navigator.serviceWorker?.getRegistration();
    // A tag that has just failed is held back for minutes, so the one that waits for a signal is kept apart.
    await registration?.sync?.register(navigator.onLine ? TAG : `${TAG}-on-reconnect`);
    sendsWhenClosed.set(Boolean(registration?.sync));
  } catch {
    sendsWhenClosed.set(false);
  }
}
