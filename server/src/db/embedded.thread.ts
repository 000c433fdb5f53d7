import { existsSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { flush } from '../platform/flush';
import type { Engine } from './embedded';
import { flushingOptions } from './flushing-fs';

const { path, socket, durable, pgliteWasmModule }: Engine = workerData;

/** Made under another name first, so that an interrupted first start leaves no half-made database behind. */
async function create(): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  const database = await PGlite.create(draft, { pgliteWasmModule });
  await database.close();
  for (const name of ['.', ...(await readdir(draft, { recursive: true }))]) await flush(join(draft, name));
  await rename(draft, path);
  await flush(dirname(path));
}

if (durable && !existsSync(path)) await create();
const database = await PGlite.create({
  ...(durable ? flushingOptions(path) : { dataDir: path }),
  pgliteWasmModule,
  extensions: { pg_trgm },
});
await rm(socket, { force: true });
const server = new PGLiteSocketServer({ db: database, path: socket, maxConnections: 16 });
await server.start();

parentPort?.once('message', async () => {
  await server.stop();
  await database.close();
  parentPort?.postMessage('closed', []);
});
parentPort?.postMessage('serving', []);
