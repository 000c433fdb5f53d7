import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { runTimedTasks } from '../../server/src/timed-tasks';
import type { ApiClient } from '../support/api-client';
import { addClient } from '../support/households';
import { requestsOf } from '../support/requests';
import { addReturn, changeReturns, readReturn, returnsOf, startYear } from '../support/returns';
import { useTestApp } from '../support/test-app';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });
let admin: ApiClient;

/** Moves to a morning in Regina, and runs the timed tasks as two processes would. The tests below go in date order. */
async function reach(date: string) {
  app.advance(Date.parse(`${date}T09:00-06:00`) - +app.now());
  await Promise.all([runTimedTasks(app.server), runTimedTasks(app.server)]);
  admin = await app.admin();
}
beforeAll(() => reach('2031-01-10'));

const person = (details: object = {}) => addClient(admin, { kind: 'PERSON', lastName: 'Sample', ...details });
const company = (details: object = {}) =>
  addClient(admin, { kind: 'CORPORATION', companyName: 'Sample Ltd.', ...details });
const move = (id: string, stage: string, more: object = {}) =>
  changeReturns(admin, 'returnMove', { returns: [{ id }], stage, ...more });
const setProfile = (clientId: string, facts: object) => admin.mutate('taxProfileUpdate', { clientId, ...facts });
const codes = ({ userErrors }: any) => userErrors.map(({ code }: any) => code);
const periods = async (clientId: string, kind: string) =>
  (await returnsOf(admin, { clientId, kind })).map(({ periodStart, periodEnd }) => `${periodStart} ${periodEnd}`);

