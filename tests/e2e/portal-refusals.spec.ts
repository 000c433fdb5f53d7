import { truncate, writeFile } from 'node:fs/promises';
import { expect } from '../support/e2e';
import { expectArrived, FILES_TAB, onDevice, pdf, queueRow, test, upload } from '../support/portal';
import { pdfBytes, sha256 } from '../support/sample-files';

test('exactly 104,857,600 bytes arrives, and one more is refused', async ({ page, client }, testInfo) => {
  const [largest, over] = [testInfo.outputPath('largest.pdf'), testInfo.outputPath('over.pdf')];
  const buffer = pdfBytes(104_857_600);
  await writeFile(largest, buffer);
  await writeFile(over, '%PDF-1.7\n').then(() => truncate(over, 104_857_601));
  await page.goto(FILES_TAB);
  await page.getByLabel('Files to upload').setInputFiles([largest, over]);
  await expect(
    page.getByRole('main').getByText('File "over.pdf" is too large. Maximum file size is 100MB.'),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Upload Files Securely' }).click();
  await expect(queueRow(page, 'largest.pdf')).toContainText('Received', { timeout: 100_000 });
  expect((await client.query('{ files { nodes { sha256 } } }')).files.nodes).toEqual([{ sha256: sha256(buffer) }]);
  await Promise.all([largest, over].map((path) => truncate(path)));
});

test('a full device says so, sends directly, and keeps nothing', async ({ page, context, client, link }) => {
  await page.goto(`${link.url}/healthz`);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: link.url, quotaSize: 8_000_000 });
  await page.goto(link.url + FILES_TAB);
  link.fate = () => 'captive-portal';
  const file = pdf('no-room.pdf', 12_000_000);
  await upload(page, file);
  await expect(queueRow(page, file.name)).toContainText('There is no room to save it on this device');
  await expect(page.getByText('Keep the app open: not every file is saved on this device.')).toBeVisible();
  expect(await onDevice(page, 'outbox/pieces', 'count')).toBe(0);

  link.fate = () => 'deliver';
  await expectArrived(client, file);
  await expect(queueRow(page, file.name)).toContainText('Received');

  link.fate = () => 'captive-portal';
  await upload(page, pdf('closed-too-soon.pdf', 12_000_000));
  await expect(queueRow(page, 'closed-too-soon.pdf')).toContainText('There is no room');
  await page.close();
  const reopened = await context.newPage();
  await reopened.goto(link.url + FILES_TAB);
  await expect(queueRow(reopened, 'closed-too-soon.pdf')).toContainText('Please pick it again.');
});
