import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from 'express';
import { SECOND_MS } from '#common/limits';
import type { Platform } from '../platform/platform';

const PATIENCE_MS = 3 * SECOND_MS;

/** Mail is left out, because it waits in the queue and no request needs it. */
function probesOf({ db, storage }: Platform): Record<string, () => Promise<unknown>> {
  return { database: () => db.query('select 1'), storage: () => storage.checkWritable() };
}

async function findFailing(platform: Platform): Promise<string[]> {
  const outcomes = Object.entries(probesOf(platform)).map(async ([service, probe]) => {
    const tooSlow = sleep(PATIENCE_MS, new Error('No answer in time.'), { ref: false });
    const err = await Promise.race([
      probe().then(
        () => null,
        (error: unknown) => error,
      ),
      tooSlow,
    ]);
    if (!err) return [];
    platform.log.warn({ err, service }, 'not ready');
    return [service];
  });
  return (await Promise.all(outcomes)).flat();
}

/** Liveness asks nothing of other services, since restarting the app would not bring them back. Readiness does. */
export function healthRoutes(platform: Platform): Router {
  // Anyone may ask, so those who ask at the same time share one look.
  let looking: Promise<string[]> | undefined;
  return Router()
    .get('/healthz', (_request, response) => {
      response.set('cache-control', 'no-store').json({ status: 'ok' });
    })
    .get('/readyz', async (_request, response) => {
      const failing = await (looking ??= findFailing(platform).finally(() => (looking = undefined)));
      response.set('cache-control', 'no-store');
      if (failing.length === 0) response.json({ status: 'ok' });
      else response.status(503).json({ status: 'unavailable', failing });
    });
}
