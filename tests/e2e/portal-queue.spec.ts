import { expect, IN_CHROME, readyForOffline, signInAs, WITH_WORKER } from '../support/e2e';
import {
  expectArrived,
  FILES_TAB,
  onDevice,
  pdf,
  queueRow,
  shareToApp,
  test,
  upload,
  withoutBackgroundSync,
} from '../support/portal';
import { staffQueriesIn } from '../support/weight';

test(
  'without Background Sync the app says to stay open, and files survive a reload and a close',
  WITH_WORKER,
  async ({ page, context, client }) => {
    await withoutBackgroundSync(page);
    await page.goto(FILES_TAB);
    await readyForOffline(page);
    await context.setOffline(true);
    const files = [pdf('one.pdf'), pdf('two.pdf', 2_500_000)];
    await upload(page, ...files);
    await expect(queueRow(page, 'two.pdf')).toContainText('Saved on this device');
    await page.reload();
    await expect(queueRow(page, 'two.pdf')).toContainText('Saved on this device');
    await expect(page.getByText('Keep the app open to send')).toBeVisible();
    await page.close();

    const reopened = await context.newPage();
    await reopened.goto(FILES_TAB);
    await expect(queueRow(reopened, 'one.pdf')).toContainText('Saved on this device');
    await expectArrived(client);
    await context.setOffline(false);
    await expect(reopened.getByText('Upload complete')).toBeVisible();
    await expectArrived(client, ...files);
    await expect(reopened.getByText('Upload complete')).toBeHidden();
    await expect(queueRow(reopened, 'two.pdf')).toContainText(/Received .*\d:\d\d/);
    await expect(reopened.getByRole('list', { name: 'Your files' }).getByRole('listitem')).toHaveCount(2);
  },
);

test('two tabs and the worker send each byte once', IN_CHROME, async ({ page, context, client, link }) => {
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => tab.goto(link.url + FILES_TAB)));
  await readyForOffline(page);
  await context.setOffline(true);
  const files = [pdf('left.pdf', 1_500_000), pdf('right.pdf', 1_500_000)];
  await upload(page, files[0]);
  await upload(other, files[1]);
  await expect(queueRow(page, 'right.pdf')).toContainText('Saved on this device');
  await context.setOffline(false);
  await expectArrived(client, ...files);
  for (const tab of [page, other]) await expect(queueRow(tab, 'left.pdf')).toContainText('Received');
  expect(link.chunks.reduce((sum, { passed }) => sum + passed, 0)).toBeLessThan(3_000_000 + 2000 * link.chunks.length);
});

test('a cut mid-file resends at most that chunk, and a captive portal is not taken for the server', async ({
  page,
  client,
  link,
}) => {
  link.fate = (index) => (index === 1 ? 100_000 : index === 3 ? 'captive-portal' : 'deliver');
  await page.goto(link.url + FILES_TAB);
  const file = pdf('scan.pdf', 4_000_000);
  await upload(page, file);
  await expectArrived(client, file);
  const delivered = link.chunks.filter((_, index) => index !== 1 && index !== 3);
  expect(delivered.length).toBeGreaterThan(2);
  expect(delivered.reduce((sum, { passed }) => sum + passed, 0)).toBeLessThan(4_000_000 + 2000 * delivered.length);
});

test('a stall aborts the chunk and not the file', async ({ page, client, link }) => {
  await withoutBackgroundSync(page);
  await page.clock.install();
  link.fate = (index) => (index === 1 ? 'hang' : 'deliver');
  await page.goto(link.url + FILES_TAB);
  const file = pdf('slow.pdf', 1_000_000);
  await upload(page, file);
  await expect.poll(() => link.chunks.length).toBe(2);
  await expect(queueRow(page, 'slow.pdf')).toContainText('Sending, 26%');
  await page.clock.fastForward(31_000);
  await expectArrived(client, file);
});

