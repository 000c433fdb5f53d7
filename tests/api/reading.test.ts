import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { ReaderStoppedError, runReader } from '../../server/src/modules/documents/reading/run-reader';
import { type ApiClient, describeUpload } from '../support/api-client';
import { allRows } from '../support/backups';
import { addFamily } from '../support/households';
import { readPdf } from '../support/invoices';
import { dueIn, sendRequest } from '../support/requests';
import { pdfBytes, readablePdf, sha256 } from '../support/sample-files';
import { seededRandom } from '../support/seeded-random';
import { paperPdf, type SampleSlip, slipsPdf } from '../support/slips/layouts';
import { photoOf } from '../support/slips/photo';
import { useTestApp } from '../support/test-app';
import { unzip } from '../support/unzip';
import { waitFor } from '../support/wait';

const app = useTestApp({ READ_DOCUMENTS: 'true', RATE_LIMIT_SCALE: '10' });
let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const YEAR = new Date().getFullYear();
const FILE = `id clientId name originalName category taxYear notes problem readState isGuessed hasOpenCopy reviewedAt sentBackAt
  slips { kind taxYear issuer recipient } guesses { kind } doubt { message belongsTo { id } }`;

const fileOf = async (person: ApiClient, id: string) => (await person.query(`{ file(id: "${id}") { ${FILE} } }`)).file;

const whenRead = (person: ApiClient, id: string) =>
  waitFor('the reading', () => fileOf(person, id).then((file) => file.slips && file), 80_000);

async function send(person: ApiClient, bytes: Buffer | Promise<Buffer>, details: object = {}) {
  return whenRead(person, (await person.upload(await bytes, { name: 'IMG_0001.pdf', ...details })).file.id);
}

const slip = (details: Partial<SampleSlip> = {}) => ({ kind: 'T4', taxYear: YEAR, ...details });
const ann = () => app.client({ firstName: 'Ann', lastName: 'Sample' });

async function checklist(clientId: string, ...labels: string[]) {
  await sendRequest(admin, [clientId], {
    title: `${YEAR} return`,
    dueOn: dueIn(90),
    items: labels.map((label) => ({ label })),
  });
  const query = `{ requests(filter: { clientId: "${clientId}" }) { nodes { items { id state acceptedAs files { id } } } } }`;
  const items = async (person = admin) => (await person.query(query)).requests.nodes[0].items;
  return {
    items,
    ids: (await items()).map(({ id }) => id),
    states: async () => (await items()).map(({ state }) => state),
  };
}

const found = async (person: ApiClient, search: string) =>
  (await person.query(`{ files(filter: { search: "${search}" }) { nodes { id } } }`)).files.nodes.map(({ id }) => id);

