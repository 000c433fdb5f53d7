// Loaded into the server with --import. On SIGUSR2, prints the event loop's longest stall since the last one.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

const RESOLUTION_MS = 5;

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: RESOLUTION_MS });
  delays.enable();
  process.on('SIGUSR2', () => {
    console.log(`Longest stall: ${Math.round(delays.max / 1e6)}`);
    delays.reset();
  });
}
