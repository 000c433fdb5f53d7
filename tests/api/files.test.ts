import { randomBytes, randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import contentDisposition from 'content-disposition';
import { describe, expect, test } from 'vitest';
import { type ApiClient, describeUpload } from '../support/api-client';
import { ordinaryFiles, ordinaryNames } from '../support/ordinary-files';
import { pdfBytes } from '../support/sample-files';
import { objectsOf } from '../support/stored-files';
import { useTestApp } from '../support/test-app';
import { unzip } from '../support/unzip';

const app = useTestApp();

const FILES = `query ($filter: FileFilter, $first: Int, $after: String) {
  files(filter: $filter, first: $first, after: $after) { nodes { id name } pageInfo { hasNextPage endCursor } totalCount } }`;

const names = async (person: ApiClient, filter: object) =>
  (await person.query(FILES, { filter })).files.nodes.map((file) => file.name).toSorted();

/** Uploads a file for each set of details, as one batch. */
async function send(client: ApiClient, ...list: object[]) {
  const batchId = randomUUID();
  const sent = [];
  for (const details of list) {
    const bytes = pdfBytes();
    sent.push({ ...(await client.upload(bytes, { batchId, ...details })).file, bytes });
  }
  return sent;
}

test('every kind of ordinary file comes back whole, with the type that its content shows', async () => {
  const client = await app.client();
  const batchId = randomUUID();
  for (const [name, bytes, mediaType] of await ordinaryFiles()) {
    const { file, userErrors } = await client.upload(bytes, { name, batchId }, 100_000);
    expect(userErrors, name).toEqual([]);
    const response = await client.fetch(`/files/${file.id}`);
    expect(response.headers.get('content-type'), name).toMatch(mediaType);
    expect(Buffer.from(await response.arrayBuffer()).equals(bytes), name).toBe(true);
  }
});

test('every kind of name survives the list, the search, the download, the ZIP and the notice', async () => {
  const client = await app.client({ lastName: 'Names' });
  const sent = await send(
    client,
    ...ordinaryNames.map((name) => ({ name, notes: name.slice(0, 500), batchSize: ordinaryNames.length })),
  );
  const { text } = await app.mailbox.waitFor('admin@example.com', /Names/);
  const admin = await app.admin();
  for (const [index, { id, name, bytes }] of sent.entries()) {
    expect(name).toBe(ordinaryNames[index]!.normalize('NFC'));
    expect(text).toContain(name);
    expect(await names(client, { search: name.slice(0, 300) })).toContain(name);
    const counted =
      'query ($search: String) { files(first: 0, filter: { search: $search }) { totalCount(atMost: 1) } }';
    expect((await admin.query(counted, { search: name.slice(0, 300) })).files.totalCount).toBe(1);
    const response = await client.fetch(`/files/${id}`);
    const { type, parameters } = contentDisposition.parse(response.headers.get('content-disposition')!);
    expect([type, parameters.filename]).toEqual(['attachment', name.replace(/[\\/]/g, '_')]);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
  }
  const entries = await unzip(await client.fetch(`/files/archive.zip?client=${client.id}`));
  expect(entries.map(([, bytes]) => bytes)).toEqual(sent.map(({ bytes }) => bytes));
  expect(entries.map(([path]) => path.replace('Sample Names/No year/', ''))).toEqual(
    expect.arrayContaining(['Relevé de décembre.pdf', 'same (2).pdf', 'SAME (3).pdf']),
  );
});

test('a download is private, inert and of a stated length, by token or by cookie', async () => {
  const client = await app.client();
  const [{ id, bytes }] = await send(client, {});
  const browser = Object.assign(app.visitor(), { cookie: client.cookie });
  expect(await browser.download(id)).toEqual(bytes);
  expect(Object.fromEntries((await client.fetch(`/files/${id}`, { method: 'HEAD' })).headers)).toMatchObject({
    'cache-control': 'no-store',
    'content-length': '2000',
    'content-security-policy': "sandbox; default-src 'none'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
  });
});

test("by no route does a client reach another's file, or learn that it exists", async () => {
  const [owner, other] = [await app.client(), await app.client()];
  const [{ id, bytes }] = await send(owner, { name: 'private.pdf' });
  const [own] = await send(other, { name: 'own.pdf' });
  const attempts = async (fileId: string, clientId: string) => {
    const paths = [fileId, `${fileId}?preview`, fileId.toUpperCase(), `archive.zip?ids=${fileId}`];
    paths.push(`archive.zip?ids=${own.id},${fileId}`, `archive.zip?client=${clientId}`);
    const responses = await Promise.all(paths.map((path) => other.fetch(`/files/${path}`)));
    expect(responses.map(({ status }) => status)).toEqual(paths.map(() => 404));
    return [
      await other.query('query ($id: ID!) { file(id: $id) { name } }', { id: fileId }),
      await other.query(FILES, { filter: { clientId } }),
      await other.mutate('fileWithdraw', { id: fileId }),
      await Promise.all(responses.map((response) => response.text())),
    ];
  };
  const ofNothing = await attempts(randomUUID(), randomUUID());
  expect(await attempts(id, owner.id)).toEqual(ofNothing);
  expect(await attempts('not-an-id', "' or 1=1")).toEqual(ofNothing);
  expect([await names(other, {}), await names(other, { search: 'private' })]).toEqual([['own.pdf'], []]);
  // The owner's cookie, left in the same browser, does not widen the other person's token.
  expect((await other.fetch(`/files/${id}`, { headers: { cookie: owner.cookie! } })).status).toBe(404);
  expect(await owner.download(id)).toEqual(bytes);
});

test('an unfinished upload is no file, even to staff', async () => {
  const client = await app.client();
  await client.sendChunk(describeUpload(pdfBytes()), 0, pdfBytes(100));
  const [{ id }] = await app.sql('select id from client_file where owner_id = $1', [client.id]);
  const admin = await app.admin();
  expect(await names(admin, { clientId: client.id })).toEqual([]);
  expect((await admin.fetch(`/files/${id}`)).status).toBe(404);
});

test('search ignores case, accents and word order, and filters combine', async () => {
  const client = await app.client({ lastName: 'Côté', companyName: 'Sample Seed Farm' });
  const [first] = await send(
    client,
    { name: 'Relevé juin.pdf', category: 'RECEIPTS', taxYear: 2025 },
    { name: 'a_b 5%.pdf', category: 'RECEIPTS', taxYear: 2024, notes: 'From O’Neil\nin juin' },
    { name: 'axb 50.pdf' },
  );
  const admin = await app.admin();
  await admin.mutate('fileReview', { ids: [first.id] });
  const cases: [object, string[]][] = [
    [{ search: ' JUIN  releve ' }, ['Relevé juin.pdf']],
    [{ search: "o'neil" }, ['a_b 5%.pdf']],
    [{ search: '_' }, ['a_b 5%.pdf']],
    [{ search: '5%' }, ['a_b 5%.pdf']],
    [{ search: '\\\0' }, []],
    [{ category: 'GENERAL' }, ['axb 50.pdf']],
    [{ category: 'RECEIPTS', taxYear: 2024 }, ['a_b 5%.pdf']],
    [{ reviewed: true }, ['Relevé juin.pdf']],
    [{ reviewed: false, search: 'juin' }, ['a_b 5%.pdf']],
  ];
  for (const [filter, found] of cases) {
    expect(await names(client, filter)).toEqual(found);
    expect(await names(admin, { ...filter, clientId: client.id })).toEqual(found);
  }
  expect(await names(admin, { search: 'cote seed axb' })).toEqual(['axb 50.pdf']);
  expect(await names(client, { search: 'cote' })).toEqual([]);
});

test('pages go newest first, and skip or repeat nothing when times tie or files arrive', async () => {
  const client = await app.client();
  const ids = (await send(client, {}, {}, {}, {}, {})).map(({ id }) => id);
  await app.sql("update client_file set received_at = '2026-01-01' where id = any($1)", [ids.slice(0, 3)]);
  const pages = [(await client.query(FILES, { first: 2 })).files];
  await client.upload();
  while (pages.at(-1).pageInfo.hasNextPage) {
    pages.push((await client.query(FILES, { first: 2, after: pages.at(-1).pageInfo.endCursor })).files);
  }
  const newestFirst = [ids[4], ids[3], ...ids.slice(0, 3).toSorted().toReversed()];
  expect(pages.flatMap(({ nodes }) => nodes.map(({ id }) => id))).toEqual(newestFirst);
  expect(pages.map(({ totalCount }) => totalCount)).toEqual([5, 6, 6]);
  for (const bad of [{ first: 101 }, { first: -1 }, { after: 'junk' }, { filter: { search: 'x'.repeat(301) } }]) {
    await expect(client.query(FILES, bad)).rejects.toThrow('BAD_USER_INPUT');
  }
});

test('a reviewed file cannot be withdrawn, and the audit log tells its whole life', async () => {
  const [client, admin] = [await app.client(), await app.admin()];
  const [{ id }, second] = await send(client, { name: 'life.pdf' }, {});
  await admin.download(`${id}?preview`);
  await client.download(id);
  await unzip(await admin.fetch(`/files/archive.zip?ids=${id}`));
  for (const _click of [1, 2]) {
    const { files } = await admin.mutate('fileReview', { ids: [id, second.id, 'gone'] }, 'files { reviewedAt }');
    expect(files).toEqual(Array(2).fill({ reviewedAt: expect.any(String) }));
  }
  expect((await client.mutate('fileWithdraw', { id })).userErrors).toMatchObject([{ code: 'FILE_ALREADY_REVIEWED' }]);
  await admin.mutate('fileReview', { ids: [id], reviewed: false });
  expect((await admin.mutate('fileWithdraw', { id })).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
  expect((await client.mutate('fileWithdraw', { id })).userErrors).toEqual([]);

  const { auditEvents } = await admin.query(
    'query ($id: ID) { auditEvents(filter: { fileId: $id }) { nodes { action actor { id } client { id } detail address } } }',
    { id },
  );
  const life = {
    UPLOADED: [client],
    PREVIEWED: [admin],
    DOWNLOADED: [client, admin],
    REVIEWED: [admin],
    UNREVIEWED: [admin],
    WITHDRAWN: [client],
  };
  const about = { client: { id: client.id }, detail: 'life.pdf' };
  expect(auditEvents.nodes.toReversed()).toEqual(
    Object.entries(life).flatMap(([action, people]) =>
      people.map(({ id, address }) => ({ action: `FILE_${action}`, actor: { id }, address, ...about })),
    ),
  );
});

test('a ZIP across clients has a folder for each, and is whole or refused', async () => {
  const [a] = await send(await app.client({ lastName: 'Twin' }), {});
  const [b] = await send(await app.client({ lastName: 'Twin' }), {});
  const admin = await app.admin();
  expect(await unzip(await admin.fetch(`/files/archive.zip?ids=${a.id},${b.id},${a.id}`))).toEqual([
    ['Sample Twin/No year/statement.pdf', a.bytes],
    ['Sample Twin (2)/No year/statement.pdf', b.bytes],
  ]);
  expect((await admin.fetch(`/files/archive.zip?ids=${a.id},${randomUUID()}`)).status).toBe(404);
  expect((await admin.fetch('/files/archive.zip')).status).toBe(400);
});

describe('a damaged file never passes for a whole one', () => {
  const flip = (path: string) =>
    writeFileSync(
      path,
      readFileSync(path).map((byte, at) => (at === 99 ? ~byte : byte)),
    );
  test.each<[string, (objects: string[]) => void]>([
    ['a changed byte at the start', ([first]) => flip(first!)],
    ['a changed byte at the end', ([, last]) => flip(last!)],
    ['a part cut short', ([, last]) => truncateSync(last!, 500)],
    ['a missing part', ([, last]) => rmSync(last!)],
    ['a part in the wrong place', ([first, last]) => copyFileSync(first!, last!)],
  ])('%s', async (_name, damage) => {
    const client = await app.client();
    const { file } = await client.upload(pdfBytes(), {}, 1000);
    damage(objectsOf(app.data.env.DATA_DIR, file.id));
    await expect(client.download(file.id)).rejects.toThrow(/answered 500|terminated|fetch failed/);
    await expect(client.download(`archive.zip?ids=${file.id}`)).rejects.toThrow(/answered 500|terminated|fetch failed/);
    const logged = { err: { message: expect.stringContaining(file.id) } };
    await expect.poll(() => app.logged.filter(({ level }) => level === 'error')).toMatchObject([logged, logged]);
    app.takeErrors();
  });
});

test('files outlive a change of master key, as long as the old key is kept', async () => {
  const [first, second] = [randomBytes(32).toString('base64'), randomBytes(32).toString('base64')];
  const client = await app.client();
  const restart = (keys: Record<string, string>) => app.restart(keys).then(() => (client.url = app.server.url));
  const [generated] = await send(client, {});
  await restart({ MASTER_KEY: first });
  const [sealed] = await send(client, {});
  await restart({ MASTER_KEY: second, OLD_MASTER_KEYS: first });
  for (const { id, bytes } of [generated, sealed]) expect(await client.download(id)).toEqual(bytes);
});
