import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { type ApiClient, describeUpload } from '../support/api-client';
import { checklist, fileOf, found, YEAR } from '../support/filed';
import { readPdf } from '../support/invoices';
import { pdfBytes, readablePdf } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { unzip } from '../support/unzip';
import { waitFor } from '../support/wait';

const app = useTestApp();
let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const upload = async (person: ApiClient, details: object = {}, bytes = pdfBytes()) =>
  (await person.upload(bytes, details)).file.id;

test('a rename keeps the extension, is logged, and does not replace a colleague’s unseen', async () => {
  const id = await upload(await app.client());
  const was = { name: 'statement.pdf', taxYear: null };
  await admin.mutate('fileUpdate', { id, name: 'Lease.exe', was });
  await admin.mutate('fileUpdate', { id, name: 'statement.pdf', taxYear: 2025, was });
  expect((await admin.mutate('fileUpdate', { id, name: 'Other', was })).userErrors).toMatchObject([
    { code: 'EDIT_CONFLICT' },
  ]);
  expect(await fileOf(admin, id)).toMatchObject({
    name: 'Lease.exe.pdf',
    originalName: 'statement.pdf',
    taxYear: 2025,
  });
  expect(await app.sql("select from audit_event where file_id = $1 and action = 'FILE_CHANGED'", [id])).toHaveLength(2);
});

test('a moved file leaves its first client, whose device is told that it arrived', async () => {
  const [from, to, limited] = [await app.client(), await app.client(), await app.staff('LIMITED')];
  const list = await checklist(admin, from.id, 'Receipts');
  const bytes = pdfBytes();
  const described = describeUpload(bytes, { requestItemId: list.ids[0] });
  const { id } = (await from.sendChunk(described, 0, bytes)).file;
  expect(await fileOf(from, id)).toMatchObject({ taxYear: YEAR, category: 'RECEIPTS' });
  await admin.mutate('clientAssign', { clientId: from.id, staffId: limited.id });
  expect((await limited.mutate('fileUpdate', { id, clientId: to.id })).userErrors).toMatchObject([
    { code: 'NOT_FOUND' },
  ]);
  await admin.mutate('fileUpdate', { id, clientId: to.id, name: 'Private to the second' });
  expect([await fileOf(from, id), await list.states(), await to.download(id)]).toEqual([null, ['NEEDED'], bytes]);
  const again = await from.sendChunk(described, 0, bytes);
  expect(again).toMatchObject({
    file: null,
    userErrors: [{ message: expect.stringMatching(/"statement.pdf" arrived earlier/) }],
  });
  expect((await admin.mutate('fileUpdate', { id, requestItemIds: list.ids })).userErrors).toMatchObject([
    { code: 'NOT_FOUND' },
  ]);
});

