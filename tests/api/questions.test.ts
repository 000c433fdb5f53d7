import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { runTimedTasks } from '../../server/src/timed-tasks';
import type { ApiClient } from '../support/api-client';
import { addFamily } from '../support/households';
import { requestsOf, sendRequest } from '../support/requests';
import { addReturn, changeReturns, readReturn, returnsOf, startYear } from '../support/returns';
import { pdfBytes } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });
let admin: ApiClient;
beforeAll(async () => {
  app.advance(Date.parse('2031-01-10T09:00-06:00') - +app.now());
  admin = await app.admin();
});

const codes = ({ userErrors }: any) => userErrors.map(({ code }: any) => code);

const SOLD = { showIfKey: 'sold', showIfAnswer: 'Yes' };
const ITEMS = [
  { label: 'Sold a home?', rules: { key: 'sold', answerType: 'YES_NO', required: true } },
  { label: 'Price', rules: { answerType: 'AMOUNT', required: true, ...SOLD } },
  { label: 'Statement', rules: SOLD },
  { label: 'Children', rules: { answerType: 'TEXT', lasting: true } },
];

async function asked(items: object[] = ITEMS) {
  const client = await app.client();
  const returnId = await addReturn(admin, client.id);
  expect(codes(await sendRequest(admin, [client.id], { items, returnId, dueOn: '2031-03-31' }))).toEqual([]);
  const read = async () => (await requestsOf(client))[0];
  const idOf = async (label: string) => (await read()).items.find((item) => item.label === label).id;
  const answer = async (label: string, given: string | null, more: object = {}) =>
    codes(await client.mutate('requestItemAnswer', { id: await idOf(label), answer: given, ...more }));
  const stage = async () => (await readReturn(admin, returnId)).stage;
  const labels = async () => (await read()).items.map(({ label }) => label);
  return { client, returnId, id: (await read()).id, read, idOf, answer, stage, labels };
}

test('a checklist reveals what an answer calls for, holds out for what is required, and moves its return', async () => {
  const { client, returnId, id, read, idOf, answer, stage, labels } = await asked();
  const finish = async () => codes(await client.mutate('requestFinish', { id }));
  expect([await labels(), await finish()]).toEqual([['Sold a home?', 'Children'], ['ITEM_REQUIRED']]);
  expect(codes(await client.mutate('requestItemSkip', { id: await idOf('Sold a home?') }))).toEqual(['ITEM_REQUIRED']);
  expect(await answer('Sold a home?', 'Maybe')).toEqual(['INVALID_INPUT']);
  await answer('Sold a home?', 'No');
  await answer('Children', 'Sam, 046-454-286');
  expect([await finish(), await stage()]).toEqual([[], 'READY']);
  expect(await app.sql("select from request_item where answer like '%454%'")).toEqual([]);

  await answer('Sold a home?', 'Yes');
  expect([(await read()).state, await stage(), (await labels()).length]).toEqual(['OPEN', 'WAITING', 4]);
  expect([await answer('Price', '70.000'), await answer('Price', '046 454 286')]).toEqual([
    ['INVALID_INPUT'],
    ['INVALID_INPUT'],
  ]);
  await answer('Price', '$350 000');
  expect(await answer('Price', '1', { was: { answer: null } })).toEqual(['EDIT_CONFLICT']);
  await client.upload(pdfBytes(), { requestItemId: await idOf('Statement') });
  expect([(await read()).items[1].answer, await stage()]).toEqual(['350000.00', 'READY']);

  const answers = (await read()).items.map((item) => ({
    id: item.id,
    answer: item.label === 'Price' ? '1.00' : (item.answer ?? ''),
  }));
  expect((await admin.mutate('requestAnswersAccept', { id, answers }, 'acceptedCount')).acceptedCount).toBe(2);
  expect(await answer('Children', 'Another')).toEqual(['ITEM_ANSWERED']);
  // Once work has begun, asking for more does not take the return back.
  await admin.mutate('returnMove', { returns: [{ id: returnId }], stage: 'PREPARING' });
  await admin.mutate('requestItemSendBack', { id: await idOf('Price'), note: 'Before fees, please' });
  expect(await stage()).toBe('PREPARING');
  await admin.mutate('returnMove', { returns: [{ id: returnId }], stage: 'FILED' });
  expect(await read()).toMatchObject({ state: 'CLOSED', followUpOn: null });
});

test('a checklist keeps its answers through edits, unless an accepted item now asks for something else', async () => {
  const { client, id, read, idOf, answer } = await asked([
    ...ITEMS,
    { label: 'Pharmcy receipts' },
    { label: 'T4 slip' },
  ]);
  await answer('Children', 'Sam');
  for (const label of ['Pharmcy receipts', 'T4 slip']) {
    await client.upload(pdfBytes(), { requestItemId: await idOf(label) });
    await admin.mutate('requestItemAccept', { id: await idOf(label) });
  }
  const { request } = await admin.query(
    `{ request(id: "${id}") { title dueOn items(withHidden: true) { id label } } }`,
  );
  const renamed = { Children: 'Dependants', 'Pharmcy receipts': 'Pharmacy receipts', 'T4 slip': 'T4A slip' };
  // With no rules, as an app from before questions sends it.
  const items = request.items.map((item) => ({ ...item, label: renamed[item.label] ?? item.label }));
  expect(codes(await admin.mutate('requestUpdate', { ...request, id, items }))).toEqual([]);
  expect(
    (await read()).items.map(({ label, state, answer: given, files }) => [label, state, given, files.length]),
  ).toEqual([
    ['Sold a home?', 'NEEDED', null, 0],
    ['Dependants', 'PROVIDED', 'Sam', 0],
    ['Pharmacy receipts', 'ACCEPTED', null, 1],
    ['T4A slip', 'NEEDED', null, 0],
  ]);
  const outOfOrder = await sendRequest(admin, [client.id], { items: [ITEMS[1], ITEMS[0]], dueOn: '2031-05-01' });
  expect(outOfOrder.userErrors).toMatchObject([{ field: 'items.0.label' }]);
});

