import { deserialize, serialize } from 'node:v8';
import type { Piscina } from 'piscina';
import { firm } from '#common/firm/current';
import { MINUTE_MS } from '#common/limits';
import { Refusal } from '../refusal';
import type { Call, Outcome } from './messages';

// The build puts each NAME.thread.ts beside the server's bundle. From source, the last build's is used.
const BUILT = import.meta.url.endsWith('.ts') ? '../../../../dist/server/' : './';

export const threadUrl = (name: string): URL => new URL(`${BUILT}${name}.thread.js`, import.meta.url);

type Tasks<Module> = Record<keyof Module, (...args: never[]) => unknown>;

export type Thread<Module extends Tasks<Module>> = <Name extends keyof Module & string>(
  name: Name,
  ...args: Parameters<Module[Name]>
) => Promise<Awaited<ReturnType<Module[Name]>>>;

async function startPool(concurrentTasksPerWorker: number): Promise<Piscina> {
  const { Piscina: Pool } = await import('piscina');
  const size = {
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5 * MINUTE_MS,
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  };
  return new Pool({
    ...size,
    concurrentTasksPerWorker,
    // On Linux, long work then gives way to requests when the cores are all busy.
    niceIncrement: concurrentTasksPerWorker > 1 ? 0 : 10,
    filename: threadUrl('runner').href,
    name: 'run',
    atomics: 'disabled',
    recordTiming: false,
  });
}

/**
 * Calls the exports of `NAME.thread.ts` on a thread of their own, for work that would hold up everyone's requests. They
 * take and give plain data, and may throw a `Refusal`. The thread starts when it is first wanted, and ends when idle.
 * It does one at a time, unless they spend their time waiting and so go `sideBySide`.
 */
export function thread<Module extends Tasks<Module>>(file: string, { sideBySide = false } = {}): Thread<Module> {
  let pool: Promise<Piscina> | undefined;
  return async (name, ...args) => {
    const call = serialize({ module: threadUrl(file).href, name, args, firm } satisfies Call);
    const outcome: Outcome = deserialize(await (await (pool ??= startPool(sideBySide ? 1000 : 1))).run(call));
    if ('refused' in outcome) throw new Refusal(...outcome.refused);
    return outcome.result as never;
  };
}
