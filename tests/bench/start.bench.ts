import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServerProcess } from '../support/server-process';
import type { Row } from './run';
import { checkOut, COMMITS } from './support/earlier-release';

/** What `npm start` runs, in a fresh checkout, until it prints its address. The packages come from npm's cache. */
async function firstStartSeconds(commit: string) {
  const folder = mkdtempSync(join(tmpdir(), 'qs-'));
  try {
    checkOut(commit, folder);
    const started = performance.now();
    const settings = { ...process.env, PORT: '0', DATA_DIR: join(folder, 'data'), npm_config_prefer_offline: 'true' };
    const server = await startServerProcess(settings, join(folder, 'server/tools/quarter-section.mjs'), [], 600_000);
    const seconds = (performance.now() - started) / 1000;
    await server.stop();
    return seconds;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function run(): Promise<Row[]> {
  const [before, now] = [await firstStartSeconds(COMMITS['0.1.0']), await firstStartSeconds('HEAD')];
  const value = `${now.toFixed(0)} s, ${(now / before).toFixed(2)} times release 0.1.0 (${before.toFixed(0)} s)`;
  return [
    { name: 'A first `npm start`, of the last commit', value, target: 'at most 1.5 times', met: now / before <= 1.5 },
  ];
}