test("a checklist gives next year its lasting answers and last year's others, though the template was reworded", async () => {
  const [tag, template] = [randomUUID().slice(0, 8), { id: randomUUID(), name: 'Mine', yearly: true }];
  const keyed = ITEMS.with(3, {
    label: 'Children',
    rules: { key: 'kids', answerType: 'TEXT', lasting: true } as any,
  });
  const { client, answer, idOf } = await asked([...keyed, { label: '2030 grain tickets' }, { label: 'Never sent' }]);
  await answer('Sold a home?', 'No');
  await answer('Children', 'Sam');
  await client.upload(pdfBytes(), { requestItemId: await idOf('2030 grain tickets') });
  await admin.mutate('clientUpdate', { id: client.id, tags: [tag] });
  await admin.mutate('requestTemplateSave', {
    ...template,
    forTag: tag,
    items: keyed.with(3, { ...keyed[3], label: 'Who lives with you?' }),
  });
  for (const _again of [1, 2]) await startYear(admin, { taxYear: 2031, tag, checklists: 'NOW' });
  await admin.mutate('requestTemplateDelete', { id: template.id });

  const [next, last, ...others] = await requestsOf(client);
  const named = (label: string) => next.items.find((item) => item.label === label);
  expect([next.title, next.dueOn, last.items[1].answer, others]).toEqual([
    'Personal tax return, 2031',
    '2032-03-31',
    'Sam',
    [],
  ]);
  expect(named('Who lives with you?')).toMatchObject({ state: 'PROVIDED', answer: 'Sam' });
  expect(named('Sold a home?')).toMatchObject({ state: 'NEEDED', answer: null, lastAnswer: 'No' });
  expect([named('2031 grain tickets')?.state, named('Never sent')]).toEqual(['NEEDED', undefined]);
});

test('a checklist from before returns is taken up by a new year, and a client sees all of theirs', async () => {
  const [client, tag] = [await app.client(), randomUUID().slice(0, 8)];
  await admin.mutate('clientUpdate', { id: client.id, tags: [tag] });
  await sendRequest(admin, [client.id], { title: 'Personal tax return', dueOn: '2031-03-31' });
  await startYear(admin, { taxYear: 2030, tag });
  const [[{ id }], requests] = [await returnsOf(admin, { clientId: client.id }), await requestsOf(client)];
  expect(requests).toMatchObject([{ title: 'Personal tax return', returnId: id }]);
  await app.sql(
    `insert into document_request (id, client_id, title, due_on, search_text, state, follow_up_on, created_at)
       select gen_random_uuid(), $1, n, '2040-01-01', n, 'open', '2040-01-01', now() from generate_series(1, 120) n`,
    [client.id],
  );
  expect((await client.query('{ myRequests { id } }')).myRequests).toHaveLength(121);
  await admin.mutate('clientDeactivate', { id: client.id });
});

test("a checklist is followed up on the owner's schedule, in one mail a household that names what is missing and no answer", async () => {
  const { client, read, answer } = await asked([...ITEMS, { label: 'Bin count' }]);
  await answer('Sold a home?', 'Yes');
  const others = Object.values<string>(await addFamily(admin, client));
  await sendRequest(admin, others, { dueOn: '2031-03-31', items: [{ label: 'Seed invoices' }] });
  await app.mailbox.waitFor(client.email, /Documents that we need/);
  const SETTINGS = 'stageNames { stage name } stuckAfterDays followUpDaysBefore followUpEveryDays followUpNamesItems';
  const { returnSettings: was } = await admin.query(`{ returnSettings { ${SETTINGS} } }`);
  expect(codes(await admin.mutate('returnSettingsUpdate', { ...was, followUpDaysBefore: [60], was }))).toEqual([]);
  expect((await read()).followUpOn).toBe('2031-01-30');

  const { sentTo } = await admin.mutate('requestFollowUp', { view: 'OWED' }, 'sentTo');
  expect(sentTo).toContain('Sample Client');
  const chased = () => app.mailbox.to(client.email).filter(({ text }) => text?.includes('Still missing'));
  await waitFor('the follow-up', () => chased().length > 0);
  expect(chased()).toHaveLength(1);
  expect(chased()[0].text).toMatch(/Still missing: Bin count; 1 other document; answers to 2 questions\./);
  expect(chased()[0].text).toContain('Seed invoices');
});

test('a checklist left open is not followed up once its return has gone for signing', async () => {
  const [waiting, delivered] = [await asked(), await asked()];
  const [{ id }] = await returnsOf(admin, { clientId: delivered.client.id });
  await changeReturns(admin, 'returnMove', { returns: [{ id }], stage: 'SIGNATURE' });
  app.advance(Date.parse('2031-03-31T09:00-06:00') - +app.now());
  await runTimedTasks(app.server);
  const lastChased = ({ client }) =>
    app.sql('select followed_up_on::text as day from document_request where client_id = $1', [client.id]);
  expect([await lastChased(waiting), await lastChased(delivered)]).toEqual([[{ day: '2031-03-31' }], [{ day: null }]]);
});
