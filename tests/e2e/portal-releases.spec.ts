import type { BrowserContext } from '@playwright/test';
import { ApiClient } from '../support/api-client';
import { type BrowserStorage, unpackBytes, writeStorage } from '../support/browser-storage';
import { createTestData } from '../support/database';
import { expect, PHONE, signInAs, test } from '../support/e2e';
import { testSettings } from '../support/people';
import { isLive, onDevice, queueRow, signInByForm, twinOf } from '../support/portal';
import { keptReleases } from '../support/releases';
import { sha256 } from '../support/sample-files';
import { runCli, startServerProcess } from '../support/server-process';
import { startMailbox } from '../support/smtp';

async function startRestored(backup: string) {
  const [mailbox, data] = [await startMailbox(), await createTestData()];
  const settings = { ...testSettings(mailbox), ...data.env };
  expect(await runCli(['restore', backup], settings)).toMatchObject({ code: 0 });
  const server = await startServerProcess(settings);
  return { url: server.url, stop: () => server.stop().then(mailbox.stop).then(data.remove) };
}

async function openWith(device: BrowserContext, url: string, storage: BrowserStorage) {
  const page = await device.newPage();
  await page.goto(`${url}/healthz`);
  await writeStorage(page, storage);
  await page.goto(`${url}/client-portal?tab=files`);
  return page;
}

for (const { version, backup, sample, phone } of keptReleases()) {
  test(`what release ${version} left on a phone opens, and arrives once and whole`, async ({ newDevice }) => {
    const { url, stop } = await startRestored(backup);
    try {
      const client = await new ApiClient(url).signIn(sample.client.email, sample.client.password);
      const { details, bytes } = phone.acknowledged;
      expect((await client.sendChunk(details, 0, unpackBytes(bytes))).userErrors).toEqual([]);

      await test.step('still signed in, it opens with no signal', async () => {
        const device = await newDevice(PHONE);
        await device.route('**/graphql', (route) => route.abort());
        const page = await openWith(device, url, phone.signedIn);
        for (const { name } of phone.files) await expect(queueRow(page, name)).toContainText('Saved on this device');
        await page.getByRole('tab', { name: 'Messages' }).click();
        await expect(page.getByRole('log')).toContainText(phone.message);
        await device.close();
      });

      // A restore ends every session, so the one that the phone still owes a sign-out is made here.
      const device = await newDevice(PHONE);
      await signInAs(device, client);
      const twin = await twinOf(device, url);
      const page = await openWith(device, url, phone.signedOut);
      await expect(page.getByText('Sign in to continue')).toBeVisible();
      await expect.poll(() => isLive(twin)).toBe(false);

      await signInByForm(page, client);
      for (const { name } of phone.files) await expect(queueRow(page, name)).toContainText('Received');
      const { files, requests } = await client.query(
        '{ files { nodes { id name notes } } requests { nodes { items { files { name } } } } }',
      );
      const held = await Promise.all(
        files.nodes.map(async ({ id, name }) => `${name} ${sha256(await client.download(id))}`),
      );
      expect(held.sort()).toEqual(
        [...sample.files, ...phone.files].map((file) => `${file.name} ${file.sha256}`).sort(),
      );
      expect(files.nodes.map(({ notes }) => notes)).toContain(phone.notes);
      expect(requests.nodes[0].items[0].files).toEqual([{ name: phone.files[2].name }]);
      const bodies = async () => (await client.query('{ messages { nodes { body } } }')).messages.nodes;
      await expect.poll(bodies).toEqual([{ body: phone.message }, { body: 'A sample question.' }]);
      const emptied =
        version === '0.1.0' ? ['uploads/pieces', 'uploads/files', 'messages/unsent'] : ['outbox/encrypted'];
      for (const store of ['outbox/pieces', ...emptied]) {
        expect(await onDevice(page, store, 'count')).toBe(0);
      }
      await device.close();
    } finally {
      await stop();
    }
  });
}
