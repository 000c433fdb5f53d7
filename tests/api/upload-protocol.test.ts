import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY_MS, MIB, MINUTE_MS } from '#common/limits';
import { runTimedTasks } from '../../server/src/timed-tasks';
import { type ApiClient, describeUpload, FILE_UPLOAD } from '../support/api-client';
import { windowsProgram } from '../support/ordinary-files';
import { beginChunk } from '../support/partial-request';
import { pdfBytes } from '../support/sample-files';
import { objectsOf } from '../support/stored-files';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();

const used = async (client: ApiClient) => (await client.query('{ storage { usedBytes } }')).storage.usedBytes;
const count = async (client: ApiClient) => (await client.query('{ files { totalCount } }')).files.totalCount;
const idOf = async ({ uploadId }) =>
  (await app.sql('select id from client_file where upload_id = $1', [uploadId]))[0]?.id;
const objects = (id: string) => objectsOf(app.data.env.DATA_DIR, id);
const objectsReach = (details, wanted: number) =>
  waitFor(`${wanted} objects`, () => idOf(details).then((id) => id && objects(id).length === wanted && id));
const notices = (name: string) => app.sql('select subject, body from mail where subject like $1', [`%from %${name}`]);
const tidy = () => runTimedTasks(app.server);

/** A client whose 3000-byte upload has its first 1000 bytes acknowledged. */
async function begun(extra: object = {}) {
  const client = await app.client();
  const bytes = pdfBytes(3000);
  const details = describeUpload(bytes, extra);
  expect(await client.sendChunk(details, 0, bytes.subarray(0, 1000))).toMatchObject({
    receivedBytes: 1000,
    file: null,
  });
  return { client, bytes, details, id: await idOf(details) };
}

test('a file sent in chunks reaches the admin with the same bytes, and staff are told', async () => {
  const client = await app.client({ lastName: 'Chunks' });
  const bytes = pdfBytes(700_000);
  const { file } = await client.upload(bytes, { batchSize: 1 }, 300_000);

  const admin = await app.admin();
  expect((await admin.query('{ files { nodes { id } } }')).files.nodes).toContainEqual({ id: file.id });
  expect((await admin.download(file.id)).equals(bytes)).toBe(true);
  expect((await app.mailbox.waitFor(admin.email, /Chunks/)).subject).toBe('1 new file from Sample Chunks');
});

test('a chunk at the wrong offset changes nothing, and says where to resume', async () => {
  const { client, bytes, details } = await begun();
  expect((await client.sendChunk(describeUpload(bytes), 1000, bytes.subarray(1000))).receivedBytes).toBe(0);
  expect((await client.sendChunk(details, 0, bytes.subarray(0, 2000))).receivedBytes).toBe(1000);
  expect((await client.sendChunk(details, 2000, bytes.subarray(2000))).receivedBytes).toBe(1000);
  expect([await used(client), await count(client)]).toEqual([3000, 0]);
  const { file } = await client.sendChunk(details, 1000, bytes.subarray(1000));
  expect(await client.download(file.id)).toEqual(bytes);
});

test.each([
  ['UPLOAD_CHANGED', { size: 3001 }, 1000],
  ['UPLOAD_CHANGED', { sha256: 'a'.repeat(64) }, 1000],
  ['SIZE_MISMATCH', {}, 2001],
  ['CHUNK_EMPTY', {}, 0],
])('%s %o refuses the chunk and keeps what was acknowledged', async (code, change, length) => {
  const { client, bytes, details, id } = await begun();
  const { userErrors } = await client.sendChunk({ ...details, ...change }, 1000, Buffer.alloc(length));
  expect(userErrors).toMatchObject([{ code }]);
  expect(objects(id)).toHaveLength(1);
  expect((await client.sendChunk(details, 1000, bytes.subarray(1000))).file.id).toBe(id);
});

test.each([8 * MIB + 1, 12 * MIB])('a chunk of %i bytes is too large', async (length) => {
  const client = await app.client();
  const { userErrors } = await client.upload(pdfBytes(13 * MIB), {}, length);
  expect(userErrors).toMatchObject([{ code: 'CHUNK_TOO_LARGE' }]);
  expect(await used(client)).toBe(0);
});

test("an upload id is its owner's: the same one from someone else is another upload", async () => {
  const { client, bytes, details, id } = await begun();
  const other = await app.client();
  expect((await other.sendChunk(details, 1000, bytes.subarray(1000))).receivedBytes).toBe(0);
  await other.mutate('fileUploadCancel', { uploadId: details.uploadId });
  expect((await client.sendChunk(details, 1000, bytes.subarray(1000))).file.id).toBe(id);
  expect(await other.sendChunk(details, 0, bytes.subarray(0, 1))).toMatchObject({ receivedBytes: 1, file: null });
});

