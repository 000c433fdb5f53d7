import { existsSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { flush } from '../platform/flush';
import { socketDirectory } from './data-lock';
import { flushingOptions } from './flushing-fs';

/** Made under another name first, so that an interrupted first start leaves no half-made database behind. */
async function create(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  const database = await PGlite.create(draft);
  await database.close();
  for (const name of ['.', ...(await readdir(draft, { recursive: true }))]) await flush(join(draft, name));
  await rename(draft, path);
  await flush(dirname(path));
}

/**
 * Serves PGlite to this process and to commands run beside it. It accepts any password, so it listens only on a Unix
 * socket in a private directory. The caller holds the data lock. Returns what stops it.
 */
export async function startEmbedded(dataDir: string, { durable = true } = {}): Promise<() => Promise<void>> {
  // V8 would spend seconds optimising code that runs only at start-up. What stays hot is still optimised, later.
  setFlagsFromString('--wasm-tiering-budget=500000000');
  const path = join(dataDir, 'database');
  if (durable && !existsSync(path)) await create(path);
  const database = await PGlite.create({
    ...(durable ? flushingOptions(path) : { dataDir: path }),
    extensions: { pg_trgm },
  });
  const socket = join(await socketDirectory(dataDir), '.s.PGSQL.5432');
  await rm(socket, { force: true });
  const server = new PGLiteSocketServer({ db: database, path: socket, maxConnections: 16 });
  await server.start();
  return async () => {
    await server.stop();
    await database.close();
  };
}
