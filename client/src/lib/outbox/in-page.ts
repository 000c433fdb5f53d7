import { backoffMs, SECOND_MS } from '#common/limits';
import { askForBackgroundSync } from './background-sync';
import type { Kind } from './kind';
import { sendOutbox } from './send';

const HEARTBEAT_MS = 25 * SECOND_MS;

let wake: (() => void) | undefined;

/** After something has been added or changed: sends now without waiting out a backoff, or else once the app has closed. */
export function wakeOutbox(): void {
  wake?.();
  void askForBackgroundSync();
}

/**
 * Keeps the outbox moving while the portal is open, and returns what stops it. The outbox is often the first to find
 * that the connection or the session has gone, and then calls `onSetback`.
 */
export function runOutbox(kinds: Kind[], onSetback: () => void): () => void {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running = false;
  let wokenMeanwhile = false;
  let failures = 0;

  async function run(): Promise<void> {
    clearTimeout(timer);
    wokenMeanwhile = running;
    if (running) return;
    running = true;
    const result = await sendOutbox(kinds, () => !stop.signal.aborted);
    running = false;
    if (stop.signal.aborted) return;
    failures = result.next === 'retry' ? failures + 1 : 0;
    if (failures === 1 || result.next === 'sign-in') onSetback();
    if (result.next === 'retry' || result.next === 'wait') void askForBackgroundSync();

    const wait = result.next === 'wait' ? result.until - Date.now() : failures > 0 ? backoffMs(failures) : HEARTBEAT_MS;
    timer = setTimeout(run, wokenMeanwhile ? 0 : Math.min(wait, HEARTBEAT_MS));
  }

  function runNow(): void {
    failures = 0;
    void run();
  }

  wake = runNow;
  for (const event of ['online', 'offline', 'visibilitychange']) addEventListener(event, runNow, stop);
  runNow();
  return () => {
    if (wake === runNow) wake = undefined;
    stop.abort();
    clearTimeout(timer);
  };
}
