import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { daysAfter } from '#common/due-dates';
import * as operations from '../../client/src/gql/graphql';
import { runTimedTasks } from '../../server/src/timed-tasks';
import { checkLimits } from '../../server/src/graphql/operation-limits';
import { createSchema } from '../../server/src/schema';
import { describeUpload } from '../support/api-client';
import { onPostgres } from '../support/database';
import { newEmail } from '../support/people';
import { dueIn, requestsOf, sendRequest } from '../support/requests';
import { pdfBytes } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();

const codes = ({ userErrors }: any) => userErrors.map(({ code }: any) => code);

/** The subjects of the mail written to an address, once everything marked has been. */
async function mailTo(email: string, like = '%: %') {
  await waitFor(
    'notices',
    async () => (await app.sql('select from document_request where notice_due is not null')).length === 0,
  );
  const rows = await app.sql('select subject from mail where recipient = $1 and subject like $2 order by created_at', [
    email,
    like,
  ]);
  return rows.map(({ subject }) => subject);
}

/** A new client with one request of two items. */
async function requested(details: object = {}) {
  const [admin, client] = [await app.admin(), await app.client()];
  await sendRequest(admin, [client.id], details);
  await mailTo(client.email);
  const read = async () => (await requestsOf(client))[0];
  const { id, items } = await read();
  const states = async () => read().then((request) => [request.state, ...request.items.map((item) => item.state)]);
  const answer = async (requestItemId: string) => (await client.upload(pdfBytes(), { requestItemId })).file;
  return { admin, client, id, t4: items[0].id, receipts: items[1].id, read, states, answer };
}

test("checklists nest lists three deep, yet none of the portal's operations is too large to be run", () => {
  const schema = createSchema();
  const documents = Object.entries(operations).filter(([name]) => name.endsWith('Document'));
  expect(documents.map(([name]) => name)).toContain('ActiveRequestsDocument');
  for (const [name, document] of documents) expect(() => checkLimits(schema, document), name).not.toThrow();
});

describe('sending', () => {
  test('reaches each client once however often it is repeated, and reports each one left out', async () => {
    const admin = await app.admin();
    const invite = async () =>
      (await admin.mutate('invitationSend', { email: newEmail() }, 'client { id account { email } }')).client;
    const [first, second, shut] = [await invite(), await invite(), await invite()];
    await admin.mutate('clientDeactivate', { id: shut.id });
    const title = 'Return <b>"2026"</b>?';
    const twice = await Promise.all([1, 2].map(() => sendRequest(admin, [first.id, first.id], { title })));
    expect(twice.map(({ sentCount }) => sentCount).sort()).toEqual([0, 1]);

    const { sentCount, skipped } = await sendRequest(admin, [first.id, second.id, shut.id, admin.id, 'nobody'], {
      title,
    });
    expect(sentCount).toBe(1);
    expect(skipped).toEqual([
      { clientId: shut.id, reason: 'Deactivated.' },
      { clientId: admin.id, reason: 'Client not found' },
      { clientId: 'nobody', reason: 'Client not found' },
      { clientId: first.id, reason: 'Already has a request with this title and due date.' },
    ]);
    expect(await mailTo(first.account.email)).toEqual([`Documents requested: ${title}`]);
    const { text, html } = await app.mailbox.waitFor(second.account.email, /requested/);
    expect(text).toMatch(/2 of 2 items to answer[^]+accept the invitation/);
    expect(text).not.toContain('Receipts');
    expect(html).not.toContain('<b>');
    expect((await admin.query(`{ client(id: "${first.id}") { openRequestCount } }`)).client.openRequestCount).toBe(1);
  });

  test('bad input is refused at its field', async () => {
    const admin = await app.admin();
    const many = Array.from({ length: 151 }, () => ({ label: 'Slip' }));
    const bad = [
      { title: ' ' },
      { dueOn: dueIn(-1, app.now()) },
      { items: [] },
      { items: many },
      { items: [{ label: '' }] },
      {},
    ];
    const fields = [];
    for (const details of bad) fields.push((await sendRequest(admin, [], details)).userErrors[0].field);
    expect(fields).toEqual(['title', 'dueOn', 'items', 'items', 'items.0.label', 'clientIds']);
  });

  test('templates can be edited, added and restored', async () => {
    const admin = await app.admin();
    const list = async () =>
      (await admin.query('{ requestTemplates { id name isEdited items { label } } }')).requestTemplates;
    const original = await list();
    expect(original.map(({ name }) => name)).toEqual([
      'Personal tax return',
      'Corporate year end',
      'GST period',
      'Farm',
      'Rental',
      'Self-employed',
    ]);
    const ids = [original[0].id, randomUUID()];
    const items = [{ label: 'Grain tickets' }];
    for (const id of [...ids, ...ids]) await admin.mutate('requestTemplateSave', { id, name: 'Farm', items });
    expect(await list()).toMatchObject([
      { name: 'Farm', isEdited: true, items },
      ...original.slice(1),
      { name: 'Farm', items },
    ]);
    for (const id of ids) await admin.mutate('requestTemplateDelete', { id });
    expect(await list()).toEqual(original);
  });

  test('the board pages by due date and then by name', async () => {
    const admin = await app.admin();
    const ids = [];
    for (const firstName of ['Cc', 'Aa', 'Bb']) {
      ids.push((await admin.mutate('invitationSend', { email: newEmail(), firstName }, 'client { id }')).client.id);
    }
    await sendRequest(admin, ids, { title: 'Paged later' });
    await sendRequest(admin, [ids[0]], { title: 'Paged sooner', dueOn: dueIn(399) });
    const query = `query ($after: String) { requests(first: 2, after: $after, filter: { view: OWED, search: "paged" }) {
      totalCount pageInfo { hasNextPage endCursor } nodes { client { firstName } } } }`;
    const first = (await admin.query(query)).requests;
    const second = (await admin.query(query, { after: first.pageInfo.endCursor })).requests;
    expect([...first.nodes, ...second.nodes].map(({ client }) => client.firstName)).toEqual(['Cc', 'Aa', 'Bb', 'Cc']);
    expect(second).toMatchObject({ totalCount: 4, pageInfo: { hasNextPage: false } });
    await expect(admin.query(query, { after: 'nonsense' })).rejects.toThrow('endCursor');
  });

  test("a client's own requests page without a gap when they are due on one day", async () => {
    const [admin, client] = [await app.admin(), await app.client()];
    for (const title of ['A', 'B', 'C']) await sendRequest(admin, [client.id], { title });
    const query =
      'query ($after: String) { requests(first: 2, after: $after) { pageInfo { endCursor } nodes { title } } }';
    const first = (await client.query(query)).requests;
    const second = (await client.query(query, { after: first.pageInfo.endCursor })).requests;
    expect([...first.nodes, ...second.nodes].map(({ title }) => title).toSorted()).toEqual(['A', 'B', 'C']);
  });
});

