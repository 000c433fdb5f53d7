import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '#common/limits';
import { type ApiClient, USER_ERRORS } from '../support/api-client';
import { allRows } from '../support/backups';
import { addClient } from '../support/households';
import { outboxSettled } from '../support/outbox';
import { newEmail } from '../support/people';
import { practiceList, SAMPLE_SIN } from '../support/practice-list';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });

let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const PREVIEW = `mutation ($input: ClientImportPreviewInput!) { clientImportPreview(input: $input) {
  digest clients { row email } updated { name changes { label from to } } households { row names }
  columns { heading field holdsSins sample } warnings { message } skipped { reason unchanged } ${USER_ERRORS} } }`;
const START = `mutation ($input: ClientImportStartInput!) { clientImportStart(input: $input) { runId ${USER_ERRORS} } }`;

const send = async (mutation: string, file: string | Buffer, input: object) =>
  Object.values<any>((await (await admin.multipart(mutation, input, Buffer.from(file), 'file')).json()).data)[0];
const preview = (file: string | Buffer, columns?: object[]) => send(PREVIEW, file, { columns });

async function ended(runId: string, person = admin) {
  const look = async () =>
    (await person.query('{ bulkRuns { id running done total summary failures { who reason } } }')).bulkRuns;
  return waitFor(
    'the run to end',
    async () => (await look()).find(({ id, running }) => id === runId && !running),
    80_000,
  );
}

async function importAll(file: string | Buffer, choices: object = {}) {
  const { digest, households } = await preview(file, choices['columns']);
  const input = { requestId: randomUUID(), digest, householdRows: households.map(({ row }) => row), ...choices };
  return ended((await send(START, file, input)).runId);
}

const bulk = async (input: object, person = admin) =>
  ended((await person.mutate('bulkRunStart', input, 'runId')).runId, person);
const found = async (filter: object) =>
  (
    await admin.query(
      `query ($filter: ClientFilter) { clients(first: 10, filter: $filter) { totalCount
    nodes { id code kind status street yearEnd tags notes account { email firstName companyName phone } household { code } } } }`,
      { filter },
    )
  ).clients;
const mailCount = async () => Number((await app.sql('select count(*) from mail'))[0].count);

test("a practice's list of 410 arrives whole, once, through a restart, with nobody mailed and no SIN kept", async () => {
  const file = practiceList('whole.example.com').csv();
  const shown = await preview(file);
  expect([shown.clients.length, shown.households.length, shown.skipped, shown.warnings]).toEqual([410, 110, [], []]);
  expect(shown.columns.filter(({ field }) => !field)).toEqual([
    { heading: 'SIN', field: null, holdsSins: true, sample: '' },
    { heading: 'Date of Birth', field: null, holdsSins: false, sample: '1980-01-01' },
  ]);
  const input = {
    requestId: randomUUID(),
    digest: shown.digest,
    householdRows: shown.households.map(({ row }) => row),
    columns: [{ index: 3, field: 'notes' }],
  };
  const { runId } = await send(START, file, input);
  expect((await send(START, file, input)).runId).toBe(runId);
  expect((await send(START, file, { ...input, requestId: randomUUID() })).userErrors).toMatchObject([
    { code: 'IMPORT_RUNNING' },
  ]);
  await app.restart();
  admin = await app.admin();

  expect(await ended(runId)).toMatchObject({ summary: '410 clients added and 110 households made.', failures: [] });
  expect((await found({ search: 'who3 acres' })).nodes.at(-1)).toMatchObject({
    code: 'WHO3',
    kind: 'CORPORATION',
    street: '3 Sample Street',
    yearEnd: '06-30',
    tags: ['Farm', 'Monthly'],
    account: { email: 'home0@whole.example.com', firstName: null, companyName: 'Sample-a Acres' },
    household: [{ code: 'WHO1' }, { code: 'WHO2' }],
  });
  expect([(await found({ statuses: ['NOT_INVITED'] })).totalCount, await mailCount()]).toEqual([410, 0]);
  expect(JSON.stringify(await allRows(app.server.platform.db))).not.toContain(SAMPLE_SIN);
  const again = await preview(file);
  expect([again.clients, again.updated, again.households, again.skipped.length]).toEqual([[], [], [], 410]);

  const exported = await (await admin.fetch('/exports/clients.csv?tag=farm')).text();
  expect((await preview(exported)).skipped.map(({ unchanged }) => unchanged)).toEqual(Array(31).fill(true));
});

