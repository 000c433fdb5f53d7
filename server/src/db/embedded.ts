import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { threadUrl } from '../platform/threads/thread';
import { socketDirectory } from './data-lock';

export interface Engine {
  path: string;
  socket: string;
  durable: boolean;
  pgliteWasmModule: object;
}

// Node has it, but TypeScript declares it only with the browser's types.
declare const WebAssembly: { compile(bytes: Buffer): Promise<object> };

/** Kept, so that a second engine, as for checking a backup, starts with the code that the first has compiled. */
let compiled: Promise<object> | undefined;

async function compile(): Promise<object> {
  const path = join(dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite')), 'pglite.wasm');
  return WebAssembly.compile(await readFile(path));
}

/**
 * Serves PGlite to this process and to commands run beside it. It accepts any password, so it listens only on a Unix
 * socket in a private directory. It has a thread of its own, since each statement and flush holds that to its end.
 * The caller holds the data lock. Returns what stops it.
 */
export async function startEmbedded(dataDir: string, { durable = true } = {}): Promise<() => Promise<void>> {
  // V8 would spend seconds optimising code that runs only at start-up. What stays hot is still optimised, later.
  setFlagsFromString('--wasm-tiering-budget=500000000');
  const socket = join(await socketDirectory(dataDir), '.s.PGSQL.5432');
  const workerData: Engine = {
    path: join(dataDir, 'database'),
    socket,
    durable,
    pgliteWasmModule: await (compiled ??= compile()),
  };
  const engine = new Worker(threadUrl('embedded'), { workerData });
  await once(engine, 'message');
  return async () => {
    engine.postMessage('close', []);
    await once(engine, 'message');
    await engine.terminate();
  };
}