describe('answering', () => {
  test('a checklist goes from requested to complete, by way of being sent back', async () => {
    const { admin, client, id, t4, receipts, read, states, answer } = await requested({ title: 'Whole way' });
    const blurred = await answer(t4);
    expect(await states()).toEqual(['OPEN', 'PROVIDED', 'NEEDED']);
    await client.mutate('requestItemSkip', { id: receipts, note: 'None this year' });
    for (const _ of [1, 2]) await client.mutate('requestFinish', { id });
    expect(await states()).toEqual(['TO_REVIEW', 'PROVIDED', 'NOT_APPLICABLE']);
    expect(await mailTo(admin.email, '%Whole way')).toEqual(['Sample Client has finished: Whole way']);

    expect(codes(await admin.mutate('requestItemSendBack', { id: t4, note: ' ' }))).toEqual(['INVALID_INPUT']);
    for (const item of [t4, t4, receipts]) {
      await admin.mutate('requestItemSendBack', { id: item, note: 'Too blurred' });
      expect(await mailTo(client.email)).toEqual(['Documents requested: Whole way', 'Another look needed: Whole way']);
    }
    expect(await states()).toEqual(['OPEN', 'SENT_BACK', 'SENT_BACK']);
    expect((await client.query('{ badgeCount }')).badgeCount).toBe(1);

    const sharp = await answer(t4);
    expect(codes(await admin.mutate('requestItemAccept', { id: t4, fileIds: [blurred.id] }))).toEqual(['ITEM_CHANGED']);
    await admin.mutate('requestItemAccept', { id: t4, fileIds: [blurred.id, sharp.id] });
    await admin.mutate('requestItemAccept', { id: receipts, fileIds: [] });
    expect(await states()).toEqual(['COMPLETE', 'ACCEPTED', 'ACCEPTED']);
    expect((await read()).followUpOn).toBeNull();
    expect(codes(await client.mutate('fileWithdraw', { id: sharp.id }))).toEqual(['FILE_ALREADY_REVIEWED']);

    await answer(receipts);
    expect(await states()).toEqual(['TO_REVIEW', 'ACCEPTED', 'PROVIDED']);
  });

  test('withdrawing the last file reopens its item, and one that was sent back does not count', async () => {
    const { admin, client, id, t4, states, answer } = await requested();
    const [one, two] = [await answer(t4), await answer(t4)];
    await client.mutate('requestFinish', { id });
    await client.mutate('fileWithdraw', { id: one.id });
    expect(await states()).toEqual(['TO_REVIEW', 'PROVIDED', 'NEEDED']);
    await client.mutate('fileWithdraw', { id: two.id });
    expect(await states()).toEqual(['OPEN', 'NEEDED', 'NEEDED']);

    await answer(t4);
    await admin.mutate('requestItemSendBack', { id: t4, note: 'Wrong year' });
    await client.mutate('fileWithdraw', { id: (await answer(t4)).id });
    expect(await states()).toEqual(['OPEN', 'SENT_BACK', 'NEEDED']);
  });

  test('a file is received though its item was removed, or its request closed or deleted', async () => {
    const { admin, client, id, t4, receipts, read, states, answer } = await requested();
    const items = [{ id: t4, label: 'T4 slips' }, { label: 'Donations' }];
    const update = { id, title: 'Sample return', dueOn: (await read()).dueOn, items };
    for (const _ of [1, 2]) await admin.mutate('requestUpdate', update);
    expect((await read()).items).toMatchObject(items);
    expect(await mailTo(client.email, 'Request updated%')).toHaveLength(1);
    const files = [await answer(receipts), await answer('not an id')];

    await admin.mutate('requestClose', { id, closed: true });
    files.push(await answer(t4));
    expect(codes(await client.mutate('requestFinish', { id }))).toEqual(['REQUEST_CLOSED']);
    expect(await states()).toEqual(['CLOSED', 'PROVIDED', 'NEEDED']);
    await admin.mutate('requestClose', { id, closed: false });
    expect(await states()).toEqual(['OPEN', 'PROVIDED', 'NEEDED']);

    const bytes = pdfBytes();
    const details = describeUpload(bytes, { requestItemId: t4 });
    await client.sendChunk(details, 0, bytes.subarray(0, 1000));
    await admin.mutate('requestDelete', { id });
    files.push((await client.sendChunk(details, 1000, bytes.subarray(1000))).file);
    expect((await client.query('{ files { nodes { id } } }')).files.nodes).toEqual(
      files.map((file) => ({ id: file.id })).reverse(),
    );
  });

  test("another client's request is not found, and their file does not answer it", async () => {
    const { client, id, t4, read } = await requested();
    const before = await read();
    const other = await app.client();
    expect(await requestsOf(other, { clientId: client.id })).toEqual([]);
    expect((await other.query(`{ request(id: "${id}") { id } }`)).request).toBeNull();
    expect(codes(await other.mutate('requestFinish', { id }))).toEqual(['NOT_FOUND']);
    expect(codes(await other.mutate('requestItemSkip', { id: t4, notApplicable: true }))).toEqual(['NOT_FOUND']);
    expect((await other.upload(pdfBytes(), { requestItemId: t4 })).file).toBeTruthy();
    expect(await read()).toEqual(before);
  });

  test('answers that arrive together leave the request in step with its items', async () => {
    const { client, t4, receipts, states, answer } = await requested();
    await Promise.all([answer(t4), client.mutate('requestItemSkip', { id: receipts, notApplicable: true })]);
    expect(await states()).toEqual(['TO_REVIEW', 'PROVIDED', 'NOT_APPLICABLE']);
  });
});

