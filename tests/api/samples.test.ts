import { describe, expect, test, vi } from 'vitest';
import { requireEmpty } from '../../server/src/backup/emptiness';
import { Client } from '../../server/src/modules/clients';
import { ClientFile } from '../../server/src/modules/documents';
import type { ApiClient } from '../support/api-client';
import { readPdf, sendInvoice } from '../support/invoices';
import { DEMO_PASSWORD } from '../support/people';
import { pdfBytes, sha256 } from '../support/sample-files';
import { screenQueries } from '../support/screen-queries';
import { objectsOf } from '../support/stored-files';
import { useTestApp } from '../support/test-app';

const app = useTestApp({ SAMPLE_DATA: undefined });

const demoClient = () => app.visitor().signIn('client@example.com', DEMO_PASSWORD);

async function everything(admin: ApiClient) {
  const lists = await admin.query(`{
    clients { nodes { id status account { email lastName companyName } } }
    files { nodes { id name sha256 } }
    requests { nodes { title state } }
    taxReturns { nodes { history { detail } } }
    invoices { nodes { id number status overdue } }
    signatureRequests { nodes { title } }
    reminders { nodes { message } }
    enquiries { nodes { company } }
    messageThreads { nodes { latest { body } } } }`);
  return Object.fromEntries(Object.entries<any>(lists).map(([name, { nodes }]) => [name, nodes]));
}

test('a trial that has only its samples has sent no mail, and can still be restored into', async () => {
  expect(await app.sql('select from mail')).toEqual([]);
  await expect(requireEmpty(app.server.platform.db)).resolves.toBeUndefined();
});

test('a new trial shows a practice at work, in which every record says that it is a sample', async () => {
  const admin = await app.admin();
  const practice = await everything(admin);
  for (const [name, nodes] of Object.entries(practice)) {
    expect(nodes.length, name).toBeGreaterThan(0);
    for (const node of nodes) expect(JSON.stringify(node), name).toMatch(/sample/i);
  }
  expect((await admin.query(screenQueries.today().query)).today).toMatchObject({
    newFiles: 8,
    unreadMessages: 1,
    requestsToReview: 1,
    requestsOverdue: 2,
    requestsDueSoon: 1,
    newEnquiries: 1,
    overdueInvoices: 2,
  });
  for (const file of practice.files) expect(sha256(await admin.download(file.id)), file.name).toBe(file.sha256);
  const { id } = practice.files.find(({ name }) => name.endsWith('.pdf'));
  expect((await readPdf(await admin.download(id))).text).toContain('A sample, made for the trial.');
});

test('the sample return is matched to its taxpayer, with a place to sign', async () => {
  const admin = await app.admin();
  const sample = (await everything(admin)).files.find(({ name }) => name.includes('to deliver'));
  const { file } = await admin.upload(await admin.download(sample.id), { name: sample.name, asAttachment: true });
  const query = `{ deliveryMatches(fileIds: ["${file.id}"]) { doubt returnId preview { places { page } } } }`;
  expect((await admin.query(query)).deliveryMatches).toEqual([
    { doubt: null, returnId: expect.any(String), preview: { places: [{ page: 1 }] } },
  ]);
});

describe('the busiest screens', () => {
  async function statementsOnce(person: ApiClient, { query, variables }: { query: string; variables: object }) {
    let count = 0;
    // The job queue's polling comes and goes in transactions of its own.
    const note = ({ sql }) => void (sql.startsWith('select') && count++);
    const knex = app.server.platform.db.orm.em.getKnex().on('query', note);
    const direct = vi.spyOn(app.server.platform.db, 'query');
    await person.query(query, variables).finally(() => knex.removeListener('query', note));
    const shared = direct.mock.calls.filter(([sql]) => sql.includes('json_agg(found)')).length;
    direct.mockRestore();
    return count + shared;
  }

  /** The fewest of three tries, since a job that runs meanwhile can only add to the count. */
  async function statementsFor(...asked: Parameters<typeof statementsOnce>) {
    return Math.min(await statementsOnce(...asked), await statementsOnce(...asked), await statementsOnce(...asked));
  }

  test.each([
    ['inbox', screenQueries.inbox({ search: 'sample' })],
    ['request board', screenQueries.board()],
    ['table of returns', screenQueries.returns()],
  ])('the %s takes as many statements for five rows as for one', async (_name, { query, variables }) => {
    const admin = await app.admin();
    const withRows = (first: number) => statementsFor(admin, { query, variables: { ...variables, first } });
    expect(await withRows(5)).toBe(await withRows(1));
  });

  test("a client's dashboard takes as many statements after more files arrive", async () => {
    const client = await demoClient();
    const dashboard = screenQueries.dashboard();
    const before = await statementsFor(client, dashboard);
    const { items } = (await client.query(dashboard.query, dashboard.variables)).myRequests[0];
    for (const { id } of items.slice(-2)) await client.upload(pdfBytes(), { name: 'mine.pdf', requestItemId: id });
    expect(before).toBeGreaterThan(0);
    expect(await statementsFor(client, dashboard)).toBe(before);
  });

  test('a count stops where it is asked to, and is the same from any page', async () => {
    const admin = await app.admin();
    const query = `query ($first: Int, $after: String) { files(first: $first, after: $after) {
      all: totalCount few: totalCount(atMost: 3) many: totalCount(atMost: 1000) pageInfo { endCursor } } }`;
    const [{ count }] = await app.sql("select count(*)::int from client_file where state = 'received'");
    const { endCursor } = (await admin.query(query, { first: 2 })).files.pageInfo;
    for (const page of [{ first: 100 }, { first: 2 }, { first: 100, after: endCursor }]) {
      expect((await admin.query(query, page)).files).toMatchObject({ all: count, few: 3, many: count });
    }
    expect((await admin.query('{ files(first: 0) { totalCount(atMost: 0) } }')).files.totalCount).toBe(0);
    await expect(admin.query('{ files { totalCount(atMost: -1) } }')).rejects.toThrow('cannot be negative');
  });
});

