import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { readyForOffline, signInAs } from '../support/e2e';
import { expectArrived, FILES_TAB, pdf, upload } from '../support/portal';
import { seededRandom } from '../support/seeded-random';
import type { Row } from './run';
import { MB, median, msOf, takeTurns } from './support/measure';
import { receipts } from './support/receipts';
import { BYTES_PER_SECOND, startShapedLink } from './support/shaped-link';
import type { Stage } from './support/stage';

const ROUNDS = 3;
const LARGE = 20 * MB;
const [SMALL, SMALL_COUNT, CUTS] = [100_000, 50, 10];
const [LEAST_SHARE, LEAST_SPEED_UP, MOST_SENT] = [0.9, 1.5, 1.25];

async function linkTo(stage: Stage, url: string) {
  const link = await startShapedLink(url);
  stage.add(link.stop);
  return link;
}

/** Files are picked and saved offline. The clock runs from the return of the signal to the last receipt. */
async function openQueue(stage: Stage) {
  const app = await stage.app(await stage.data());
  const link = await linkTo(stage, app.url);
  return async function send(sizes: number[], cutsAt: number[] = []) {
    const [client, context] = [await app.newClient(), await stage.browser()];
    // So that the page sends, where its receipts can be seen, and not the service worker.
    await context.addInitScript('delete ServiceWorkerRegistration.prototype.sync');
    await signInAs(context, client);
    link.shaped = false;
    const page = await context.newPage();
    await page.goto(link.url + FILES_TAB);
    await readyForOffline(page);
    await context.setOffline(true);
    link.cut();
    const files = sizes.map((size, index) => pdf(`sample ${index}.pdf`, size));
    await upload(page, ...files);
    const saved = page.getByRole('listitem').filter({ hasText: 'Saved on this device' });
    await expect(saved).toHaveCount(files.length, { timeout: 60_000 });

    Object.assign(link, { shaped: true, sent: 0, cutsAt });
    const ms = await msOf(() => Promise.all([receipts(page, files.length), context.setOffline(false)]));
    const { sent } = link;
    if (cutsAt.length > 0) throw new Error('The file arrived before every cut had been made.');
    await context.close();
    await expectArrived(client, ...files);
    return { ms, sent };
  };
}

/** tus at its fastest, where a file's bytes go with the request that creates it. */
async function openTus(stage: Stage) {
  const link = await linkTo(stage, await stage.peer('tus', { directory: await stage.folder() }));
  const page = await (await stage.browser()).newPage();
  await page.goto(link.url);
  await page.addScriptTag({
    path: createRequire(import.meta.url)
      .resolve('tus-js-client/package.json')
      .replace('package.json', 'dist/tus.min.js'),
  });
  link.shaped = true;
  const script = `(async () => {
    for (let file = 0; file < ${SMALL_COUNT}; file++) await new Promise((onSuccess, onError) =>
      new tus.Upload(new Blob([new Uint8Array(${SMALL})]), { endpoint: '/files', uploadDataDuringCreation: true, onSuccess, onError }).start());
  })()`;
  return () => msOf(() => page.evaluate(script));
}

export async function run(stage: Stage): Promise<Row[]> {
  const [send, sendByTus, random] = [await openQueue(stage), await openTus(stage), seededRandom(1)];
  const cuts = () => Array.from({ length: CUTS }, () => random.int(1, LARGE)).toSorted((a, b) => a - b);
  const figures = await takeTurns(ROUNDS, {
    large: async () => (await send([LARGE])).ms,
    small: async () => (await send(Array(SMALL_COUNT).fill(SMALL))).ms,
    tus: sendByTus,
    cut: async () => (await send([LARGE], cuts())).sent / LARGE,
  });
  const seconds = (name: keyof typeof figures) => median(figures[name]) / 1000;
  const [share, speedUp] = [LARGE / BYTES_PER_SECOND / seconds('large'), seconds('tus') / seconds('small')];
  return [
    {
      name: 'One 20 MB file, over 10 Mbit/s and 150 ms',
      value: `${seconds('large').toFixed(1)} s, ${share.toFixed(2)} of the link's rate`,
      target: `${LEAST_SHARE} of it`,
      met: share >= LEAST_SHARE,
    },
    {
      name: `${SMALL_COUNT} files of 100 kB`,
      value: `${seconds('small').toFixed(1)} s, ${speedUp.toFixed(2)} times as fast as tus-js-client (${seconds('tus').toFixed(1)} s)`,
      target: `${LEAST_SPEED_UP} times`,
      met: speedUp >= LEAST_SPEED_UP,
    },
    {
      name: `The 20 MB file with ${CUTS} cuts at random places`,
      value: `${median(figures.cut).toFixed(2)} times its size sent (rounds: ${figures.cut.map((each) => each.toFixed(2)).join(', ')})`,
      target: `at most ${MOST_SENT} times`,
      met: median(figures.cut) <= MOST_SENT,
    },
  ];
}
