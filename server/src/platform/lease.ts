import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '#common/limits';

/** How long a process's claim on some work outlives the process. A living one renews it, however long the work takes. */
export const LEASE_MS = 12 * SECOND_MS;
export const RENEW_MS = LEASE_MS / 4;

/** Settles once the work has, and with no renewal still on its way. */
export async function whileRenewing<Result>(renew: () => Promise<unknown>, work: Promise<Result>): Promise<Result> {
  let renewal: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // A missed renewal at worst lets another process repeat the work.
    renewal ??= renew()
      .catch(() => undefined)
      .finally(() => (renewal = undefined));
  }, RENEW_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    await renewal;
  }
}

/** Records work that cannot be undone, trying through a short database outage so that the work is not done again. */
export async function retryThroughOutage<Result>(record: () => Promise<Result>): Promise<Result> {
  for (const deadline = performance.now() + LEASE_MS; ; await sleep(SECOND_MS / 2)) {
    try {
      return await record();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}
