import { Worker } from 'node:worker_threads';
import { MIB, SECOND_MS } from '#common/limits';
import type { Verdict } from './mutator';

const caps = { heapMib: 256, residentMib: 768, cpuMs: 10 * SECOND_MS, wallMs: 60 * SECOND_MS };

export interface Outcome {
  verdict?: Verdict;
  failure?: string;
  /** Processor time, which a busy machine does not inflate as it does the clock's. */
  ms: number;
  steps: string;
}

const START = `import('tsx/esm/api').then(({ register }) => (register(), import('${new URL('worker.ts', import.meta.url)}')))`;

const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, each) => sum + each) / 1000;

/** Runs one case at a time in a thread, which is ended and replaced when it passes a cap. */
export class CappedParser {
  private worker?: Worker;

  async try(name: string, seed: number, size: number): Promise<Outcome> {
    const resourceLimits = { maxOldGenerationSizeMb: caps.heapMib };
    const worker = (this.worker ??= new Worker(START, { eval: true, execArgv: [], resourceLimits }));
    const asked = performance.now();
    let [steps, began] = ['', Infinity];
    let watch: NodeJS.Timeout | undefined;
    const ended = await new Promise<Omit<Outcome, 'steps'> | string>((resolve) => {
      worker.on('error', (error) => resolve(String(error)));
      worker.on('message', (told) => (told.outcome ? resolve(told.outcome) : ([steps, began] = [told.steps, cpuMs()])));
      // The heap's limit leaves out buffers, and a promise that never settles takes no processor time.
      watch = setInterval(() => {
        if (process.memoryUsage.rss() > caps.residentMib * MIB) resolve('It passed the cap on memory.');
        if (cpuMs() - began > caps.cpuMs) resolve('It passed the cap on time.');
        if (performance.now() - asked > caps.wallMs) resolve('It hung.');
      }, 50);
      worker.postMessage({ name, seed, size });
    });
    clearInterval(watch);
    worker.removeAllListeners('error').removeAllListeners('message');
    if (typeof ended !== 'string') return { ...ended, steps };
    await this.stop();
    return { failure: ended, ms: 0, steps };
  }

  async stop() {
    await this.worker?.terminate();
    this.worker = undefined;
  }
}
