import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { ApiClient } from '../support/api-client';
import { CHROME_FLAGS } from '../support/chrome-flags';
import { startServerProcess } from '../support/server-process';
import { scenes } from './scenes';

const PASSWORD = 'tractor lantern orbit pickle';
const GAP = 24;

/** Side by side, each with a thin edge. */
async function save(name: string, shots: Buffer[]) {
  const edge = { top: 1, right: 1, bottom: 1, left: 1, background: '#c9ccc6' };
  const framed = await Promise.all(shots.map((shot) => sharp(shot).extend(edge).toBuffer({ resolveWithObject: true })));
  const { width, height } = framed[0]!.info;
  const path = fileURLToPath(new URL(`../../docs/images/${name}.webp`, import.meta.url));
  const create = { width: (width + GAP) * shots.length - GAP, height, channels: 3, background: '#fff' } as const;
  const { size } = await sharp({ create })
    .composite(framed.map(({ data }, at) => ({ input: data, left: (width + GAP) * at, top: 0 })))
    .webp({ quality: 50, effort: 6 })
    .toFile(path);
  console.log(`${name}.webp: ${Math.round(size / 1000)} kB`);
}

const folder = await mkdtemp(join(tmpdir(), 'pictures-'));
const server = await startServerProcess({ PORT: '0', DATA_DIR: folder, DEMO_PASSWORD: PASSWORD });
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH, args: CHROME_FLAGS });

async function signedIn(email: string, viewport: { width: number; height: number }) {
  const api = await new ApiClient(server.url).signIn(email, PASSWORD);
  const context = await browser.newContext({
    baseURL: server.url,
    viewport,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const [name = '', value = ''] = api.cookie!.split('=');
  await context.addCookies([{ name, value, url: server.url }]);
  return { api, page: await context.newPage() };
}

try {
  const owner = await signedIn('admin@example.com', { width: 1200, height: 840 });
  const family = await signedIn('family@example.com', { width: 390, height: 750 });
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes);
  for (const name of chosen) {
    try {
      await save(
        name,
        await scenes[name]!({ desk: owner.page, phone: family.page, owner: owner.api, family: family.api }),
      );
    } catch (error) {
      console.error(`${name} was not remade.`, error);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  await server.stop();
  await rm(folder, { recursive: true });
}
