import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { MINUTE_MS } from '#common/limits';
import { type ApiClient, describeUpload } from '../support/api-client';
import { addClient, addFamily } from '../support/households';
import { sendInvoice } from '../support/invoices';
import { mailServerBack, mailServerDown, outboxSettled, subjectsAt } from '../support/outbox';
import { newEmail, PASSWORD } from '../support/people';
import { requestsOf, sendRequest } from '../support/requests';
import { pdfBytes } from '../support/sample-files';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });

let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const codes = ({ userErrors }: any) => userErrors.map(({ code }: any) => code);
const actsFor = async (login: ApiClient) =>
  (await login.query('{ myClients { id } }')).myClients.map(({ id }) => id).toSorted();
const fileNames = async (person: ApiClient, clientId?: string) =>
  (
    await person.query('query ($clientId: ID) { files(filter: { clientId: $clientId }) { nodes { name } } }', {
      clientId,
    })
  ).files.nodes
    .map(({ name }) => name)
    .toSorted();
const recordOf = async (id: string) =>
  (
    await admin.query(
      `{ client(id: "${id}") { id code tags notes status account { email } household { id } logins { account { email } } } }`,
    )
  ).client;
const write = (person: ApiClient, body: string, clientId?: string) =>
  person.mutate('messageSend', { draftId: randomUUID(), body, clientId }, 'message { id }');
const unread = async (person: ApiClient) => (await person.query('{ unreadMessageCount }')).unreadMessageCount;

async function family() {
  const ann = await app.client({ firstName: 'Ann', lastName: 'Sample' });
  const members = await addFamily(admin, ann);
  await outboxSettled(app);
  return { ann, ...members };
}

async function loginFor(clientId: string) {
  const [email, login] = [newEmail(), app.visitor()];
  await admin.mutate('clientAccessGrant', { clientId, email });
  await login.begin('invitationAccept', {
    token: passwordLinkIn(await app.mailbox.waitFor(email, /invitation/)).token,
    password: PASSWORD,
  });
  return login;
}

test('staff do everything for a client on paper, and nobody is mailed', async () => {
  await outboxSettled(app);
  const [{ count: before }] = await app.sql('select count(*) from mail');
  const clientId = await addClient(admin, { firstName: 'Gran', lastName: 'Sample', code: 'PAPER-1' });
  expect((await admin.upload(pdfBytes(), { clientId })).file).toBeTruthy();
  expect(await sendRequest(admin, [clientId])).toMatchObject({ sentCount: 1 });
  const { invoice } = await admin.mutate(
    'invoiceSend',
    { requestId: randomUUID(), clientId, invoiceAmount: 100 },
    'invoice { id clientName }',
  );
  expect(invoice.clientName).toBe('Gran Sample');
  expect(codes(await admin.mutate('invoiceMarkPaid', { id: invoice.id, sendReceipt: true }))).toEqual([]);
  await waitFor(
    'the notice to be judged',
    async () => (await app.sql('select from document_request where notice_due is not null')).length === 0,
  );
  expect(await app.sql('select count(*) from mail')).toEqual([{ count: before }]);
  expect(await recordOf(clientId)).toMatchObject({ status: 'NOT_INVITED', account: { email: '' }, logins: [] });
  expect(codes(await admin.mutate('clientCreate', { kind: 'TRUST', code: 'paper-1' }))).toEqual(['CODE_TAKEN']);
});