test('cancelling stops the request, frees the room on the server and deletes the copy', async ({
  page,
  client,
  link,
}) => {
  link.fate = (index) => (index === 1 ? 'hang' : 'deliver');
  await page.goto(link.url + FILES_TAB);
  const kept = pdf('kept.pdf', 300_000);
  await upload(page, pdf('mistake.pdf', 2_000_000), kept);
  await expect.poll(() => link.chunks.length).toBe(2);
  await page.getByRole('button', { name: 'Cancel mistake.pdf' }).click();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(queueRow(page, 'kept.pdf')).toContainText('Received');
  await expectArrived(client, kept);
  expect((await client.query('{ storage { usedBytes } }')).storage.usedBytes).toBe(300_000);
  expect(await onDevice(page, 'outbox/pieces', 'count')).toBe(0);
});

test('an update waits for consent, and the queue survives it', WITH_WORKER, async ({ page, client, link }) => {
  await withoutBackgroundSync(page);
  await page.goto(link.url + FILES_TAB);
  await readyForOffline(page);
  link.fate = () => 'captive-portal';
  const file = pdf('across-the-update.pdf');
  await upload(page, file);
  await page.getByLabel('Notes').fill('Half a thought');

  link.release = '\n// The next release.';
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await expect(page.getByLabel('Notes')).toHaveValue('Half a thought');
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update now' }).click()]);
  await expect(queueRow(page, file.name)).toBeVisible();
  link.fate = () => 'deliver';
  await expectArrived(client, file);
});

test(
  'a staff screen that is gone brings the update, and offline says so',
  WITH_WORKER,
  async ({ page, context, site, link }) => {
    await signInAs(context, site.admin);
    const fetched: string[] = [];
    page.on('request', (sent) => fetched.push(new URL(sent.url()).pathname));
    await page.goto(`${link.url}/client-portal?tab=admin&panel=files`);
    await readyForOffline(page);
    const open = (name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

    link.release = '\n// The next release.';
    link.gone = '/assets/staff-screen-';
    await Promise.all([page.waitForEvent('load'), open('Staff')]);
    await expect(page.getByRole('table')).toContainText(site.admin.email);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
    // The check that no visitor stores a staff screen can tell one when it sees it.
    expect(staffQueriesIn(fetched)).not.toEqual([]);

    await context.setOffline(true);
    await page.getByRole('button', { name: 'All screens' }).click();
    await open('Backups');
    await expect(page.getByText('This screen could not be shown')).toBeVisible();
    await open('Profile');
    await expect(page.getByRole('heading', { name: 'Account Information' })).toBeVisible();
  },
);

test('a file shared from another app waits, saved, until its owner sends it', WITH_WORKER, async ({ page, client }) => {
  await page.goto('/client-portal');
  await readyForOffline(page);
  const file = pdf('from-the-bank-app.pdf');
  await shareToApp(page, file, pdf('setup.exe'));

  await expect(page.getByRole('list', { name: 'Chosen files' })).toContainText(file.name);
  await expect(queueRow(page, 'setup.exe')).toContainText('File type "exe" is not allowed.');
  await page.reload();
  await expect(page.getByRole('list', { name: 'Chosen files' })).toContainText(file.name);
  await expectArrived(client);
  await page.getByRole('button', { name: 'Upload Files Securely' }).click();
  await expectArrived(client, file);
});

test('a page that is frozen for the Back button holds no database lock, and carries on when it is back', async ({
  page,
  client,
}) => {
  await page.goto(FILES_TAB);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (this.name !== 'pieces') return request;
      IDBObjectStore.prototype.put = put;
      this.transaction.addEventListener('abort', () => (document.body.dataset.aborted = 'yes'));
      dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
      return request;
    };
  });
  const file = pdf('interrupted.pdf');
  await upload(page, file);
  await expect(page.locator('body')).toHaveAttribute('data-aborted', 'yes');
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expectArrived(client, file);
});
