import { beforeAll, expect, test } from 'vitest';
import { ReaderStoppedError, runReader } from '../../server/src/modules/documents/reading/run-reader';
import type { ApiClient } from '../support/api-client';
import { allRows } from '../support/backups';
import { checklist, fileOf, found, YEAR } from '../support/filed';
import { addFamily } from '../support/households';
import { readPdf } from '../support/invoices';
import { requestsOf } from '../support/requests';
import { startYear } from '../support/returns';
import { pdfBytes, sha256 } from '../support/sample-files';
import { seededRandom } from '../support/seeded-random';
import { paperPdf, type SampleSlip, slipsPdf } from '../support/slips/layouts';
import { photoOf } from '../support/slips/photo';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp({ READ_DOCUMENTS: 'true', RATE_LIMIT_SCALE: '10' });
let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const whenRead = (person: ApiClient, id: string) =>
  waitFor('the reading', () => fileOf(person, id).then((file) => file.slips && file), 80_000);

async function send(person: ApiClient, bytes: Buffer | Promise<Buffer>, details: object = {}) {
  return whenRead(person, (await person.upload(await bytes, { name: 'IMG_0001.pdf', ...details })).file.id);
}

const slip = (details: Partial<SampleSlip> = {}) => ({ kind: 'T4', taxYear: YEAR, ...details });
const ann = () => app.client({ firstName: 'Ann', lastName: 'Sample' });

test('a poor photo is named, filed and offered to its item, and keeps its bytes and its first name', async () => {
  const client = await ann();
  const list = await checklist(admin, client.id, 'Medical expenses', 'Employment slips (T4)');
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
  const list = await checklist(admin, client.id, 'T5', 'RRSP receipts', 'Last year’s notice of assessment', 'T3');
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

test('next year asks for this year’s slip by its issuer, which then ticks it off, and a notice marks a return assessed', async () => {
  const client = await ann();
  await admin.mutate('clientUpdate', { id: client.id, tags: ['Rolled'] });
  const { returnId: id } = await admin.mutate(
    'returnCreate',
    { clientId: client.id, kind: 'T1', taxYear: YEAR - 1 },
    'returnId',
  );
  await admin.mutate('returnMove', { returns: [{ id }], stage: 'FILED' });
  await send(
    client,
    slipsPdf([slip({ taxYear: YEAR - 1 }), slip({ kind: 'Notice of assessment', taxYear: YEAR - 1 })]),
  );
  await startYear(admin, { taxYear: YEAR, tag: 'Rolled', checklists: 'NOW' });
  await send(client, slipsPdf([slip()]));
  const [{ items }] = await requestsOf(client);
  expect(items.filter(({ state }) => state === 'PROVIDED')).toMatchObject([{ label: 'T4 from Sample Potash Ltd.' }]);
  expect((await admin.query(`{ taxReturn(id: "${id}") { stage } }`)).taxReturn.stage).toBe('ASSESSED');
});

test('a spouse’s slip is pointed out and stays, until someone who acts for both moves it', async () => {
  const [client, other] = [await ann(), await app.client()];
  const { spouse } = await addFamily(admin, client);
  await admin.mutate('clientAccessGrant', { clientId: client.id, email: other.email });
  const [hers, his] = [await checklist(admin, client.id, 'T4'), await checklist(admin, spouse, 'T4')];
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
  const list = await checklist(admin, client.id, 'T4');
  // In spring, a checklist that names this year takes last year's slips too.
  const old = await slipsPdf([slip({ taxYear: YEAR - 2 })]);
  const file = await send(client, old);
  expect(file).toMatchObject({
    taxYear: YEAR - 2,
    doubt: { message: `This T4 seems to be for ${YEAR - 2}, and not for ${YEAR}.` },
  });
  expect((await send(client, old, { taxYear: YEAR - 2 })).doubt).toBeNull();
  expect(await list.states()).toEqual(['NEEDED']);
  await client.mutate('fileDoubtAnswer', { id: file.id });
  expect((await fileOf(client, file.id)).doubt).toBeNull();
});

test('staff’s scan in another person’s name is pointed out to staff alone', async () => {
  const client = await ann();
  const file = await send(admin, slipsPdf([slip({ recipient: 'Bo Example' })]), {
    clientId: client.id,
    name: 'Her slip.pdf',
  });
  expect([file.name, file.doubt.message, (await fileOf(client, file.id)).doubt]).toEqual([
    'Her slip.pdf',
    expect.stringContaining('Bo Example'),
    null,
  ]);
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
  const { auditEvents } = await admin.query(`{ auditEvents(filter: { fileId: "${id}" }) { nodes { action detail } } }`);
  expect(auditEvents.nodes[0]).toEqual({
    action: 'FILE_DELETED',
    detail: expect.stringContaining('Reason: A stranger’s slip'),
  });
});

test('a damaged PDF is kept and both sides are told; a password makes an open copy; a mere restriction is no problem', async () => {
  const client = await app.client({ firstName: 'Ann', lastName: 'Locked' });
  const list = await checklist(admin, client.id, 'T4');
  const pdf = (options: object) =>
    slipsPdf([slip({ recipient: 'Ann Locked' })], 'listed', { pdfVersion: '1.7', ...options });
  const cut = (await pdf({})).subarray(0, 900);
  const damaged = await send(client, cut);
  expect([damaged.problem, await client.download(damaged.id)]).toEqual(['DAMAGED', cut]);
  await app.mailbox.waitFor(client.email, /Please check a file/);
  expect((await client.query('{ files(filter: { troubled: true }) { nodes { id } } }')).files.nodes).toEqual([
    { id: damaged.id },
  ]);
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