describe('a login that acts for several', () => {
  test("files each document under the client it names, its own by default, and never reads the firm's notes", async () => {
    const { ann, spouse, farm } = await family();
    await admin.mutate('clientUpdate', { id: farm, notes: 'Slow to pay', tags: ['Farm'] });
    await ann.upload(pdfBytes(), { name: 'own.pdf' });
    await ann.upload(pdfBytes(), { name: 'farm.pdf', clientId: farm });
    await sendRequest(admin, [spouse]);
    const [{ items }] = await requestsOf(ann);
    await ann.upload(pdfBytes(), { name: 'spouse.pdf', requestItemId: items[0].id });
    expect(await Promise.all([ann.id, spouse, farm].map((id) => fileNames(admin, id)))).toEqual([
      ['own.pdf'],
      ['spouse.pdf'],
      ['farm.pdf'],
    ]);
    expect(await fileNames(ann)).toEqual(['farm.pdf', 'own.pdf', 'spouse.pdf']);
    const { myClients } = await ann.query('{ myClients { notes tags logins { status } household { id } } }');
    expect(myClients).toEqual(Array(3).fill({ notes: null, tags: [], logins: [], household: [] }));
  });

  test('gets one mail for them all, and another login hears only of its own', async () => {
    const { ann, spouse, farm } = await family();
    const bookkeeper = await loginFor(farm);
    await sendRequest(admin, [ann.id, spouse, farm], { title: 'Year end' });
    await admin.mutate('reminderSend', { clientIds: [ann.id, spouse, farm], message: 'We close on Friday.' });
    await waitFor(
      'the notices',
      async () => (await app.sql('select from document_request where notice_due is not null')).length === 0,
    );
    await outboxSettled(app);
    const [requests, reminders] = [app.mailbox.to(ann.email, /^Documents/), app.mailbox.to(ann.email, /^Reminder/)];
    expect([requests.length, reminders.length]).toEqual([1, 1]);
    expect(requests[0]!.text).toContain('Ann Sample, Bo Sample and Sample Farms Ltd.');
    expect(
      app.mailbox.to(bookkeeper.email, /^Documents|^Reminder/).map(({ text }) => /Ann|Bo Sample/.test(text!)),
    ).toEqual([false, false]);
  });

  test('loses one at once, with its waiting mail, and a file in hand goes to nobody else', async () => {
    const { ann, spouse, farm } = await family();
    const { file } = await ann.upload(pdfBytes(), { clientId: spouse });
    const bytes = pdfBytes();
    const begun = describeUpload(bytes, { name: 'late.pdf', clientId: spouse });
    await ann.sendChunk(begun, 0, bytes.subarray(0, 500));
    mailServerDown(app);
    await admin.mutate('reminderSend', { clientIds: [spouse], message: 'Private to Bo' });
    await admin.mutate('clientAccessRevoke', { clientId: spouse, email: ann.email });
    await mailServerBack(app);

    expect(await actsFor(ann)).toEqual([ann.id, farm].toSorted());
    await expect(ann.download(file.id)).rejects.toThrow('404');
    expect(app.mailbox.to(ann.email, /Reminder/)).toEqual([]);
    const rest = () => ann.sendChunk(begun, 500, bytes.subarray(500));
    expect(codes(await rest())).toEqual(['ACCESS_ENDED']);
    expect(await fileNames(ann)).toEqual([]);
    await admin.mutate('clientAccessGrant', { clientId: spouse, email: ann.email });
    await rest();
    expect(await fileNames(admin, spouse)).toContain('late.pdf');
  });
});

test('an unaccepted invitation to a shared address stops covering a client whose address is corrected', async () => {
  const [home, own] = [newEmail(), newEmail()];
  const ids = [
    await addClient(admin, { firstName: 'Ann', email: home }),
    await addClient(admin, { firstName: 'Bo', email: home }),
  ];
  await admin.mutate('householdJoin', { clientIds: ids });
  for (const id of ids) await admin.mutate('invitationResend', { id });
  await admin.mutate('invitationRevoke', { id: ids[1] });
  await admin.mutate('clientEmailChange', { id: ids[1], email: own });
  await app.mailbox.waitFor(own, /invitation/);
  expect([(await recordOf(ids[0]!)).logins, (await recordOf(ids[1]!)).logins]).toEqual(
    [home, own].map((email) => [{ account: { email } }]),
  );
});

test('a client is found by phone, and their notes take no SIN', async () => {
  const id = await addClient(admin, { lastName: 'Phoned', phone: '(306) 555-0177', notes: 'BN 046454286 RC0001' });
  expect((await admin.query('{ clients(filter: { search: "3065550177" }) { nodes { id } } }')).clients.nodes).toEqual([
    { id },
  ]);
  expect((await admin.mutate('clientUpdate', { id, notes: 'SIN 046 454 286' })).userErrors).toMatchObject([
    { field: 'notes' },
  ]);
});

test('after a split, neither side sees or is mailed anything of the other', async () => {
  const { ann, spouse, farm } = await family();
  const bo = await loginFor(spouse);
  for (const clientId of [ann.id, farm]) await admin.mutate('clientAccessGrant', { clientId, email: bo.email });
  await admin.mutate('householdSplit', { clientIds: [spouse], loginIds: [bo.id] });
  expect([await actsFor(ann), await actsFor(bo)]).toEqual([[ann.id, farm].toSorted(), [spouse]]);
  expect(await recordOf(spouse)).toMatchObject({ account: { email: bo.email }, household: [] });
  expect((await recordOf(farm)).household).toEqual([{ id: ann.id }]);
  await admin.mutate('invoiceSend', { requestId: randomUUID(), clientId: spouse, invoiceAmount: 100 });
  await outboxSettled(app);
  expect([ann, bo].map(({ email }) => app.mailbox.to(email, /^Invoice/).length)).toEqual([0, 1]);
});

test("a merge keeps both clients' records and logins, and takes what was queued for the duplicate", async () => {
  const [kept, duplicate] = [await app.client(), await app.client()];
  await admin.mutate('clientUpdate', { id: kept.id, tags: ['Farm'], notes: 'First' });
  await admin.mutate('clientUpdate', { id: duplicate.id, tags: ['Rental'], notes: 'Second', code: 'DUP-1' });
  for (const [index, client] of [kept, duplicate].entries()) {
    await client.upload(pdfBytes(), { name: `${index}.pdf` });
    await write(client, `Message ${index}`);
    await sendRequest(admin, [client.id]);
    await sendInvoice(admin, { clientName: 'Sample Client', clientEmail: client.email });
  }
  for (const _ of [1, 2])
    expect(codes(await admin.mutate('clientMerge', { clientId: kept.id, duplicateId: duplicate.id }))).toEqual([]);
  await duplicate.upload(pdfBytes(), { name: 'queued.pdf', clientId: duplicate.id });

  expect(await recordOf(duplicate.id)).toMatchObject({
    id: kept.id,
    code: 'DUP-1',
    tags: ['Farm', 'Rental'],
    notes: 'First\n\nSecond',
  });
  for (const login of [kept, duplicate]) {
    expect(await fileNames(login)).toEqual(['0.pdf', '1.pdf', 'queued.pdf']);
    const counts = await login.query('{ messages { totalCount } requests { totalCount } invoices { totalCount } }');
    expect(Object.values<any>(counts).map(({ totalCount }) => totalCount)).toEqual([2, 2, 2]);
  }
});