describe('a return', () => {
  test('is made once, moves with a history, and keeps its filing only while it is filed', async () => {
    const clientId = await person();
    const input = { clientId, kind: 'T1', taxYear: 2030 };
    const twice = await Promise.all([1, 2].map(() => admin.mutate('returnCreate', input, 'returnId')));
    expect(twice.flatMap(codes)).toEqual(['RETURN_EXISTS']);
    expect(codes(await admin.mutate('returnCreate', { ...input, kind: 'T2' }))).toEqual(['INVALID_INPUT']);
    const [{ id }] = await returnsOf(admin, { clientId });

    expect(codes(await move(id, 'FILED', { filedOn: '2031-01-11' }))).toEqual(['INVALID_INPUT']);
    const file = () => move(id, 'FILED', { filedOn: '2031-01-09', confirmation: 'AB12' });
    expect([(await file()).changedCount, (await file()).changedCount]).toEqual([1, 0]);
    await move(id, 'ASSESSED');
    expect(await readReturn(admin, id)).toMatchObject({
      stage: 'ASSESSED',
      filedOn: '2031-01-09',
      confirmation: 'AB12',
    });
    await move(id, 'REVIEW');
    const { history, ...reopened } = await readReturn(admin, id);
    expect(reopened).toMatchObject({ filedOn: null, confirmation: null });
    expect(history.map(({ stage }) => stage)).toEqual(['REVIEW', 'ASSESSED', 'FILED', 'WAITING']);
    expect(history[2].detail).toBe('On Jan 9, 2031, confirmation AB12');
  });

  test("keeps a colleague's move and note, and stores no SIN", async () => {
    const id = await addReturn(admin, await person());
    await move(id, 'REVIEW');
    const stale = await move(id, 'PREPARING', { returns: [{ id, stage: 'WAITING' }] });
    expect(stale).toMatchObject({ changedCount: 0, skipped: [{ reason: expect.stringContaining('has moved') }] });
    await admin.mutate('returnUpdate', { id, note: 'Spouse is 046 454 286', was: { note: null } });
    expect(codes(await admin.mutate('returnUpdate', { id, note: 'Mine', was: { note: null } }))).toEqual([
      'EDIT_CONFLICT',
    ]);
    const stored = await readReturn(admin, id);
    expect(stored).toMatchObject({ stage: 'REVIEW', note: 'Spouse is [number removed]' });
    expect(JSON.stringify(stored)).not.toContain('454');
  });

  test("follows the client's record, except for a date that staff chose", async () => {
    const clientId = await person({ lastName: 'Extended' });
    const id = await addReturn(admin, clientId);
    const dates = () => readReturn(admin, id).then(({ fileBy, payBy }) => [fileBy, payBy]);
    await setProfile(clientId, { business: 'self' });
    expect(await dates()).toEqual(['2031-06-16', '2031-04-30']);
    await changeReturns(admin, 'returnDatesSet', { filter: { search: 'extended' }, payBy: '2031-09-02' });
    await setProfile(clientId, { dateOfDeath: '2030-12-20' });
    expect(await dates()).toEqual(['2031-06-20', '2031-09-02']);
    await changeReturns(admin, 'returnDatesSet', { returns: [{ id }], restore: true });
    expect(await dates()).toEqual(['2031-06-20', '2031-06-20']);
    expect(codes(await setProfile(clientId, { gst: 'weekly' }))).toEqual(['INVALID_INPUT']);
  });

  test('follows a new year end while its year runs, and asks about a year that has ended', async () => {
    const id = await company({ yearEnd: '09-30' });
    const [ended, running] = [
      await addReturn(admin, id, { kind: 'T2' }),
      await addReturn(admin, id, { kind: 'T2', taxYear: 2031 }),
    ];
    await admin.mutate('clientUpdate', { id, yearEnd: '06-30' });
    expect(await readReturn(admin, running)).toMatchObject({
      periodEnd: '2031-06-30',
      fileBy: '2031-12-31',
      otherPeriodEnd: null,
    });
    expect(await readReturn(admin, ended)).toMatchObject({ periodEnd: '2030-09-30', otherPeriodEnd: '2030-06-30' });
    await admin.mutate('returnUpdate', { id: ended, periodEnd: '2030-09-30' });
    expect((await readReturn(admin, ended)).otherPeriodEnd).toBeNull();

    // As an import does it.
    await app.sql("update client set year_end = '03-31' where id = $1", [id]);
    await runTimedTasks(app.server);
    expect((await readReturn(admin, running)).periodEnd).toBe('2031-03-31');

    await admin.mutate('clientUpdate', { id, yearEnd: '01-01' });
    expect(await readReturn(admin, running)).toMatchObject({ periodEnd: '2031-03-31', otherPeriodEnd: '2031-01-01' });
  });

  test('is assigned only to someone who sees its client, and is taken from one who no longer does', async () => {
    const [clientId, limited, leaver] = [await person(), await app.staff('LIMITED'), await app.staff('STAFF')];
    const id = await addReturn(admin, clientId);
    const assign = (staffId: string) => changeReturns(admin, 'returnAssign', { returns: [{ id }], staffId });
    expect((await assign(limited.id)).skipped).toHaveLength(1);
    await admin.mutate('clientAssign', { clientId, staffId: limited.id });
    await assign(limited.id);
    expect(await returnsOf(limited, { view: 'MINE' })).toMatchObject([{ id }]);
    await admin.mutate('clientAssign', { clientId, staffId: leaver.id });
    await runTimedTasks(app.server);
    expect((await readReturn(admin, id)).assignee.id).toBe(leaver.id);
    await admin.mutate('staffRemove', { id: leaver.id });
    expect((await readReturn(admin, id)).assignee).toBeNull();
  });

  test('survives a merge as the one that had got further, with both histories', async () => {
    const [kept, duplicate] = [
      await person({ email: 'kept@example.com' }),
      await person({ email: 'twice@example.com' }),
    ];
    const [dropped, further] = [await addReturn(admin, kept), await addReturn(admin, duplicate)];
    await move(further, 'REVIEW');
    const bill = (clientId: string) =>
      admin.mutate('invoiceSend', { requestId: randomUUID(), clientId, returnId: dropped, invoiceAmount: 100 });
    expect([codes(await bill(kept)), codes(await bill(duplicate))]).toEqual([[], ['NOT_FOUND']]);
    await setProfile(kept, { payroll: 'quarterly' });
    await setProfile(duplicate, { business: 'self', payroll: 'quarterly' });
    expect(codes(await admin.mutate('clientMerge', { clientId: kept, duplicateId: duplicate }))).toEqual([]);
    await runTimedTasks(app.server);
    const [joined, ...others] = await returnsOf(admin, { clientId: kept, kind: 'T1' });
    expect([joined, others]).toMatchObject([{ id: further, stage: 'REVIEW', fileBy: '2031-04-30' }, []]);
    expect(joined.history.filter(({ stage }) => stage === 'WAITING')).toHaveLength(2);
    expect(await app.sql('select return_id as id from invoice')).toEqual([{ id: further }]);
    expect(await periods(kept, 'PAYROLL')).toEqual(['2030-10-01 2030-12-31', '2031-01-01 2031-03-31']);
  });
});