test('a multipart request needs a session and the preflight header', async () => {
  const input = { ...describeUpload(pdfBytes()), offset: 0 };
  expect((await app.visitor().multipart(FILE_UPLOAD, input, pdfBytes(4 * MIB))).status).toBe(401);
  const admin = await app.admin();
  expect((await admin.fetch('/graphql', { method: 'POST', body: new FormData() })).status).toBe(400);
  const headers = { 'apollo-require-preflight': 'true' };
  expect((await admin.fetch('/graphql', { method: 'POST', headers, body: new FormData() })).status).toBe(400);
});

test('a connection cut mid-chunk costs only that chunk', async () => {
  const client = await app.client();
  const bytes = pdfBytes(3 * MIB);
  const details = describeUpload(bytes);
  await client.sendChunk(details, 0, bytes.subarray(0, MIB));
  const request = await beginChunk(client, details, MIB, bytes.subarray(MIB));
  await objectsReach(details, 2);
  request.cut();
  await objectsReach(details, 1);
  const { file } = await client.sendChunk(details, MIB, bytes.subarray(MIB));
  expect((await client.download(file.id)).equals(bytes)).toBe(true);
});

test('a stalled request does not hold up its own retry, and changes nothing when it wakes', async () => {
  const client = await app.client();
  const bytes = pdfBytes(MIB);
  const details = describeUpload(bytes);
  const stalled = await beginChunk(client, details, 0, bytes);
  await objectsReach(details, 1);
  const { file } = await client.sendChunk(details, 0, bytes);
  expect(await stalled.finish()).toEqual({ receivedBytes: MIB, file, userErrors: [] });
  expect(objects(file.id)).toHaveLength(1);
  expect((await client.download(file.id)).equals(bytes)).toBe(true);
});

test('a lost final reply makes no second file, notice or audit event', async () => {
  const client = await app.client({ lastName: 'Unheard' });
  const bytes = pdfBytes(3000);
  const details = describeUpload(bytes, { batchSize: 1 });
  await client.sendChunk(details, 0, bytes.subarray(0, 1000));
  await (await beginChunk(client, details, 1000, bytes.subarray(1000))).finishUnheard();
  const { file } = await client.sendChunk(details, 1000, bytes.subarray(1000));
  for (const offset of [1000, 0]) {
    expect(await client.sendChunk(details, offset, bytes.subarray(offset))).toMatchObject({
      receivedBytes: 3000,
      file,
    });
  }
  expect([await count(client), await used(client)]).toEqual([1, 3000]);
  expect(await notices('Unheard')).toHaveLength(1);
  expect(await app.sql('select from audit_event where file_id = $1', [file.id])).toHaveLength(1);
});

test('two tabs that send the same file at once make one file', async () => {
  const client = await app.client();
  const bytes = pdfBytes(900_000);
  const ids = { uploadId: randomUUID(), batchId: randomUUID() };
  const sent = await Promise.all([250_000, 300_000, 900_000, 900_000].map((size) => client.upload(bytes, ids, size)));
  expect(sent).toEqual(Array(4).fill({ receivedBytes: 900_000, file: sent[0].file, userErrors: [] }));
  expect([await count(client), await used(client)]).toEqual([1, 900_000]);
  expect((await client.download(sent[0].file.id)).equals(bytes)).toBe(true);
});

test.each([
  ['lost from the disk', (path: string) => rmSync(path)],
  ['altered on the disk', (path: string) => writeFileSync(path, readFileSync(path).fill(0, 500, 520))],
])('a part that was %s after it was read back gets no receipt, and the file can start again', async (_, damage) => {
  const { client, bytes, details, id } = await begun();
  // The reply to the second chunk comes after the first has been read back.
  await client.sendChunk(details, 1000, bytes.subarray(1000, 2000));
  damage(objects(id)[0]!);
  const refused = await client.sendChunk(details, 2000, bytes.subarray(2000));
  expect(refused).toMatchObject({ receivedBytes: 0, file: null, userErrors: [{ code: 'HASH_MISMATCH' }] });
  expect(await client.download((await client.upload(bytes, details)).file.id)).toEqual(bytes);
});