describe('importing again', () => {
  test('updates by code, and leaves what staff corrected and what the file lacks', async () => {
    const [wrong, right] = [newEmail('wrong'), newEmail('right')];
    const list = (phone: string, tags: string) =>
      `Code,Name,Email,Phone,City,Tags\nUP1,Ann Updated,${wrong},${phone},Regina,${tags}`;
    await importAll(list('306-555-0101', 'Farm'));
    const [{ id }] = (await found({ search: 'up1' })).nodes;
    await admin.mutate('clientEmailChange', { id, email: right });
    await admin.mutate('clientUpdate', { id, city: 'Moose Jaw', notes: 'Kept' });

    const shown = await preview(list('306-555-0102', 'Rental'));
    expect(shown.updated[0].changes).toEqual([
      { label: 'Phone', from: '306-555-0101', to: '306-555-0102' },
      { label: 'Tags', from: 'Farm', to: 'Farm, Rental' },
    ]);
    expect(shown.warnings).toHaveLength(2);
    expect((await importAll(list('306-555-0102', 'Rental'), { invite: true })).summary).toBe('1 client updated.');
    expect((await found({ search: 'updated' })).nodes).toMatchObject([
      { notes: 'Kept', account: { email: right, phone: '306-555-0102' } },
    ]);
    expect(await preview(`Name,Email\nAnn Updated,${wrong}`)).toMatchObject({ clients: [], updated: [] });
    expect((await preview('Code,Name\nUP1,Someone Else')).skipped).toMatchObject([
      { reason: 'Code UP1 is that of Ann Updated.' },
    ]);
  });

  test('does only what was shown, and reunites no household that was split', async () => {
    const email = newEmail();
    const file = `Name,Email\nAnn Parted,${email}\nBo Parted,${email}`;
    const { digest } = await preview(file);
    await importAll(file);
    expect((await send(START, file, { requestId: randomUUID(), digest })).userErrors).toMatchObject([
      { code: 'PREVIEW_OUTDATED' },
    ]);
    await admin.mutate('householdSplit', { clientIds: [(await found({ search: 'bo parted' })).nodes[0].id] });
    expect(await preview(file)).toMatchObject({ clients: [], updated: [], households: [] });
  });
});

test('headings that are not recognised can be mapped by hand', async () => {
  const file = 'Who,Ref\nAnn Mapped,M-1';
  expect((await preview(file)).clients).toEqual([]);
  await importAll(file, {
    columns: [
      { index: 0, field: 'person' },
      { index: 1, field: 'code' },
    ],
  });
  expect((await found({ search: 'mapped' })).nodes).toMatchObject([{ code: 'M-1', account: { firstName: 'Ann' } }]);
});

describe('in bulk', () => {
  test('a household gets one invitation, and a stranger at the same address gets no share in it', async () => {
    const [home, alone, revoked] = [newEmail(), newEmail(), newEmail()];
    await importAll(
      `Name,Email,Tags\nAnn Bulk,${home},Bulk\nBo Bulk,${home},Bulk\nCy Bulk,${alone},Bulk\nDi Bulk,,Bulk\nEd Bulk,${revoked},Bulk`,
    );
    await addClient(admin, { firstName: 'Stranger', email: home, tags: ['Bulk'] });
    const filter = { tag: 'bulk' };
    const run = await bulk({ action: 'INVITE', filter });
    expect([run.summary, run.failures.map(({ who }) => who)]).toEqual([
      '3 invitations queued.',
      ['Di Bulk', 'Stranger'],
    ]);
    expect((await found({ ...filter, statuses: ['INVITED'] })).totalCount).toBe(4);
    await outboxSettled(app);
    await admin.mutate('invitationRevoke', { id: (await found({ search: revoked })).nodes[0].id });

    app.advance(15 * DAY_MS);
    admin = await app.admin();
    expect(await bulk({ action: 'RESEND', filter })).toMatchObject({
      summary: '2 new invitations queued.',
      failures: [{ who: 'Ed Bulk' }],
    });
    await outboxSettled(app);
    expect([home, alone, revoked].map((email) => app.mailbox.to(email).length)).toEqual([2, 2, 1]);
  });

  test('a limited colleague reaches only the clients assigned to them, and cannot assign', async () => {
    const limited = await app.staff('LIMITED');
    const ids = [await addClient(admin, { lastName: 'Theirs' }), await addClient(admin, { lastName: 'Theirs too' })];
    await bulk({ action: 'ASSIGN', clientIds: ids, staffId: limited.id });
    expect((await bulk({ action: 'TAG', tag: 'Mine', filter: {} }, limited)).summary).toBe('2 clients tagged.');
    expect((await bulk({ action: 'UNTAG', tag: 'MINE', clientIds: [ids[0]] }, limited)).summary).toBe('1 tag removed.');
    expect((await found({ tag: 'Mine' })).nodes).toMatchObject([{ id: ids[1] }]);
    expect((await limited.mutate('bulkRunStart', { action: 'ASSIGN', filter: {} })).userErrors).toMatchObject([
      { code: 'NOT_PERMITTED' },
    ]);
  });

  test('a run that is stopped does no more', async () => {
    const { runId } = await admin.mutate('bulkRunStart', { action: 'TAG', tag: 'Stopped', filter: {} }, 'runId');
    await admin.mutate('bulkRunStop', { id: runId });
    const { done, total } = await ended(runId);
    expect(done).toBeLessThan(total);
    expect([(await found({ tag: 'Stopped' })).totalCount, await app.sql('select from bulk_step')]).toEqual([done, []]);
  });
});