test("read marks are each reader's own, and a thread waits for a reply until it has one", async () => {
  const [client, colleague] = [await app.client(), await app.staff('STAFF')];
  const second = await loginFor(client.id);
  const waits = async () =>
    (await admin.query(`{ messageThreads(filter: { needsReply: true, clientId: "${client.id}" }) { totalCount } }`))
      .messageThreads.totalCount;
  const staffUnread = () =>
    Promise.all(
      [admin, colleague].map(
        async (each) => (await each.query(`{ unreadMessageCount(clientId: "${client.id}") }`)).unreadMessageCount,
      ),
    );
  const { message: question } = await write(client, 'A question');
  await admin.mutate('messageMarkRead', { id: question.id });
  expect([await staffUnread(), await waits()]).toEqual([[0, 1], 1]);
  await admin.mutate('messageMark', { id: question.id, unread: true });
  expect(await staffUnread()).toEqual([1, 1]);

  const { message: answer } = await write(admin, 'An answer', client.id);
  await client.mutate('messageMarkRead', { id: answer.id });
  expect([await unread(client), await unread(second), await waits()]).toEqual([0, 1, 0]);
});

describe('roles', () => {
  test('notices go to the assignee alone, and one that is waiting follows a reassignment', async () => {
    const [client, first, second] = [
      await app.client({ lastName: 'Assigned' }),
      await app.staff('LIMITED'),
      await app.staff('LIMITED'),
    ];
    await admin.mutate('clientAssign', { clientId: client.id, staffId: first.id });
    await outboxSettled(app);
    mailServerDown(app);
    await client.upload(pdfBytes(), { batchSize: 1 });
    await admin.mutate('clientAssign', { clientId: client.id, staffId: second.id });
    await mailServerBack(app);
    expect(
      [admin, first, second].map(
        ({ email }) => subjectsAt(app, email).filter((subject) => subject?.includes('Assigned')).length,
      ),
    ).toEqual([0, 0, 1]);
    expect([await fileNames(first), await fileNames(second)]).toEqual([[], ['statement.pdf']]);
  });

  test("a limited colleague cannot reach another's client by giving their address access", async () => {
    const [limited, other] = [await app.staff('LIMITED'), await app.client()];
    const clientId = await addClient(limited, { lastName: 'Theirs', email: other.email });
    expect(codes(await limited.mutate('clientAccessGrant', { clientId, email: other.email }))).toEqual(['EMAIL_TAKEN']);
    expect(codes(await limited.mutate('invitationResend', { id: clientId }))).toEqual(['EMAIL_TAKEN']);
    expect(await actsFor(other)).toEqual([other.id]);
  });

  test("the firm's totals are the owners', and one client's are anyone's who sees them", async () => {
    const [colleague, client] = [await app.staff('STAFF'), await app.client()];
    await expect(colleague.query('{ invoiceTotals { open { count } } }')).rejects.toThrow('FORBIDDEN');
    expect(
      await colleague.query(`{ invoiceTotals(filter: { clientId: "${client.id}" }) { open { count } } }`),
    ).toBeTruthy();
  });

  test('changing the staff takes a recent password, and the last owner stays', async () => {
    const colleague = await app.staff('STAFF');
    await admin.signIn();
    app.advance(14 * MINUTE_MS);
    admin.token = (await admin.query('mutation { sessionRefresh { accessToken } }')).sessionRefresh.accessToken;
    app.advance(2 * MINUTE_MS);
    const attempts = {
      staffRoleSet: { id: colleague.id, role: 'OWNER' },
      staffRemove: { id: colleague.id },
      staffInvite: { email: newEmail() },
    };
    for (const [name, input] of Object.entries(attempts))
      expect(codes(await admin.mutate(name, input))).toEqual(['PASSWORD_REQUIRED']);
    await admin.mutate('passwordConfirm', { password: admin.password });
    for (const refused of [
      await admin.mutate('staffRoleSet', { id: admin.id, role: 'STAFF' }),
      await admin.mutate('staffRemove', { id: admin.id }),
    ])
      expect(refused.userErrors[0].message).toMatch(/last owner|only owner/i);
    expect(codes(await admin.mutate('staffRemove', { id: colleague.id }))).toEqual([]);
    expect(codes(await admin.mutate('invitationSend', { email: colleague.email }))).toEqual([]);
  });
});
