import { setTimeout as sleep } from 'node:timers/promises';

/** Asks again until the answer is truthy, and less often as time passes, since asking takes the processor from the work. */
export async function waitFor<T>(what: string, look: () => T | Promise<T>, timeoutMs = 45_000) {
  const started = performance.now();
  for (;;) {
    const found = await look();
    if (found) return found as NonNullable<T>;
    const waited = performance.now() - started;
    if (waited > timeoutMs) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(Math.min(500, 40 + waited / 5));
  }
}