describe('reading on arrival', () => {
  test('a poor photo is named, filed and offered to its item, and keeps its bytes and its first name', async () => {
    const client = await ann();
    const list = await checklist(client.id, 'Medical expenses', 'Employment slips (T4)');
    const photo = await photoOf(await slipsPdf([slip()]), seededRandom(3));
    const file = await send(client, photo, { name: 'IMG_0001.jpg' });
    expect(file).toMatchObject({
      name: `${YEAR} T4 – Sample Potash Ltd.jpg`,
      originalName: 'IMG_0001.jpg',
      taxYear: YEAR,
      category: 'TAX_DOCUMENTS',
      isGuessed: true,
      doubt: null,
      slips: [{ kind: 'T4', taxYear: YEAR, issuer: 'Sample Potash Ltd.', recipient: 'Ann Sample' }],
    });
    expect(await list.states()).toEqual(['NEEDED', 'PROVIDED']);
    expect(sha256(await client.download(file.id))).toBe(sha256(photo));

    await admin.mutate('fileUpdate', { id: file.id, accept: true });
    expect(await list.states()).toEqual(['NEEDED', 'ACCEPTED']);
    expect(await fileOf(client, file.id)).toMatchObject({ isGuessed: false, reviewedAt: expect.any(String) });
  });

  test('one PDF of several slips answers each item, and its going reopens them', async () => {
    const client = await ann();
    const list = await checklist(client.id, 'T5', 'RRSP receipts', 'Last year’s notice of assessment', 'T3');
    const slips = [
      slip({ kind: 'T5' }),
      slip({ kind: 'RRSP receipt' }),
      slip({ kind: 'Notice of assessment', taxYear: YEAR - 1 }),
    ];
    const { id } = await send(client, slipsPdf(slips));
    expect(await list.states()).toEqual(['PROVIDED', 'PROVIDED', 'PROVIDED', 'NEEDED']);
    await client.mutate('fileWithdraw', { id });
    expect(await list.states()).toEqual(['NEEDED', 'NEEDED', 'NEEDED', 'NEEDED']);
  });

  test('a spouse’s slip is pointed out and stays, until someone who acts for both moves it', async () => {
    const [client, other] = [await ann(), await app.client()];
    const { spouse } = await addFamily(admin, client);
    await admin.mutate('clientAccessGrant', { clientId: client.id, email: other.email });
    const [hers, his] = [await checklist(client.id, 'T4'), await checklist(spouse, 'T4')];
    const file = await send(client, slipsPdf([slip({ recipient: 'Bo Sample' })]), { notes: 'Private to Ann' });
    const message = 'This T4 seems to be made out to Bo Sample.';
    expect(file).toMatchObject({ clientId: client.id, doubt: { message, belongsTo: { id: spouse } } });
    expect([await hers.states(), await his.states()]).toEqual([['NEEDED'], ['NEEDED']]);
    expect((await app.mailbox.waitFor(client.email, /Please check a file/)).text).toContain('IMG_0001.pdf');

    expect((await fileOf(other, file.id)).doubt).toEqual({ message, belongsTo: null });
    const move = { id: file.id, clientId: spouse };
    expect((await other.mutate('fileDoubtAnswer', move)).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
    await client.mutate('fileDoubtAnswer', move);
    expect(await fileOf(client, file.id)).toMatchObject({ clientId: spouse, doubt: null, notes: null });
    expect([await hers.states(), await his.states(), await fileOf(other, file.id)]).toEqual([
      ['NEEDED'],
      ['PROVIDED'],
      null,
    ]);
  });

  test('another year’s slip is pointed out, unless its sender said that year', async () => {
    const client = await ann();
    const list = await checklist(client.id, 'T4');
    const old = await slipsPdf([slip({ taxYear: YEAR - 1 })]);
    const file = await send(client, old);
    expect(file).toMatchObject({
      taxYear: YEAR - 1,
      doubt: { message: `This T4 seems to be for ${YEAR - 1}, and not for ${YEAR}.` },
    });
    expect((await send(client, old, { taxYear: YEAR - 1 })).doubt).toBeNull();
    expect(await list.states()).toEqual(['NEEDED']);
    await client.mutate('fileDoubtAnswer', { id: file.id });
    expect((await fileOf(client, file.id)).doubt).toBeNull();
  });

  test('an unsure reading says so and changes nothing', async () => {
    const noYear = paperPdf(
      'T4 Statement of Remuneration Paid|Employment income  {amount}|EI insurable earnings  {amount}',
    );
    expect(await send(await ann(), noYear)).toMatchObject({
      name: 'IMG_0001.pdf',
      taxYear: null,
      category: 'GENERAL',
      slips: [],
      guesses: [{ kind: 'T4' }],
    });
  });

  test('staff in scope search inside, the database shows no word of it, and it goes with the document', async () => {
    const [client, limited] = [await app.client({ firstName: 'Ann', lastName: 'Pelican' }), await app.staff('LIMITED')];
    const { id } = await send(client, slipsPdf([slip({ recipient: 'Ann Quillwort', french: true })]));
    const note = await send(client, Buffer.from('Sold the wheelbarrows. SIN 046 454 286'), { name: 'note.txt' });
    expect([await found(admin, 'quillwort REMUNERATION'), await found(admin, 'wheelbarrow pelican')]).toEqual([
      [id],
      [note.id],
    ]);
    for (const hidden of [
      found(limited, 'quillwort'),
      found(client, 'quillwort'),
      found(admin, '046454286'),
      found(admin, 'wheelbarrow 454'),
    ]) {
      expect(await hidden).toEqual([]);
    }
    expect(JSON.stringify(await allRows(app.server.platform.db))).not.toMatch(/quillwort|wheelbarrow|046.?454.?286/i);

    await admin.mutate('fileDelete', { id, reason: 'A stranger’s slip' });
    expect(await app.sql('select reading, words, name from client_file where id = $1', [id])).toEqual([
      { reading: null, words: null, name: 'IMG_0001.pdf' },
    ]);
    const { auditEvents } = await admin.query(
      `{ auditEvents(filter: { fileId: "${id}" }) { nodes { action detail } } }`,
    );
    expect(auditEvents.nodes[0]).toEqual({
      action: 'FILE_DELETED',
      detail: expect.stringContaining('Reason: A stranger’s slip'),
    });
  });

  test('a damaged PDF is kept and both sides are told; a password makes an open copy; a mere restriction is no problem', async () => {
    const client = await app.client({ firstName: 'Ann', lastName: 'Locked' });
    const list = await checklist(client.id, 'T4');
    const pdf = (options: object) =>
      slipsPdf([slip({ recipient: 'Ann Locked' })], 'listed', { pdfVersion: '1.7', ...options });
    const cut = (await pdf({})).subarray(0, 900);
    const damaged = await send(client, cut);
    expect([damaged.problem, await client.download(damaged.id)]).toEqual(['DAMAGED', cut]);
    await app.mailbox.waitFor(client.email, /Please check a file/);
    await app.mailbox.waitFor(admin.email, /We cannot open a file from Ann Locked/);

    const original = await pdf({ userPassword: 'harvest moon' });
    const locked = await send(client, original, { requestItemId: list.ids[0] });
    expect(locked.problem).toBe('PASSWORD');
    const unlock = (password: string) => client.mutate('fileUnlock', { id: locked.id, password }, 'file { id }');
    expect((await unlock('wrong')).userErrors).toMatchObject([{ code: 'WRONG_PASSWORD' }]);
    const { file: copy } = await unlock('harvest moon');
    expect((await unlock('harvest moon')).file).toEqual(copy);
    expect(await whenRead(client, copy.id)).toMatchObject({ problem: null, slips: [{ kind: 'T4' }] });
    expect((await readPdf(await client.download(copy.id))).text).toContain('Remuneration');
    expect([(await list.items())[0].files, await client.download(locked.id)]).toEqual([[copy], original]);
    expect(JSON.stringify([await allRows(app.server.platform.db), app.logged])).not.toContain('harvest moon');

    expect((await send(client, pdf({ ownerPassword: 'only to edit' }))).problem).toBeNull();
  });

  test('a reader that passes a limit is stopped', async () => {
    const task = { do: 'read', bytes: await slipsPdf([slip()]), mediaType: 'application/pdf', thisYear: YEAR } as const;
    for (const limits of [{ memoryBytes: 1 }, { cpuSeconds: 0 }, { wallSeconds: 0.01 }]) {
      await expect(runReader(task, { limits })).rejects.toBeInstanceOf(ReaderStoppedError);
    }
  });

  test('a file that cannot be read fails alone, and files from before are read without a mail', async () => {
    await app.restart({ READ_DOCUMENTS: 'false' });
    const client = await ann();
    const upload = async (bytes: Buffer, name: string) => (await client.upload(bytes, { name })).file.id;
    const pdf = await slipsPdf([slip()]);
    const [named, damaged, lost] = [
      await upload(pdf, 'My slip.pdf'),
      await upload(pdfBytes(), 'a.pdf'),
      await upload(pdf, 'b.pdf'),
    ];
    expect(await fileOf(client, named)).toMatchObject({ slips: null, readState: 'OFF' });
    await app.sql(
      "update client_file set received_at = received_at - interval '60 days', announced_at = now() where owner_id = $1",
      [client.id],
    );
    await app.sql('update client_file set reviewed_at = now() where id = $1', [named]);
    await app.server.platform.storage.removeFolder(lost);
    await app.restart();
    admin = await app.admin();
    expect(await whenRead(admin, lost)).toMatchObject({ readState: 'FAILED', problem: null });
    expect(await whenRead(admin, named)).toMatchObject({
      name: 'My slip.pdf',
      taxYear: YEAR,
      category: 'TAX_DOCUMENTS',
    });
    expect((await whenRead(admin, damaged)).problem).toBe('DAMAGED');
    expect(await app.sql('select from mail where recipient = $1', [client.email])).toEqual([]);
  });
});

describe('staff’s side', () => {
  beforeAll(async () => {
    await app.restart({ READ_DOCUMENTS: 'false', RATE_LIMIT_SCALE: '1' });
    admin = await app.admin();
  });
  const upload = async (person: ApiClient, details: object = {}, bytes = pdfBytes()) =>
    (await person.upload(bytes, details)).file.id;

  test('a rename keeps the extension, is logged, and does not replace a colleague’s unseen', async () => {
    const id = await upload(await ann());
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
    expect(await app.sql("select from audit_event where file_id = $1 and action = 'FILE_CHANGED'", [id])).toHaveLength(
      2,
    );
  });

  test('a moved file leaves its first client, whose device is told that it arrived', async () => {
    const [from, to, limited] = [await ann(), await ann(), await app.staff('LIMITED')];
    const list = await checklist(from.id, 'Receipts');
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
    const client = await ann();
    const list = await checklist(client.id, 'Lease');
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

  test('staff’s scan answers its item with no mail, and paper, no need and does-not-apply each keep their word', async () => {
    const client = await ann();
    const list = await checklist(client.id, 'Scanned', 'Paper', 'Not needed', 'Skipped');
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
    const client = await ann();
    const list = await checklist(client.id, 'T4', 'T5');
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
    const client = await ann();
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
    const client = await ann();
    const id = await upload(client);
    const statuses = await Promise.all(
      Array.from({ length: 61 }, async () => (await client.fetch('/files/archive.zip')).status),
    );
    expect(statuses.filter((status) => status === 429)).toHaveLength(1);
    expect((await client.fetch(`/exports/client.zip?client=${client.id}`, { method: 'HEAD' })).status).toBe(429);
    expect((await client.fetch(`/files/${id}`)).status).toBe(200);
  });

  test('content under a missing or wrong extension gets the right one, and an owner can add kinds but no programs', async () => {
    const client = await ann();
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
});
