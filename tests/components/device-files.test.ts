import { fireEvent } from '@testing-library/react';
import { onTestFinished, vi } from 'vitest';
import {
  eventually,
  expectArrived,
  expectRows,
  fillQuota,
  item,
  onDevice,
  openTab,
  pdf,
  pick,
  shows,
  signIn,
  stored,
  tabPath,
  upload,
} from '../support/components/device';
import type { Tab } from '../support/components/tab';
import { expect, find, press, screen, test as base, within } from '../support/components/test';
import { zipOf } from '../support/ordinary-files';
import { requestsOf, sendRequest } from '../support/requests';

const CHUNK = 'mutation FileUpload(';
const PHOTO = new File([Buffer.from('ffd8ffe000104a46494600', 'hex')], 'image.jpg');
const ON_DEVICE = 'Files from this device';

/** A new client, on the Upload Files tab. */
const test = base.extend<{ client: any }>({
  client: async ({ site, tab }, use) => {
    const client = await site.newClient();
    await tab.openPortal(tabPath('files'), client);
    await screen.findByText('No files uploaded yet');
    await use(client);
  },
});

function countChunks(tab: Tab) {
  const sent = vi.fn((send) => send());
  tab.intercept(CHUNK, sent);
  return sent;
}

test('each file that cannot be sent is named with its cause, and the rest go', async ({ client }) => {
  const [good, dropped] = [pdf('good.pdf'), new File(['Mileage: 1,204 km'], 'dropped.txt')];
  const program = new File(['\x7fELF\x02\x01\x01', Buffer.alloc(500)], 'setup.pdf');
  await pick('Files to upload', new File([], 'blank.pdf'), program, pdf('macro.exe'), good);
  const box = await within(await find('region', 'Upload Your Documents')).findByRole('alert');
  expect(box).toHaveTextContent('File "blank.pdf" is empty.');
  expect(box).toHaveTextContent('File "setup.pdf" is named as a PDF file, but it is a program.');
  expect(box).toHaveTextContent(
    'File type "exe" is not allowed. Please upload PDF, DOC, DOCX, XLS, XLSX, JPG, JPEG, PNG, or TXT files.',
  );
  await screen.findAllByText('Invalid File Type');

  await expectRows('Chosen files', 'good.pdf');
  const dataTransfer = { types: ['Files'], files: [dropped] };
  fireEvent(await find('main'), Object.assign(new Event('drop', { bubbles: true }), { dataTransfer }));
  await expectRows('Chosen files', 'good.pdf', 'dropped.txt');
  await press('Upload Files Securely');
  await expectArrived(client, good, dropped);
});

test('a ZIP is opened, and the same file is sent once unless its owner insists', async ({ client, tab }) => {
  const slip = pdf('T4.pdf');
  const copy = (name: string) => new File([slip], name);
  const zip = await zipOf(['T4.pdf', Buffer.from(await slip.arrayBuffer())], ['setup.exe', Buffer.from('MZ')]);
  await pick('Files to upload', new File([zip], 'slips.zip'), copy('again.pdf'));
  await screen.findAllByText(/Left out of "slips.zip": File type "exe"/);
  await screen.findByText('Already chosen');
  await expectRows(ON_DEVICE);
  tab.setOnline(false);
  await press('Upload Files Securely');
  await expectRows('Chosen files');
  await upload(copy('waiting.pdf'));
  await expectRows(ON_DEVICE, 'Saved on this device', 'Not sent twice.*already on its way');
  tab.setOnline(true);
  await expectArrived(client, slip);

  // As on another device, which has the server's list and no receipt.
  await find('button', 'Withdraw T4.pdf');
  await onDevice('outbox/actions', (store) => store.clear());
  await upload(copy('later.pdf'));
  await expectRows(ON_DEVICE, 'Not sent twice.*was received on');
  await press('Send it anyway');
  await expectArrived(client, slip, copy('later.pdf'));
});