describe('reads that share a statement', () => {
  const plain = (row: object) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, value?.id ?? value]));

  test.each(['ClientFile', 'DocumentRequest', 'Reminder'])('give each %s as the ORM does', async (name) => {
    const { db } = app.server.platform;
    const [entity, shape] = [db.orm.getMetadata().get(name).class, { orderBy: { id: 'asc' } } as const];
    const copies = await db.readsFor({}).find(entity, {}, shape);
    expect(copies[0]).toBeInstanceOf(entity);
    expect(
      await db
        .em()
        .find(entity, {}, shape)
        .then((rows) => rows.map(plain)),
    ).toMatchObject(copies.map(plain));
  });

  test('never answer one question with the SQL remembered for another', async () => {
    const { db } = app.server.platform;
    const [first, second] = await db.em().find(ClientFile, {}, { orderBy: { receivedAt: 'asc' } });
    const [never, always] = [new Date(0), new Date('2100-01-01')];
    const conditions = [
      { receivedAt: { $gt: never, $lt: never } },
      { receivedAt: { $gt: never, $lt: always } },
      { receivedAt: { $gt: always, $lt: never } },
      { owner: first!.owner },
      { owner: db.em().getReference(Client, second!.id) },
      { id: [] },
      { id: [first!.id, second!.id] },
      { name: "? '?' $1" },
      { name: { $ne: "? '?' $1" } },
    ];
    const reads = db.readsFor({});
    const counts = await Promise.all(conditions.map((where) => reads.count(ClientFile, where)));
    expect(counts).toEqual(await Promise.all(conditions.map((where) => db.em().count(ClientFile, where))));
    expect(new Set(counts).size).toBeGreaterThan(2);
  });
});

test('samples come once, and turning them off takes them away and leaves what people added', async () => {
  const { invoice } = await sendInvoice(await app.admin(), { clientEmail: 'bakery@example.com' });
  expect(invoice.number).toBe('INV-0001');
  // As if someone had sent a sample file for signing themselves.
  const [{ title }] = await app.sql(`
    with mine as (select request_id from signer where account_id is null),
      gone as (delete from signer where request_id in (select * from mine))
    update signature_request set id = gen_random_uuid() where id in (select * from mine) returning title`);
  const before = await everything(await app.admin());
  await app.restart();
  expect(await everything(await app.admin())).toEqual(before);

  await app.restart({ SAMPLE_DATA: 'false' });
  const admin = await app.admin();
  const { clients, files, invoices, signatureRequests, ...rest } = await everything(admin);
  expect(Object.values(rest).flat()).toEqual([]);
  expect(invoices.map(({ id }) => id)).toEqual([invoice.id]);
  expect(files.map(({ name }) => name)).toEqual(['mine.pdf', 'mine.pdf', `${title}.pdf`]);
  expect(signatureRequests).toEqual([{ title }]);
  for (const file of files) expect(sha256(await admin.download(file.id))).toBe(file.sha256);
  expect(objectsOf(app.data.env.DATA_DIR, before.files.at(-1).id)).toEqual([]);
  expect(clients.filter(({ status }) => status === 'ACTIVE').map(({ account }) => account.email)).toEqual([
    'client@example.com',
  ]);
});
