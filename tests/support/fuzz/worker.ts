import { parentPort } from 'node:worker_threads';
import { Mutator } from './mutator';
import { targets } from './targets';

parentPort!.on('message', async ({ name, seed, size }) => {
  const mutator = new Mutator(seed, size);
  const parse = await targets[name]!.prepare(mutator);
  parentPort!.postMessage({ steps: mutator.steps.join('; ') });
  const before = process.cpuUsage();
  const outcome = await parse().then(
    (verdict) => ({ verdict }),
    (error) => ({ failure: String(error).slice(0, 200) }),
  );
  const { user, system } = process.cpuUsage(before);
  parentPort!.postMessage({ outcome: { ...outcome, ms: (user + system) / 1000 } });
});