test("a scan's shot is kept through signing out, and goes as it is if it cannot be decoded", async ({ client }) => {
  await press('Scan paper');
  await pick('Photo of a page', PHOTO);
  await screen.findByText('“image.jpg” could not be opened');
  await press('Close');
  await press('Sign Out');
  await screen.findByText('1 scanned page not sent yet');
  await press('Keep and sign out');
  await eventually(() => stored('outbox/actions')).toEqual([]);
  expect((await stored('outbox/pieces')).map((piece) => Buffer.from(piece).includes('JFIF'))).toEqual([false]);

  await signIn(client);
  await openTab('Upload Files');
  await press('Continue scan');
  await press('Add it as it is');
  await expectRows('Chosen files', 'image.jpg');
  await eventually(() => stored('outbox/actions')).toMatchObject([{ kind: 'file' }]);
  await press('Close');
  await press('Upload Files Securely');
  await expectArrived(client, PHOTO);
});

test('a photo that waits to be sent asks the browser to keep it', async ({ client: _open }) => {
  const persist = vi.fn(async () => true);
  Object.defineProperty(navigator, 'storage', { value: { persist }, configurable: true });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'storage'));
  await pick('Photo to upload', PHOTO);
  await expectRows('Chosen files', 'image.jpg');
  expect(persist).toHaveBeenCalled();
});

test('a file that is only chosen is not shown as on its way', async ({ client: _open, tab }) => {
  tab.setOnline(false);
  await upload(pdf('first.pdf'));
  await find('progressbar', 'Upload progress');
  await pick('Files to upload', pdf('second.pdf'));
  await expectRows('Chosen files', /second.pdf.*Not sent yet/);
  expect(screen.queryByRole('progressbar', { name: 'Upload progress' })).toBeNull();
});

test('a phone takes ten files to a batch, and keeps a photo from the moment it is taken', async ({ client, tab }) => {
  const { innerWidth: width } = window;
  window.happyDOM.setViewport({ width: 390 });
  onTestFinished(() => window.happyDOM.setViewport({ width }));
  const files = Array.from({ length: 11 }, (_, index) => pdf(`receipt-${index}.pdf`));
  await pick('Files to upload', ...files);
  await screen.findByText('Too Many Files');
  await within(await find('main')).findByText(/On mobile devices you can upload up to 10 files/);

  await pick('Photo to upload', PHOTO);
  await expectRows('Chosen files', 'image.jpg');
  await press('Remove image.jpg');
  await press('Keep it');
  await eventually(() => stored('outbox/actions')).toMatchObject([{ state: 'queued' }]);
  await tab.openPortal(tabPath('files'));
  await expectRows('Chosen files', 'image.jpg');
  await pick('Files to upload', ...files.slice(2));
  await expectRows('Chosen files', 'image.jpg', ...files.slice(2).map(({ name }) => name));
  await press('Upload Files Securely');
  await expectArrived(client, PHOTO, ...files.slice(2));
});

test('batches are paced, so that none meets the block on the sixth', async ({ client, tab }) => {
  const chunks = countChunks(tab);
  const files = Array.from({ length: 6 }, (_, index) => pdf(`batch-${index}.pdf`));
  tab.setOnline(false);
  for (const file of files) await upload(file);
  await expectRows(ON_DEVICE, ...files.map(() => 'Saved on this device'));
  tab.setOnline(true);
  await expectRows(ON_DEVICE, ...Array(5).fill('Received'), /batch-5.pdfSaved on this deviceNext try/);
  await expectArrived(client, ...files.slice(0, 5));
  expect(chunks).toHaveBeenCalledTimes(5);
});

