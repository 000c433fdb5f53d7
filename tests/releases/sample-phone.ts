import { chromium, expect } from '@playwright/test';
import { packBytes, readStorage, recordsIn } from '../support/browser-storage';
import { CHROME_FLAGS } from '../support/chrome-flags';
import { PHONE } from '../support/e2e';
import { queueRow, signInByForm, upload } from '../support/portal';
import { readablePdf, sha256 } from '../support/sample-files';

const pdf = (name: string, line: string) => ({ name, mimeType: 'application/pdf', buffer: readablePdf(line) });

/**
 * Uses the built app as the sample client, on a phone that loses its signal halfway through a file. It returns what the
 * phone then holds, before and after "Keep and sign out", and what must arrive from it.
 */
export async function makeSamplePhone(url: string, client: { email: string; password: string }) {
  // Longer than one of the device's stored pieces.
  const log = Buffer.from('Sample trip to town, 42 km\n'.repeat(80_000));
  const halfSent = { name: 'Sample half sent.txt', mimeType: 'text/plain', buffer: log };
  const queued = pdf('Sample relevé queued.pdf', 'Sample that is queued');
  const forItem = pdf('Sample for the checklist.pdf', 'Sample slip');
  const notes = 'A "sample" note 税';
  const message = 'A sample message,\nwritten with no signal.';

  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH, args: CHROME_FLAGS });
  try {
    const phone = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
    const page = await phone.newPage();
    const open = (tab: string) => page.getByRole('tab', { name: tab }).click();
    await page.goto(`${url}/client-portal`);
    await signInByForm(page, client);
    await page.getByText('Sample checklist').waitFor();
    await open('Messages');
    await page.getByText('A sample question.').waitFor();
    await open('Upload Files');
    await page.getByRole('list', { name: 'Your files' }).waitFor();

    let chunks = 0;
    await page.route('**/graphql', async (route) => {
      if (!route.request().headers()['apollo-require-preflight'] || ++chunks === 1) return route.continue();
      await phone.setOffline(true);
      await route.abort();
    });
    await upload(page, halfSent);
    await queueRow(page, halfSent.name).getByText('sent so far').waitFor();
    await page.getByLabel('Notes').fill(notes);
    await upload(page, queued);
    await queueRow(page, queued.name).getByText('Saved on this device').waitFor();

    await open('Requests');
    await page.getByRole('link', { name: 'Sample checklist' }).click();
    await page.getByLabel('Upload for Sample slip').setInputFiles(forItem);
    await page.getByRole('list', { name: 'Files not sent yet' }).getByText('Saved on this device').waitFor();

    await open('Messages');
    await page.getByLabel('Your message').fill(message);
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByRole('log').getByText('Saved on this device').waitFor();
    const signedIn = await readStorage(page);

    await page.getByRole('button', { name: 'Sign Out' }).click();
    await page.getByRole('button', { name: 'Keep and sign out' }).click();
    await page.getByRole('button', { name: 'Sign In', exact: true }).waitFor();
    const signedOut = await readStorage(page);

    const record = recordsIn(signedIn, 'outbox', 'actions').find(({ name }) => name === halfSent.name);
    const { labels, id: uploadId, batchId, batchSize, name, size, sentBytes } = record;
    expect(sentBytes).toBeGreaterThan(0);
    return {
      files: [halfSent, queued, forItem].map((file) => ({ name: file.name, sha256: sha256(file.buffer) })),
      notes,
      message,
      // The backup is older than the phone's first chunk, so a test hands the server that.
      acknowledged: {
        details: { ...labels, uploadId, batchId, batchSize, name, size, sha256: sha256(log) },
        bytes: packBytes(log.subarray(0, sentBytes)),
      },
      signedIn,
      signedOut,
    };
  } finally {
    await browser.close();
  }
}