test('a client is shown their own returns and payment dates, and not a period that is still running', async () => {
  const client = await app.client();
  await addReturn(admin, client.id);
  await addReturn(admin, client.id, { taxYear: 2031 });
  await move(await addReturn(admin, client.id, { taxYear: 2029 }), 'FILED', { filedOn: '2030-04-01' });
  await setProfile(client.id, { instalments: 'farmer' });
  const { myReturns } = await client.query('{ myReturns { returns { periodEnd stage } payments { dueOn title } } }');
  expect(myReturns).toEqual({
    returns: [{ periodEnd: '2030-12-31', stage: 'WAITING' }],
    payments: [
      { dueOn: '2031-04-30', title: 'Any income tax owing, 2030' },
      { dueOn: '2031-12-31', title: 'Income tax instalment' },
    ],
  });
});

test('a calendar feed has codes and no names, holds only what its owner sees now, and can be ended', async () => {
  const limited = await app.staff('LIMITED');
  const clientId = await company({ companyName: 'Secretive Ltd.', code: 'SÉ,1', yearEnd: '12-31' });
  await admin.mutate('clientAssign', { clientId, staffId: limited.id });
  await addReturn(admin, clientId, { kind: 'T2' });
  const make = async (staff = limited) => (await staff.mutate('calendarFeedCreate', { onlyMine: false }, 'url')).url;
  const [replaced, url] = [await make(), await make()];
  const read = (address: string) =>
    fetch(address).then(async (reply) => (reply.ok ? reply.text() : String(reply.status)));
  const calendar = await read(url);
  expect(calendar.match(/^(?:DTSTART|SUMMARY).*/gm)).toEqual([
    'DTSTART;VALUE=DATE:20310630',
    'SUMMARY:T2 filing due: SÉ\\,1',
    'DTSTART;VALUE=DATE:20310228',
    'SUMMARY:T2 payment due: SÉ\\,1',
  ]);
  const whole = await read(await make(admin));
  expect(whole).not.toMatch(/Secretive|Extended/);
  expect(Math.max(...whole.split('\r\n').map((line) => Buffer.byteLength(line)))).toBe(75);
  await admin.mutate('clientAssign', { clientId, staffId: null });
  expect(await read(url)).not.toContain('VEVENT');
  await limited.query('mutation { calendarFeedRevoke { userErrors { code } } }');
  expect([await read(replaced), await read(url)]).toEqual(['404', '404']);
});

test('starting a year makes what it previewed, once, with assignees kept, and tells of each return', async () => {
  const [tag, colleague] = [randomUUID().slice(0, 8), await app.staff('STAFF')];
  const tags = [tag];
  const [regular, late, added] = [await person({ tags }), await person({ tags }), await person({ tags })];
  await Promise.all([company({ tags }), company({ tags, yearEnd: '02-29' }), addReturn(admin, added)]);
  await setProfile(late, { dateOfDeath: '2029-05-01' });
  const lastYear = await addReturn(admin, regular, { taxYear: 2029 });
  await changeReturns(admin, 'returnAssign', { returns: [{ id: lastYear }], staffId: colleague.id });
  const told: unknown[] = [];
  app.server.services.rollovers.rolledOver.on(async (_tx, { returns }) =>
    told.push(...returns.map((each) => each.lastYear?.id)),
  );

  const preview = async () =>
    (
      await admin.query(
        `{ rolloverPreview(input: { taxYear: 2030, tag: "${tag}" }) { toMakeCount startedCount skipped { reason } } }`,
      )
    ).rolloverPreview;
  expect(await preview()).toMatchObject({ toMakeCount: 2, startedCount: 1, skipped: [{}, {}] });
  const made = await Promise.all([1, 2].map(() => startYear(admin, { taxYear: 2030, tag })));
  expect([made.sort(), told.sort()]).toEqual([
    [0, 2],
    [lastYear, undefined],
  ]);
  expect(await preview()).toMatchObject({ toMakeCount: 0, startedCount: 3 });
  expect(await returnsOf(admin, { clientId: regular, taxYear: 2030 })).toMatchObject([
    { assignee: { id: colleague.id } },
  ]);
});

