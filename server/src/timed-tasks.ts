import { tidyEmbedded } from './db/upkeep';
import type { Running } from './modules';
import type { Platform } from './platform/platform';

export const TIMED_TASKS_CRON = '*/5 * * * *';

/** The work that time alone makes due. One task's failure does not hold up the others. */
export async function runTimedTasks({ platform, parts }: Running & { platform: Platform }): Promise<void> {
  const { db, log, clock, operations, rateLimits } = platform;
  const tasks = Object.entries({
    'expired operations': () => operations.removeExpired(),
    'expired rate limits': () => rateLimits.removeExpired(clock.now()),
    'the embedded database': () => tidyEmbedded(db),
  });
  for (const [task, run] of [...parts.flatMap(({ timed = {} }) => Object.entries(timed)), ...tasks]) {
    await run().catch((err: unknown) => log.error({ err, task }, 'timed task failed'));
  }
}