describe('following up', () => {
  /** Moves to a time in Regina, and runs the clean-up as several processes would at once. */
  async function reach(date: string, time = '09:00') {
    app.advance(Date.parse(`${date}T${time}-06:00`) - +app.now());
    await Promise.all(Array.from({ length: onPostgres ? 4 : 2 }, () => runTimedTasks(app.server)));
  }

  test('goes a week before, on the day and weekly after, once each, by day, and once after downtime', async () => {
    const dueOn = dueIn(13, app.now());
    const { client, id } = await requested({ dueOn });
    const shut = await requested({ dueOn });
    await shut.admin.mutate('clientDeactivate', { id: shut.client.id });
    const count = async ({ email } = client) => (await mailTo(email, 'Still needed%')).length;
    const calendar = [
      [-8, '19:00', 0],
      [-7, '07:30', 0],
      [-7, '08:05', 1],
      [-7, '15:00', 1],
      [-1, '19:00', 1],
      [0, '09:00', 2],
      [6, '09:00', 2],
      [7, '09:00', 3],
      [30, '09:00', 4],
      [34, '09:00', 4],
      [35, '09:00', 5],
    ] as const;
    for (const [days, time, sent] of calendar) {
      await reach(daysAfter(dueOn, days), time);
      expect(await count(), `day ${days} at ${time}`).toBe(sent);
    }
    expect(await count(shut.client)).toBe(0);
    expect((await (await app.admin()).query('{ attention { requestsOverdue } }')).attention.requestsOverdue).toBe(1);

    await (await client.signIn()).mutate('requestFinish', { id });
    await reach(daysAfter(dueOn, 42));
    expect(await count()).toBe(5);
  });

  test("by hand goes once a day, and takes the place of that day's own", async () => {
    const dueOn = dueIn(3, app.now());
    const { client, id } = await requested({ dueOn });
    await reach(dueOn, '07:00');
    const admin = await app.admin();
    const chase = (input: object) => admin.mutate('requestFollowUp', input, 'sentCount skippedCount');
    const both = await Promise.all([chase({ ids: [id] }), chase({ view: 'DUE_SOON' })]);
    expect(both.map(({ sentCount, skippedCount }) => [sentCount, skippedCount]).sort()).toEqual([
      [0, 1],
      [1, 0],
    ]);
    await reach(dueOn);
    expect(await mailTo(client.email, 'Still needed%')).toHaveLength(1);
  });
});