test('a staff-only file reaches its client by no route, mails nobody, and comes in only once', async () => {
  const client = await app.client();
  const list = await checklist(admin, client.id, 'Lease');
  const bytes = readablePdf('Working paper');
  const details = { clientId: client.id, staffOnly: true, batchSize: 1, name: 'hidden.pdf' };
  const id = await upload(admin, details, bytes);
  expect(await upload(await app.staff('STAFF'), details, bytes)).toBe(id);
  await admin.mutate('fileUpdate', { id, requestItemIds: list.ids });
  expect([await fileOf(client, id), await found(client, 'hidden'), (await list.items(client))[0].files]).toEqual([
    null,
    [],
    [],
  ]);
  for (const path of [`/files/${id}`, `/files/${id}/view`, `/files/archive.zip?client=${client.id}`]) {
    expect((await client.fetch(path)).status).toBe(404);
  }
  const exported = await unzip(await client.fetch(`/exports/client.zip?client=${client.id}`));
  expect(exported.map(([name, content]) => name + content).join()).not.toContain('hidden');
  expect((await client.mutate('fileWithdraw', { id })).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
  expect(await app.sql("select from mail where client_id = $1 and kind = 'new-files'", [client.id])).toEqual([]);
  expect((await client.upload(bytes, { staffOnly: true })).userErrors).toMatchObject([{ code: 'STAFF_ONLY' }]);
  await admin.mutate('clientHoldPlace', { clientId: client.id, reason: 'An audit' });
  expect((await admin.mutate('fileDelete', { id, reason: 'Tidying' })).userErrors).toMatchObject([
    { code: 'FILE_KEPT' },
  ]);
});

test('a staff-only file that is shown to its client leaves its notes and its old name behind', async () => {
  const client = await app.client();
  const id = await upload(admin, { clientId: client.id, staffOnly: true, name: 'doubtful.pdf', notes: 'Doubtful' });
  await admin.mutate('fileUpdate', { id, name: 'Summary', staffOnly: false });
  expect(await fileOf(client, id)).toMatchObject({ name: 'Summary.pdf', originalName: 'Summary.pdf', notes: null });
  expect([await found(client, 'doubtful'), (await fileOf(admin, id)).originalName]).toEqual([[], 'doubtful.pdf']);
});

test('staff’s scan answers its item with no mail, and paper, no need and does-not-apply each keep their word', async () => {
  const client = await app.client();
  const list = await checklist(admin, client.id, 'Scanned', 'Paper', 'Not needed', 'Skipped');
  const [scanned, paper, spare, skipped] = list.ids;
  await upload(admin, { clientId: client.id, requestItemId: scanned, batchSize: 1 });
  await client.mutate('requestItemSkip', { id: skipped });
  for (const input of [{ id: paper, onPaper: true }, { id: spare }, { id: skipped }])
    await admin.mutate('requestItemAccept', input);
  expect((await list.items()).map(({ state, acceptedAs }) => `${state} ${acceptedAs}`)).toEqual(
    ['null', 'ON_PAPER', 'NOT_NEEDED', 'NOT_APPLICABLE'].map((how) => `ACCEPTED ${how}`),
  );
  expect(await app.sql("select from mail where client_id = $1 and kind = 'new-files'", [client.id])).toEqual([]);
});

test('a file that is sent back is no longer new, and its client hears on the checklist or by a message', async () => {
  const client = await app.client();
  const list = await checklist(admin, client.id, 'T4', 'T5');
  const ids = [
    await upload(client, { requestItemId: list.ids[0] }),
    await upload(client, { requestItemId: list.ids[1] }),
    await upload(client),
  ];
  await admin.mutate('requestItemSendBack', { id: list.ids[0], note: 'Blurred' });
  for (const id of ids.slice(1)) await admin.mutate('fileSendBack', { id, note: 'Blurred' });
  for (const id of ids)
    expect(await fileOf(admin, id)).toMatchObject({ reviewedAt: expect.any(String), sentBackAt: expect.any(String) });
  expect(await list.states()).toEqual(['SENT_BACK', 'SENT_BACK']);
  expect((await client.query('{ messages { nodes { body } } }')).messages.nodes).toEqual([
    { body: 'About “statement.pdf”: Blurred' },
  ]);
  expect((await client.mutate('fileWithdraw', { id: ids[0] })).userErrors).toEqual([]);
  const firms = await upload(admin, { clientId: client.id });
  expect(
    (await admin.mutate('fileReview', { ids: [firms, ids[2]], reviewed: false }, 'changedCount')).changedCount,
  ).toBe(1);
});

test('an item stays sent back while its other files are accepted, and a note never follows a file to another client', async () => {
  const [client, other] = [await app.client(), await app.client()];
  const list = await checklist(admin, client.id, 'T4');
  const forItem = () => upload(client, { requestItemId: list.ids[0] });
  const [blurred, clear] = [await forItem(), await forItem()];
  await admin.mutate('fileSendBack', { id: blurred, note: 'Blurred' });
  await admin.mutate('fileUpdate', { id: clear, accept: true });
  expect(await list.states()).toEqual(['SENT_BACK']);
  const again = await forItem();
  expect(await list.states()).toEqual(['PROVIDED']);
  await admin.mutate('fileUpdate', { id: again, clientId: other.id });
  expect(await list.states()).toEqual(['SENT_BACK']);
  const stale = await admin.mutate('fileSendBack', { id: again, clientId: client.id, note: 'For the first' });
  expect(stale.userErrors).toMatchObject([{ code: 'EDIT_CONFLICT' }]);

  await admin.mutate('clientHoldPlace', { clientId: client.id, reason: 'An audit' });
  expect((await admin.mutate('fileUpdate', { id: clear, clientId: other.id })).userErrors).toMatchObject([
    { code: 'FILE_KEPT' },
  ]);
});

test('what is new comes once to each colleague, in folders by client and year, and can be had again', async () => {
  const [colleague, first, second] = [
    await app.staff('LIMITED'),
    await app.client({ lastName: 'First' }),
    await app.client({ lastName: 'Second' }),
  ];
  const names = async (query = '') =>
    (await unzip(await colleague.fetch(`/files/new.zip${query}`))).map(([name]) => name);
  const counted = (count: number) =>
    waitFor(
      'the count',
      async () => (await colleague.query('{ filesToDownload { count } }')).filesToDownload.count === count,
    );
  await upload(first, { taxYear: 2025 });
  await upload(second);
  await admin.mutate('clientAssign', { clientId: first.id, staffId: colleague.id });
  await colleague.fetch('/files/new.zip', { method: 'HEAD' });
  expect(await names()).toEqual(['Sample First/2025/statement.pdf']);
  await counted(0);
  await admin.mutate('clientAssign', { clientId: second.id, staffId: colleague.id });
  expect(await names()).toEqual(['Sample Second/No year/statement.pdf']);
  await counted(0);
  expect([(await colleague.fetch('/files/new.zip')).status, await names('?again')]).toEqual([
    404,
    ['Sample Second/No year/statement.pdf'],
  ]);
});

test('one PDF has a bookmark for each file, and a page for what it cannot hold; a TIFF and a bank file have previews', async () => {
  const client = await app.client();
  const tiff = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'grey' } })
    .tiff()
    .toBuffer();
  await upload(client, { name: 'a.pdf', taxYear: 2025 }, readablePdf('One', 'Two'));
  const picture = await upload(client, { name: 'b.tif', taxYear: 2025 }, tiff);
  const bank = await upload(client, { name: 'c 陳.qbo' }, Buffer.from('OFXHEADER:100\n<NAME>Café'));
  await upload(client, { name: 'd.pdf' });
  const bytes = new Uint8Array(await (await admin.fetch(`/files/binder.pdf?client=${client.id}`)).arrayBuffer());
  const { pages, text, bookmarks } = await readPdf(bytes);
  expect([pages, text]).toEqual([5, expect.stringMatching(/One.*Two.*Café.*Not included: d.pdf It is damaged/)]);
  expect(bookmarks).toEqual(['2025 1', 'a.pdf 1', 'b.tif 3', 'No year 4', 'c 陳.qbo 4', 'Not included: d.pdf 5']);

  const shown = await client.fetch(`/files/${picture}/view`);
  expect(await sharp(await shown.arrayBuffer()).metadata()).toMatchObject({ format: 'webp', width: 60 });
  expect(await (await client.fetch(`/files/${bank}/view`)).text()).toContain('<NAME>Café');
});