test('cancelling frees the room, even mid-chunk, but cannot undo an arrival', async () => {
  const client = await app.client();
  const bytes = pdfBytes(MIB);
  const details = describeUpload(bytes);
  const cancel = () => client.mutate('fileUploadCancel', { uploadId: details.uploadId }, 'file { id }');
  const request = await beginChunk(client, details, 0, bytes);
  const id = await objectsReach(details, 1);
  expect(await cancel()).toEqual({ file: null, userErrors: [] });
  expect(await request.finish()).toEqual({ receivedBytes: 0, file: null, userErrors: [] });
  expect([await used(client), objects(id)]).toEqual([0, []]);

  const { file } = await client.upload(bytes, details);
  expect((await cancel()).file.id).toBe(file.id);
  expect(await count(client)).toBe(1);
});

test('a withdrawn file is erased, and a late retry does not bring it back', async () => {
  const { client, bytes, details, id } = await begun();
  expect((await client.mutate('fileWithdraw', { id })).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
  await client.sendChunk(details, 1000, bytes.subarray(1000));
  for (const _click of [1, 2]) expect((await client.mutate('fileWithdraw', { id })).userErrors).toEqual([]);
  expect((await client.sendChunk(details, 0, bytes)).userErrors).toMatchObject([{ code: 'FILE_WITHDRAWN' }]);
  expect([await count(client), await used(client), objects(id)]).toEqual([0, 0, []]);
  expect((await (await app.admin()).fetch(`/files/${id}`)).status).toBe(404);
  expect(await app.sql('select from blob where id = $1', [id])).toEqual([]);
});

test('a batch gets one notice, when its last file arrives', async () => {
  const client = await app.client({ lastName: 'Batch' });
  const batch = { batchId: randomUUID(), batchSize: 4, category: 'RECEIPTS', notes: 'For June', taxYear: 2025 };
  await client.upload(pdfBytes(2048), { ...batch, name: 'first.pdf' });
  expect(await notices('Batch')).toEqual([]);
  await Promise.all([2, 3, 4].map(() => client.upload(pdfBytes(), batch)));
  expect(await notices('Batch')).toMatchObject([{ subject: '4 new files from Sample Batch' }]);
  const { text } = await app.mailbox.waitFor('admin@example.com', /Batch/);
  expect(text).toContain('- first.pdf: 2.00 KB\n  Receipts, 2025');
  expect(text?.match(/Notes: For June/g)).toHaveLength(1);
});

test('a batch that never finishes is announced after a quiet spell, and a straggler on its own', async () => {
  const client = await app.client({ lastName: 'Quiet' });
  const batch = { batchId: randomUUID(), batchSize: 3 };
  await client.upload(pdfBytes(), batch);
  await client.upload(windowsProgram(), batch);
  app.advance(9 * MINUTE_MS);
  await tidy();
  expect(await notices('Quiet')).toEqual([]);
  app.advance(MINUTE_MS);
  await Promise.all([tidy(), tidy()]);
  expect(await notices('Quiet')).toMatchObject([{ body: expect.stringContaining('2 more files in this batch') }]);

  await client.upload(pdfBytes(), { ...batch, name: 'straggler.pdf' });
  await client.upload(pdfBytes(), { name: 'no batch size.pdf' });
  app.advance(10 * MINUTE_MS);
  await tidy();
  expect(await notices('Quiet')).toMatchObject(Array(3).fill({ subject: '1 new file from Sample Quiet' }));
});

test('the five-minute cleanup frees an upload idle for seven days, and nothing else', async () => {
  expect(await app.sql("select cron from pgboss.schedule where name = 'cleanup'")).toEqual([{ cron: '*/5 * * * *' }]);
  const { client, bytes, details, id } = await begun();
  const { file } = await client.upload(pdfBytes(500));
  app.advance(6 * DAY_MS);
  await (await client.signIn()).sendChunk(details, 1000, bytes.subarray(1000, 2000));
  app.advance(7 * DAY_MS - MINUTE_MS);
  await tidy();
  expect([await used(await client.signIn()), objects(id).length]).toEqual([3500, 2]);

  app.advance(MINUTE_MS);
  await tidy();
  expect([await used(client), objects(id).length]).toEqual([500, 0]);
  expect((await client.sendChunk(details, 2000, bytes.subarray(2000))).receivedBytes).toBe(0);
  expect(await client.download(file.id)).toHaveLength(500);
  const events = await app.sql('select action, actor_id from audit_event where file_id = $1', [id]);
  expect(events).toEqual([{ action: 'UPLOAD_ABANDONED', actor_id: null }]);
});