test('the table counts its views, pages in every order, and exports what is filtered', async () => {
  const ids: string[] = [];
  for (const [firstName, periodEnd] of [
    ['Cy', '2030-12-31'],
    ['Al', '2030-11-30'],
    ['Bo', '2030-12-31'],
    ['Di', '2031-01-31'],
  ])
    ids.push(await addReturn(admin, await person({ firstName, lastName: 'Tabled' }), { kind: 'PAYROLL', periodEnd }));
  await changeReturns(admin, 'returnAssign', { returns: [{ id: ids[0] }], staffId: admin.id });
  await move(ids[3], 'PREPARING');
  const counts = async () =>
    (
      await admin.query(
        '{ returnCounts(filter: { search: "tabled" }) { open mine dueSoon overdue stuck stages { count } } }',
      )
    ).returnCounts;
  const stages = [3, 0, 1, 0, 0, 0, 0].map((count) => ({ count }));
  expect(await counts()).toEqual({ open: 4, mine: 1, dueSoon: 2, overdue: 1, stuck: 0, stages });

  const PAGE = `query ($filter: ReturnFilter, $after: String) { taxReturns(filter: $filter, first: 3, after: $after) {
    totalCount pageInfo { endCursor } nodes { client { firstName } } } }`;
  const orders = {
    FILE_BY: 'AlBoCyDi',
    PAY_BY: 'AlBoCyDi',
    CLIENT: 'AlBoCyDi',
    KIND: 'AlBoCyDi',
    STAGE: 'AlBoCyDi',
    ASSIGNEE: 'AlBoDiCy',
  };
  for (const [sort, order] of Object.entries(orders)) {
    for (const descending of [false, true]) {
      const filter = { search: 'tabled', view: 'OPEN', sort, descending };
      const { taxReturns: first } = await admin.query(PAGE, { filter });
      const { taxReturns: second } = await admin.query(PAGE, { filter, after: first.pageInfo.endCursor });
      const names = [...first.nodes, ...second.nodes].map(({ client }) => client.firstName);
      expect([(descending ? names.reverse() : names).join(''), first.totalCount], sort).toEqual([order, 4]);
    }
  }
  const csv = await (await admin.fetch('/exports/returns.csv?search=tabled&view=DUE_SOON')).text();
  expect(csv.match(/\w+ Tabled/g)).toEqual(['Bo Tabled', 'Cy Tabled']);
  await reach('2031-01-24');
  expect(await counts()).toMatchObject({ overdue: 3, stuck: 1 });
});

test('repeating work is made once, after downtime too, fits a new frequency, and rests while a client is away', async () => {
  const id = await company({ yearEnd: '12-31' });
  await setProfile(id, { gst: 'annual' });
  expect(await periods(id, 'GST')).toEqual(['2030-01-01 2030-12-31', '2031-01-01 2031-12-31']);
  await setProfile(id, { gst: 'monthly' });
  await reach('2031-04-02');
  const months = ['2031-01-01 2031-01-31', '2031-02-01 2031-02-28', '2031-03-01 2031-03-31', '2031-04-01 2031-04-30'];
  expect((await periods(id, 'GST')).sort().slice(1)).toEqual(months);

  await admin.mutate('clientDeactivate', { id });
  await reach('2031-09-10');
  expect(await returnsOf(admin, { clientId: id, view: 'OPEN' })).toEqual([]);
  await admin.mutate('clientReactivate', { id });
  await reach('2031-09-11');
  const resumed = await returnsOf(admin, { clientId: id, view: 'OPEN' });
  expect(resumed.map(({ periodEnd }) => periodEnd)).toEqual(['2031-08-31', '2031-09-30']);
});

test('a checklist that waited for its year to end goes once', async () => {
  const tag = randomUUID().slice(0, 8);
  const clientId = await company({ tags: [tag], yearEnd: '11-30' });
  await startYear(admin, { taxYear: 2031, tag });
  expect(await returnsOf(admin, { clientId })).toMatchObject([{ checklistOn: '2031-12-01' }]);
  expect(await requestsOf(admin, { clientId })).toEqual([]);
  await reach('2031-12-03');
  expect(await requestsOf(admin, { clientId })).toMatchObject([{ dueOn: '2032-01-14', state: 'OPEN' }]);
});