test('archives and exports are limited, and a single file still comes', async () => {
  const client = await app.client();
  const id = await upload(client);
  const statuses = await Promise.all(
    Array.from({ length: 61 }, async () => (await client.fetch('/files/archive.zip')).status),
  );
  expect(statuses.filter((status) => status === 429)).toHaveLength(1);
  expect((await client.fetch(`/exports/client.zip?client=${client.id}`, { method: 'HEAD' })).status).toBe(429);
  expect((await client.fetch(`/files/${id}`)).status).toBe(200);
});

test('content under a missing or wrong extension gets the right one, and an owner can add kinds but no programs', async () => {
  const client = await app.client();
  const batchId = 'one-batch';
  const outcome = async (name: string, bytes = pdfBytes()) => {
    const { file, userErrors } = await client.upload(bytes, { name, batchId });
    return file?.name ?? userErrors[0].message;
  };
  expect([await outcome('T4 2026'), await outcome('T4.2026'), await outcome('T4.jpg')]).toEqual([
    'T4 2026.pdf',
    'T4.2026.pdf',
    'T4.pdf',
  ]);
  const books = Buffer.alloc(500, 1);
  expect(await outcome('books.qbb', books)).toMatch(
    /^File type "qbb" is not allowed. Please upload PDF.*TIFF files are also accepted. "books.qbb"/,
  );
  expect((await admin.mutate('firmUpdate', { extraExtensions: 'qbb, .EXE' })).userErrors).toMatchObject([
    { field: 'extraExtensions' },
  ]);
  await admin.mutate('firmUpdate', { extraExtensions: '*.QBB sai' });
  expect(await outcome('books.qbb', books)).toBe('books.qbb');
  expect(await outcome('run.qbb', Buffer.from('MZ\0\0\0\0'))).toContain('it is a program');
  await admin.mutate('firmUpdate', { extraExtensions: '' });
});

test('a file that the scanner holds reopens its item, and answers it again if it is released', async () => {
  const client = await app.client();
  const list = await checklist(admin, client.id, 'T4');
  const id = await upload(client, { requestItemId: list.ids[0] });
  const { quarantine } = app.server.services;
  await quarantine.settle({ id }, { verdict: 'infected', finding: 'Sample.Virus' });
  expect(await list.states()).toEqual(['NEEDED']);
  await app.sql('update client_file set scan_verdict = null where id = $1', [id]);
  await quarantine.settle({ id }, { verdict: 'clean' });
  expect(await list.states()).toEqual(['PROVIDED']);
});
