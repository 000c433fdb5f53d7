import { truncate, writeFile } from 'node:fs/promises';
import { expect, PHONE, signInAs } from '../support/e2e';
import {
  expectArrived,
  FILES_TAB,
  onDevice,
  pdf,
  queueRow,
  test,
  upload,
  withoutBackgroundSync,
} from '../support/portal';
import { pdfBytes, sha256 } from '../support/sample-files';

test('each file that cannot be sent is named with its cause, and the rest go', async ({ page, client }) => {
  await page.goto(FILES_TAB);
  const good = pdf('good.pdf');
  const program = {
    ...pdf('setup.pdf'),
    buffer: Buffer.concat([Buffer.from('\x7fELF\x02\x01\x01'), Buffer.alloc(500)]),
  };
  await page
    .getByLabel('Files to upload')
    .setInputFiles([{ ...pdf('blank.pdf'), buffer: Buffer.alloc(0) }, program, pdf('macro.exe'), good]);
  const box = page.getByRole('region', { name: 'Upload Your Documents' }).getByRole('alert');
  await expect(box).toContainText('File "blank.pdf" is empty.');
  await expect(box).toContainText('File "setup.pdf" is named as a PDF file, but it is a program.');
  await expect(box).toContainText(
    'File type "exe" is not allowed. Please upload PDF, DOC, DOCX, XLS, XLSX, JPG, JPEG, PNG, or TXT files.',
  );
  await expect(page.getByText('Invalid File Type')).toBeVisible();

  const dropped = { name: 'dropped.txt', mimeType: '', buffer: Buffer.from('Mileage: 1,204 km') };
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Mileage: 1,204 km'], 'dropped.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('list', { name: 'Chosen files' })).toContainText('dropped.txt');
  await page.getByRole('button', { name: 'Upload Files Securely' }).click();
  await expectArrived(client, good, dropped);
});

test('a phone takes ten files to a batch, and keeps a photo from the moment it is taken', async ({
  site,
  newDevice,
}) => {
  const [client, phone] = [await site.newClient(), await newDevice(PHONE)];
  await signInAs(phone, client);
  const page = await phone.newPage();
  await page.goto(FILES_TAB);
  const files = Array.from({ length: 11 }, (_, index) => pdf(`receipt-${index}.pdf`));
  await page.getByLabel('Files to upload').setInputFiles(files);
  await expect(page.getByText('Too Many Files')).toBeVisible();
  await expect(page.getByRole('main').getByText('On mobile devices you can upload up to 10 files')).toBeVisible();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Take a photo' }).click();
  expect(await (await choosing).element().getAttribute('capture')).toBe('environment');
  const photo = { name: 'image.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('ffd8ffe000104a46494600', 'hex') };
  await (await choosing).setFiles(photo);
  const chosen = page.getByRole('list', { name: 'Chosen files' }).getByRole('listitem');
  await expect(chosen).toHaveText([/image.jpg/]);
  await page.getByRole('button', { name: 'Remove image.jpg' }).click();
  await page.getByRole('button', { name: 'Keep it' }).click();
  await page.reload();
  await expect(chosen).toHaveText([/image.jpg/]);
  await page.getByLabel('Files to upload').setInputFiles(files.slice(2));
  await expect(chosen).toHaveCount(10);
  await page.getByRole('button', { name: 'Upload Files Securely' }).click();
  await expectArrived(client, photo, ...files.slice(2));
});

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

test('bytes that are gone or damaged on the device are asked for again', async ({ page, context, client, link }) => {
  await withoutBackgroundSync(page);
  await page.goto(link.url + FILES_TAB);
  await expect(page.getByText('No files uploaded yet')).toBeVisible();
  await context.setOffline(true);
  const whole = pdf('whole.pdf');
  await upload(page, pdf('gone.pdf'), pdf('damaged.pdf'), whole);
  await expect(queueRow(page, 'whole.pdf')).toContainText('Saved on this device');
  const records = await onDevice(page, 'outbox/actions', 'getAll');
  const named = (name: string) => records.find((record) => record.name === name);
  await onDevice(page, 'outbox/pieces', 'delete', [named('gone.pdf').id, 0]);
  await onDevice(page, 'outbox/actions', 'put', { ...named('damaged.pdf'), sha256: '0'.repeat(64) });

  await context.setOffline(false);
  await expect(queueRow(page, 'gone.pdf')).toContainText('is no longer on this device. Please pick it again.');
  await expect(queueRow(page, 'damaged.pdf')).toContainText('Upload failed for damaged.pdf. Please try again.');
  await expectArrived(client, whole);
  expect(link.chunks).toHaveLength(3);
  expect((await client.query('{ storage { usedBytes } }')).storage.usedBytes).toBe(whole.buffer.length);
});

test('an unknown refusal stops and shows, a stated wait is kept, and Retry sends the saved bytes', async ({
  page,
  client,
}) => {
  await withoutBackgroundSync(page);
  const refusals = [
    { code: 'FROM_A_LATER_RELEASE', message: 'A reason this app has never heard of.', retryAfterSeconds: 1 },
    { code: 'STORAGE_FULL', message: "The firm's server has run out of disk space.", retryAfterSeconds: 300 },
  ];
  await page.route('/graphql', (route) =>
    route.request().headers()['apollo-require-preflight'] && refusals.length > 0
      ? route.fulfill({
          json: { data: { fileUpload: { receivedBytes: 0, file: null, userErrors: [refusals.shift()] } } },
        })
      : route.continue(),
  );
  await page.goto(FILES_TAB);
  const file = pdf('stubborn.pdf');
  await upload(page, file);
  await expect(queueRow(page, file.name)).toContainText('RefusedA reason this app has never heard of.');
  await page.getByRole('button', { name: `Retry ${file.name}` }).click();
  await expect(queueRow(page, file.name)).toContainText(/Saved on this device.*run out of disk space. Next try/);
  await page.getByRole('button', { name: `Retry ${file.name}` }).click();
  await expectArrived(client, file);
});

test('a fault on the server is shown, and the file is tried again until it passes', async ({ page, client }) => {
  const fault = { errors: [{ message: 'Something went wrong.', extensions: { code: 'INTERNAL_SERVER_ERROR' } }] };
  let failing = true;
  await page.route('/graphql', (route) =>
    failing && route.request().headers()['apollo-require-preflight']
      ? route.fulfill({ json: fault })
      : route.continue(),
  );
  await page.goto(FILES_TAB);
  const file = pdf('unlucky.pdf');
  await upload(page, file);
  await expect(queueRow(page, file.name)).toContainText('Upload failed for unlucky.pdf. Please try again.');
  failing = false;
  await expectArrived(client, file);
});
