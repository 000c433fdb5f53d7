import type { Page } from '@playwright/test';
import { MINUTE_MS } from '#common/limits';
import { expect, IN_CHROME, readyForOffline, WITH_WORKER } from '../support/e2e';
import {
  expectArrived,
  FILES_TAB,
  isLive,
  onDevice,
  pdf,
  shareToApp,
  signInByForm,
  test,
  twinOf,
  withoutBackgroundSync,
} from '../support/portal';

const chosen = (page: Page) => page.getByRole('list', { name: 'Chosen files' }).getByRole('listitem');

test(
  'a file shared while signed out waits only for the sign-in in that window, and only for ten minutes',
  WITH_WORKER,
  async ({ page, context, site }) => {
    const client = await site.newClient();
    await page.goto(FILES_TAB);
    await readyForOffline(page);
    await shareToApp(page, pdf('a stranger’s.pdf'));
    await page.close();

    const next = await context.newPage();
    await next.goto(FILES_TAB);
    const own = pdf('my own.pdf');
    await shareToApp(next, own);
    await signInByForm(next, client);
    await expect(chosen(next)).toHaveText([/my own/]);
    await next.getByRole('button', { name: 'Upload Files Securely' }).click();
    await expectArrived(client, own);
    await expect(next.getByText('Upload complete')).toBeVisible();

    await next.getByRole('button', { name: 'Sign Out' }).click();
    await next.waitForURL('/client-portal/auth');
    await shareToApp(next, pdf('too late.pdf'));
    await expect(next.getByText('Sign in within ten minutes')).toBeVisible();
    await next.clock.setSystemTime(Date.now() + 11 * MINUTE_MS);
    await signInByForm(next, client);
    await expect(next.getByText('Please share it again')).toBeVisible();
    await expect(chosen(next)).toHaveCount(0);
    await expect.poll(() => onDevice(next, 'outbox/pieces', 'count')).toBe(0);
  },
);

async function signOutOffline(page: Page) {
  await page.goto(FILES_TAB);
  await readyForOffline(page);
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Sign Out' }).click();
  await page.waitForURL('/client-portal/auth');
}

test('a sign-out made offline reaches the server with the app closed', IN_CHROME, async ({ page, context, client }) => {
  const twin = await twinOf(context, client.url);
  await signOutOffline(page);
  await page.close();
  expect(await isLive(twin)).toBe(true);
  await context.setOffline(false);
  await expect.poll(() => isLive(twin)).toBe(false);
});

test('until it has, a file’s address downloads nothing', WITH_WORKER, async ({ page, context, client }) => {
  const { file } = await client.upload();
  const twin = await twinOf(context, client.url);
  await withoutBackgroundSync(page);
  await signOutOffline(page);
  await page.close();
  await context.setOffline(false);
  const response = await (await context.newPage()).goto(`/files/${file.id}`, { waitUntil: 'commit' });
  expect(response?.status()).toBe(401);
  expect(await isLive(twin)).toBe(false);
});
