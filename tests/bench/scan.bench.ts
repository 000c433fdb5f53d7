import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { runReader } from '../../server/src/modules/documents/reading/run-reader';
import { PHONE, readyForOffline, signInAs } from '../support/e2e';
import { EXIF, paperPhoto } from '../support/paper-photos';
import { FILES_TAB } from '../support/portal';
import type { Row } from './run';
import { median, msOf, watchMemory } from './support/measure';
import { receipts } from './support/receipts';
import { startShapedLink } from './support/shaped-link';
import type { Stage } from './support/stage';

const [PAGES, SLOWDOWN] = [10, 4];
const [MOST_BYTES, MOST_RISE_MB, LEAST_SPEED_UP, LEAST_READ] = [500_000, 400, 4, 0.9];
const SLOW = { timeout: 120_000 };

/** Twelve megapixels, with a sensor's noise, at a phone's quality. */
async function makePhoto(folder: string, index: number) {
  const scene = { seed: index + 1, pixels: 4032, degrees: ((index * 5) % 13) - 6, noise: 6 };
  const { photo, smallPrint } = await paperPhoto(scene);
  const file = join(folder, `IMG_${index}.jpg`);
  const { size } = await photo.withExif(EXIF).jpeg({ quality: 90, optimiseCoding: false }).toFile(file);
  return { file, size, smallPrint };
}

/** The reader gives words as the search index keeps them, without a plural's s. */
async function countRead(bytes: Buffer, mediaType: string, wanted: string[]) {
  const { answer } = await runReader({ do: 'read', bytes, mediaType, thisYear: 2027 }, { limits: { picturePages: 1 } });
  return wanted.filter((word) => answer.words.includes(word.replace(/s$/, ''))).length;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

export async function run(stage: Stage): Promise<Row[]> {
  const [photos, folder] = [[], await stage.folder()];
  for (let index = 0; index < PAGES; index++) photos.push(await makePhoto(folder, index));
  const app = await stage.app(await stage.data());
  const link = await startShapedLink(app.url);
  stage.add(link.stop);
  const [client, context] = [await app.newClient(), await stage.browser(PHONE)];
  // So that the page sends, where its receipts can be seen, and not the service worker.
  await context.addInitScript('delete ServiceWorkerRegistration.prototype.sync');
  await signInAs(context, client);
  const page = await context.newPage();
  await page.goto(link.url + FILES_TAB);
  await readyForOffline(page);
  link.shaped = true;

  /** As in `link`, the clock runs from the return of the signal to the last receipt. */
  async function send(count: number) {
    await expect(page.getByRole('list', { name: 'Chosen files' }).getByRole('listitem')).toHaveCount(count, SLOW);
    await button(page, 'Upload Files Securely').click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Saved on this device' })).toHaveCount(count, SLOW);
    link.cut();
    return msOf(() => Promise.all([receipts(page, count), context.setOffline(false)]));
  }

  await context.setOffline(true);
  const [tab, browser] = [await context.newCDPSession(page), await context.browser()!.newBrowserCDPSession()];
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const watchers = processInfo.map(({ id }) => watchMemory(id));
  await tab.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await button(page, 'Scan paper').click();
  const pageMs = [];
  for (const [index, { file }] of photos.entries()) {
    await page.getByLabel('Photo of a page').setInputFiles(file);
    pageMs.push(await msOf(() => button(page, 'Keep page').click(SLOW)));
    await expect(button(page, new RegExp(`Finish ${index + 1} page`))).toBeVisible(SLOW);
  }
  const finishMs = await msOf(async () => {
    await button(page, /as one PDF/).click();
    await page.getByRole('dialog').waitFor({ state: 'detached', ...SLOW });
  });
  const rise = watchers.map((stop) => stop()).reduce((sum, { before, peak }) => sum + peak - before, 0);
  await tab.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const scanMs = await send(1);
  const [{ id }] = (await client.query('{ files { nodes { id } } }')).files.nodes;
  const pdf = Buffer.from(await (await client.fetch(`/files/${id}`)).arrayBuffer());

  await context.setOffline(true);
  await page.getByLabel('Files to upload').setInputFiles(photos.map(({ file }) => file));
  const photosMs = await send(PAGES);

  const sizes = [...pdf.toString('latin1').matchAll(/DCTDecode \/Length (\d+)/g)].map(([, size]) => Number(size));
  const photoBytes = median(photos.map(({ size }) => size));
  const { smallPrint, file } = photos[0];
  const read = await countRead(pdf, 'application/pdf', smallPrint);
  const readInPhoto = await countRead(await readFile(file), 'image/jpeg', smallPrint);
  const [seconds, kB] = [
    (ms: number) => `${(ms / 1000).toFixed(1)} s`,
    (bytes: number) => `${Math.round(bytes / 1000)} kB`,
  ];
  return [
    {
      name: 'A scanned page',
      value: `${kB(median(sizes))}, and ${kB(Math.max(...sizes))} at most, from a photo of ${kB(photoBytes)}`,
      target: `at most ${kB(MOST_BYTES)}`,
      met: sizes.length === PAGES && Math.max(...sizes) <= MOST_BYTES,
    },
    {
      name: "Its 5-point print, given to the server's reader",
      value: `${read} of ${smallPrint.length} words read, and ${readInPhoto} in its photo`,
      target: `${LEAST_READ} of them`,
      met: read >= LEAST_READ * smallPrint.length,
    },
    {
      name: `${PAGES} pages, offline, with the CPU slowed ${SLOWDOWN} times`,
      value: `the browser's memory rises by ${Math.round(rise)} MB; ${seconds(median(pageMs))} a page, and ${seconds(finishMs)} to finish`,
      target: `under ${MOST_RISE_MB} MB`,
      met: rise < MOST_RISE_MB,
    },
    {
      name: 'The PDF over 10 Mbit/s and 150 ms',
      value: `${seconds(scanMs)}, ${(photosMs / scanMs).toFixed(1)} times as fast as its photos (${seconds(photosMs)})`,
      target: `${LEAST_SPEED_UP} times`,
      met: photosMs / scanMs >= LEAST_SPEED_UP,
    },
  ];
}
