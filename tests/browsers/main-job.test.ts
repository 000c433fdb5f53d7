import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import type { ApiClient } from '../support/api-client';
import { startFlakyLink } from '../support/flaky-link';
import { ENGINE_NAMES, named, openBrowser } from '../support/other-browsers';
import { pdfBytes, readablePdf, sha256 } from '../support/sample-files';
import { isSealed, sendLetter, signatureRequest } from '../support/signing';
import { startSite } from '../support/site';
import { filesUnder } from '../support/stored-files';
import { waitFor } from '../support/wait';

const photo = (width: number) =>
  sharp(randomBytes(width * 600 * 3), { raw: { width, height: 600, channels: 3 } })
    .jpeg()
    .toBuffer();

const listed = (files: Record<string, Buffer>) =>
  Object.entries(files)
    .map(([name, bytes]) => `${name} ${sha256(bytes)}`)
    .sort();

const heldFor = async (client: ApiClient) =>
  (await client.query('{ files { nodes { name sha256 } } }')).files.nodes
    .map((file) => `${file.name} ${file.sha256}`)
    .sort();

const queueRow = (name: string) => `//*[@aria-label="Files from this device"]/li[contains(., "${name}")]`;

const HAS_INK = `const canvas = arguments[0];
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data
    .some((value, at, all) => value < 50 && all[at | 3] === 255);`;

test.for(ENGINE_NAMES)(
  'in %s a client sends through an outage and signs, and staff get the same bytes',
  async (engine) => {
    const site = await startSite();
    onTestFinished(site.stop);
    const link = await startFlakyLink(site.url);
    onTestFinished(link.stop);
    const { driver, home, downloads, find, click, press, type, shows } = await openBrowser(engine);
    const client = await site.newClient();

    async function signIn({ email, password }: ApiClient, path: string) {
      await driver.get(link.url + path);
      await type('Email', email);
      await type('Password', password);
      await click(`//button[@type="submit"]${named('Sign In')}`);
      await find(`//button${named('Sign Out')}`);
    }
    async function send(files: Record<string, Buffer>) {
      for (const [name, bytes] of Object.entries(files)) {
        writeFileSync(join(home, name), bytes);
        await type('Files to upload', join(home, name));
        await shows(name, '//*[@aria-label="Chosen files"]');
      }
      await press('Upload Files Securely');
    }
    const rowsShow = async (files: object, text: string) => {
      for (const name of Object.keys(files)) await shows(text, queueRow(name));
    };
    const drawsPage = async () => {
      const canvas = await find('//*[starts-with(@aria-label, "Page 1 of")]//canvas');
      await waitFor('ink on the page', () => driver.executeScript(HAS_INK, canvas));
    };

    const first = { 'receipt.jpg': await photo(800), 'Relevé.pdf': readablePdf('Statement of Remuneration', 'Two') };
    await signIn(client, '/client-portal?tab=files');
    await send(first);
    await rowsShow(first, 'Received');
    expect(await heldFor(client)).toEqual(listed(first));

    // With the server out of reach, a reload leaves only what the service worker and the device have stored.
    await waitFor('the worker', () =>
      driver.executeScript('return navigator.serviceWorker.controller?.state === "activated"'),
    );
    link.down = true;
    const second = { 'slip.jpg': await photo(900), 'ledger.pdf': pdfBytes(3_000_000) };
    await send(second);
    await rowsShow(second, 'Saved on this device');
    // Not `refresh`, which in Firefox is the forced kind that goes round the worker.
    await driver.get(await driver.getCurrentUrl());
    await rowsShow(second, 'Saved on this device');
    expect(await heldFor(client)).toEqual(listed(first));

    // It comes back badly: one chunk's reply is lost, and the next is cut.
    const before = link.chunks.length;
    link.fate = (index) => (['lose-reply', 1000] as const)[index - before] ?? 'deliver';
    link.down = false;
    await rowsShow(second, 'Received');
    expect(await heldFor(client)).toEqual(listed({ ...first, ...second }));

    const letter = await sendLetter(site.admin, client.id);
    await driver.get(`${link.url}/client-portal?tab=sign&request=${letter.id}`);
    await drawsPage();
    await type('Your full name', 'Sample Client');
    await click('//input[@type="checkbox"]');
    await type('Your password', client.password);
    await click('//form//button[@type="submit"]');
    const signed = await waitFor('the seal', async () => (await signatureRequest(client, letter.id)).signedFile);
    expect(isSealed(await client.download(signed.id))).toBe(true);
    await press('Sign Out');
    await find(`//button${named('Sign In')}`);

    await signIn(site.admin, '/client-portal?tab=admin&panel=inbox');
    await press('Relevé.pdf');
    await drawsPage();
    await press('Close');
    await press('slip.jpg');
    const image = await find('//*[@role="dialog"]//img[@alt="slip.jpg"]');
    await waitFor('the photo', () => driver.executeScript('return arguments[0].naturalWidth === 900', image));
    await press('Close');
    for (const [name, bytes] of Object.entries({ ...first, ...second })) {
      await press(`Download ${name}`);
      const saved = () => filesUnder(downloads).map((path) => sha256(readFileSync(path)));
      await expect.poll(saved, { timeout: 30_000 }).toContain(sha256(bytes));
    }
  },
);