test('bytes that are gone or damaged on the device are asked for again', async ({ client, tab }) => {
  const [chunks, whole] = [countChunks(tab), pdf('whole.pdf')];
  tab.setOnline(false);
  await upload(pdf('gone.pdf'), pdf('damaged.pdf'), whole);
  await expectRows(ON_DEVICE, ...Array(3).fill('Saved on this device'));
  const { asSender } = await import('../../client/src/lib/outbox/sender-lock');
  tab.close();
  // A round that the closed page had begun may still be holding the bytes.
  await asSender(async () => undefined);
  const records = await stored('outbox/actions');
  const named = (name: string) => records.find((record) => record.name === name);
  await onDevice('outbox/pieces', (store) => store.delete([named('gone.pdf').id, 0]));
  await onDevice('outbox/actions', (store) => store.put({ ...named('damaged.pdf'), sha256: '0'.repeat(64) }));

  tab.setOnline(true);
  await tab.openPortal(tabPath('files'));
  await expectRows(
    ON_DEVICE,
    'gone.pdf is no longer on this device. Please pick it again.',
    'Upload failed for damaged.pdf. Please try again.',
    'Received',
  );
  await expectArrived(client, whole);
  expect(chunks).toHaveBeenCalledTimes(3);
  expect((await client.query('{ storage { usedBytes } }')).storage.usedBytes).toBe(whole.size);
});

test('an unknown refusal stops and shows, a stated wait is kept, and Retry sends the saved bytes', async ({
  client,
  tab,
}) => {
  const refusals = [
    { code: 'FROM_A_LATER_RELEASE', message: 'A reason this app has never heard of.', retryAfterSeconds: 1 },
    { code: 'STORAGE_FULL', message: "The firm's server has run out of disk space.", retryAfterSeconds: 300 },
  ];
  tab.intercept(CHUNK, async (send) =>
    refusals.length > 0
      ? Response.json({ data: { fileUpload: { receivedBytes: 0, file: null, userErrors: [refusals.shift()] } } })
      : send(),
  );
  const file = pdf('stubborn.pdf');
  await upload(file);
  await expectRows(ON_DEVICE, 'RefusedA reason this app has never heard of.');
  await press('Retry stubborn.pdf');
  await expectRows(ON_DEVICE, /Saved on this device.*run out of disk space. Next try/);
  await press('Retry stubborn.pdf');
  await expectArrived(client, file);
});

test('a fault on the server is shown, and the file is tried again until it passes', async ({ client, tab }) => {
  const fault = { errors: [{ message: 'Something went wrong.', extensions: { code: 'INTERNAL_SERVER_ERROR' } }] };
  const recover = tab.intercept(CHUNK, async () => Response.json(fault));
  const file = pdf('unlucky.pdf');
  await upload(file);
  await expectRows(ON_DEVICE, 'Upload failed for unlucky.pdf. Please try again.');
  recover();
  await expectArrived(client, file);
});

test('a withdrawn file no longer shows as received', async ({ client }) => {
  const kept = pdf('kept.pdf');
  await upload(pdf('wrong.pdf'), kept);
  await expectRows(ON_DEVICE, 'Received', 'Received');
  await press('Withdraw wrong.pdf');
  await press('Withdraw', await find('dialog'));
  await expectRows(ON_DEVICE, 'kept.pdfReceived');
  await expectArrived(client, kept);
});

test('a file that failed stops asking for help once the right one has arrived', async ({ site, tab }) => {
  const client = await site.newClient();
  await sendRequest(site.admin, [client.id]);
  const path = `${tabPath('requests')}&request=${(await requestsOf(client))[0].id}`;
  const freeQuota = await fillQuota(site, client);
  await tab.openPortal(path, client);
  await pick('Upload for T4', pdf('setup.exe'), pdf('blurred.pdf'));
  await expectRows('Files not sent yet', 'is not allowed', 'Refused');
  await openTab('Dashboard');
  await screen.findByText('2 files not sent yet');

  await freeQuota();
  await tab.back();
  await pick('Upload for T4', pdf('slip.pdf'));
  await shows(await item('T4'), /^T4Received/);
  // Its bytes may be the only copy, so it stays until its owner discards it.
  await expectRows('Files not sent yet', 'blurred.pdf');
  await openTab('Dashboard');
  await find('link', 'Total Files 1');
  expect(screen.queryByText(/not sent yet/)).toBeNull();
});
