import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { daysAfter } from '#common/due-dates';
import { dayOf } from '#common/time';
import type { ApiClient } from '../support/api-client';
import { Books } from '../support/billing-model';
import { expectBalancesToAgree, expectBooksToAgree } from '../support/billing-views';
import { calendarOf } from '../support/calendar';
import { mailServerBack, mailServerDown, outboxSettled } from '../support/outbox';
import { seededRandom } from '../support/seeded-random';
import { useTestApp } from '../support/test-app';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });
let admin: ApiClient;
beforeEach(async () => void (admin = await app.admin()));

const today = () => dayOf(app.now());
const onPaper = async (companyName: string) =>
  (await admin.mutate('clientCreate', { kind: 'CORPORATION', companyName }, 'client { id }')).client.id;
const once = (name: string, input: object, fields = 'invoice { id number balance status }') =>
  admin.mutate(name, { requestId: randomUUID(), ...input }, fields);
const bill = async (clientId: string, more: object = {}) =>
  (await once('invoiceSend', { clientId, invoiceAmount: 30_000, ...more })).invoice;
const codes = ({ userErrors }: any) => userErrors.map(({ code }) => code);
const { timed, moveTo } = calendarOf(app);

test(
  'after random invoices, payments, credits, reversals and voids, every view agrees to the cent',
  { timeout: 120_000 },
  async () => {
    const [login, company, random] = [await app.client(), await onPaper('=Sample Farm'), seededRandom(19)];
    const clients = [login.id, company];
    await admin.mutate('householdJoin', { clientIds: clients });
    await admin.mutate('clientAccessGrant', { clientId: company, email: login.email });
    const books = new Books(random, clients);
    const steps = [
      'issue',
      'issue',
      'issue',
      'pay',
      'pay',
      'paySeveral',
      'refund',
      'applyCredit',
      'credit',
      'credit',
      'writeOff',
      'reverse',
      'reverse',
      'void',
    ];
    const exports: string[] = [];

    for (let round = 0; round < 3; round++) {
      moveTo(daysAfter(today(), random.int(20, 45)));
      Object.assign(books, { admin: (admin = await app.admin()), today: today() });
      const shuffled = steps.map((step) => [random.next(), step] as const).toSorted(([a], [b]) => a - b);
      await books.issue();
      for (const [, step] of shuffled) await books[step]();
      exports.push((await admin.query('mutation { booksExport { export { id } } }')).booksExport.export.id);

      await expectBalancesToAgree(app, books, login, clients);
    }
    await expectBooksToAgree(books, exports);
    expect(books.bills.map(({ number }) => number)).toEqual(
      books.bills.map((_each, at) => `INV-${String(at + 1).padStart(4, '0')}`),
    );
    expect(Object.keys(books.seen).filter((name) => /^[a-z]/.test(name))).toHaveLength(8);
  },
);

describe('payments', () => {
  test('a repeat, a changed repeat and a colleague’s same payment each record nothing more', async () => {
    const { id } = await bill(await onPaper('Sample Twice'));
    const input = { invoiceId: id, amount: 10_000, requestId: randomUUID(), wasBalance: 30_000 };
    const replies = await Promise.all([1, 2, 3].map(() => once('paymentRecord', input, 'changed invoice { balance }')));
    expect(replies.map(({ changed, invoice }) => [changed, invoice.balance]).toSorted()).toEqual([
      [false, 20_000],
      [false, 20_000],
      [true, 20_000],
    ]);
    expect(codes(await once('paymentRecord', { ...input, amount: 1 }))).toEqual(['ALREADY_RECORDED']);
    expect(codes(await once('paymentRecord', { ...input, requestId: randomUUID() }))).toEqual(['EDIT_CONFLICT']);
    const stranger = await bill(await onPaper('Sample Stranger'));
    const shares = [id, stranger.id].map((invoiceId) => ({ invoiceId, amount: 1 }));
    expect((await once('paymentRecord', { shares, amount: 2 })).userErrors).toMatchObject([{ field: 'shares' }]);
  });

  test('a deposit pays the next invoice, follows a merge, and waiting mail asks only for what is left', async () => {
    const [client, duplicate] = [await app.client(), await onPaper('Sample Duplicate')];
    await once('paymentRecord', { clientId: duplicate, amount: 5000 });
    await admin.mutate('clientMerge', { clientId: client.id, duplicateId: duplicate });
    await admin.mutate('clientUpdate', { id: client.id, street: '1 Sample Road', city: 'Sample' });
    mailServerDown(app);
    const { id, balance } = await bill(client.id, { useCredit: true });
    await once('paymentRecord', { invoiceId: id, amount: 2000 });
    await once('creditNoteIssue', {
      invoiceId: id,
      reason: 'Goodwill',
      send: true,
      lines: [{ description: 'Part', unitPrice: 1000 }],
    });
    await mailServerBack(app);
    expect(balance).toBe(25_000);
    expect((await app.mailbox.waitFor(client.email, /^Invoice/)).text).toMatch(
      /1 Sample Road.*Credited: \(\$10.00\)\nPaid: \(\$70.00\).*Please send \$220.00/s,
    );
    expect((await app.mailbox.waitFor(client.email, /^Credit note/)).text).toContain('Total credit (CAD): $10.00');
  });

  test('credit comes back from an invoice that was sent to the wrong client', async () => {
    const [wrong, right] = [await app.client(), await app.client()];
    await once('paymentRecord', { clientId: wrong.id, amount: 5000 });
    const { id } = await bill(wrong.id, { useCredit: true });
    const [deposit] = await app.sql("select id from ledger_entry where client_id = $1 and kind = 'PAYMENT'", [
      wrong.id,
    ]);
    expect(codes(await admin.mutate('ledgerEntryReverse', { ...deposit, reason: 'Bounced' }))).toEqual(['CREDIT_USED']);
    const { invoice } = await once('invoiceResend', { id, to: right.email, correctsAddress: true });
    expect([invoice.balance, (await wrong.query('{ invoiceTotals { credit } }')).invoiceTotals.credit]).toEqual([
      30_000, 5000,
    ]);
  });

  test('an invoice names only its client’s return, and each change of its balance is announced', async () => {
    const { issuing, invoices, balanceChanged } = app.server.services;
    const [clientId, returnId, heard] = [await onPaper('Sample Return'), randomUUID(), [] as unknown[]];
    expect((await once('invoiceSend', { clientId, invoiceAmount: 1, returnId })).userErrors).toMatchObject([
      { field: 'returnId' },
    ]);
    issuing.clientOfReturn = async () => clientId;
    balanceChanged.on(
      async (tx, change) =>
        change.returnId && heard.push((await invoices.owingOnReturns(tx, [returnId])).get(returnId)),
    );
    const { id } = await bill(clientId, { returnId });
    await once('paymentRecord', { invoiceId: id, amount: 100 });
    await once('invoiceWriteOff', { invoiceId: id, reason: 'Gone' });
    expect(
      (await admin.query(`{ invoices(filter: { returnId: "${returnId}" }) { nodes { id } } }`)).invoices.nodes,
    ).toEqual([{ id }]);
    await admin.mutate('invoiceVoid', { id });
    expect(heard).toEqual([30_000, 29_900, 0, undefined]);
  });
});

test('the next number continues the series last used', async () => {
  const clientId = await onPaper('Sample Series');
  await bill(clientId, { invoiceNumber: '2026-0120' });
  await bill(clientId, { invoiceNumber: 'SAMPLE-2025' });
  expect((await bill(clientId)).number).toBe('2026-0121');
});

test('a draft takes no number, shows a colleague’s edit, and is sent once', async () => {
  const content = { clientId: await onPaper('Sample Draft'), invoiceAmount: 100 };
  const { draft } = await admin.mutate('invoiceDraftSave', { content }, 'draft { id revision }');
  expect(codes(await admin.mutate('invoiceDraftSave', { ...draft, content }))).toEqual([]);
  const send = async (draftRevision: number) =>
    codes(await once('invoiceSend', { ...content, draftId: draft.id, draftRevision }));
  expect(await send(1)).toEqual(['EDIT_CONFLICT']);
  expect((await Promise.all([send(2), send(2)])).flat()).toEqual(['DRAFT_GONE']);
});

test('two equal deposits on one day both count, and an overlapping file records nothing twice', async () => {
  const clientId = await onPaper('Sample Overlap');
  for (const _month of [1, 2, 3]) await bill(clientId, { invoiceAmount: 31_111 });
  const deposit = { day: today(), amount: 31_111, description: 'E-TRANSFER SAMPLE OVERLAP' };
  const query =
    'query ($deposits: [BankDepositInput!]!) { bankMatches(deposits: $deposits) { key recorded sure doubt clientId shares { invoiceId amount } } }';
  const match = async (...deposits: object[]) => (await admin.query(query, { deposits })).bankMatches;
  const deposits = (await match(deposit, deposit)).map(({ key, shares }) => ({ ...deposit, key, shares, clientId }));
  const replies = await Promise.all(
    [1, 2].map(() => admin.mutate('bankDepositsRecord', { deposits }, 'recordedCount')),
  );
  expect(replies.map(({ recordedCount }) => recordedCount).toSorted()).toEqual([0, 2]);
  expect(await match(deposit, deposit, deposit)).toMatchObject([
    { recorded: true, shares: deposits[0].shares },
    { recorded: true, shares: deposits[1].shares },
    { recorded: false, sure: true },
  ]);
  const paidUp = await onPaper('Sample Paidup');
  expect(await match({ ...deposit, amount: 77, description: 'SAMPLE PAIDUP' })).toMatchObject([
    { clientId: paidUp, shares: [], sure: false },
  ]);
  // The bank's other format words it differently.
  expect(await match({ ...deposit, description: 'SAMPLE OVERLAP' })).toMatchObject([
    { sure: false, doubt: expect.stringContaining('already recorded') },
  ]);
});

test('overdue reminders go once a step, only when turned on, and not for what is paid meanwhile', async () => {
  await app.sql('update invoice set reminders_off = true');
  const client = await app.client();
  const [late, paid] = [await bill(client.id), await bill(client.id)];
  const after = async (days: number) => {
    await outboxSettled(app);
    moveTo(daysAfter(today(), days));
    admin = await app.admin();
  };
  const remind = () => Promise.all([timed('overdue invoices'), timed('overdue invoices')]);
  const reminders = () =>
    app.mailbox.to(client.email, /^Reminder/).map(({ text }) => /(\S+) of it is still/.exec(text!)![1]);
  await after(25);
  await remind();
  await admin.mutate('billingSettingsUpdate', { reminderDays: '21 7, 45' });
  await outboxSettled(app);
  expect(reminders()).toEqual([]);
  mailServerDown(app);
  await remind();
  await once('paymentRecord', { invoiceId: late.id, amount: 10_000 });
  await admin.mutate('invoiceMarkPaid', { id: paid.id });
  await mailServerBack(app);
  for (const days of [19, 1, 60]) await after(days).then(remind);
  await outboxSettled(app);
  expect(reminders()).toEqual(['$200.00', '$200.00']);
  await admin.mutate('billingSettingsUpdate', { reminderDays: '' });
});

test('a credit note on a paid invoice is listed with it, and each part of a payment knows the whole', async () => {
  const client = await onPaper('Sample Overpayer');
  const { id } = await bill(client);
  await once('paymentRecord', { invoiceId: id, amount: 40_000 });
  const lines = [{ description: 'Less', quantity: 1, unitPrice: 1000, gst: false, pst: false }];
  expect(codes(await once('creditNoteIssue', { invoiceId: id, lines, reason: 'Less', send: false }))).toEqual([]);
  const { ledgerEntries } = await admin.query(
    `{ ledgerEntries(filter: { invoiceId: "${id}" }) { nodes { kind amount wholeAmount } } }`,
  );
  expect(ledgerEntries.nodes).toEqual([
    { kind: 'CREDIT_NOTE', amount: 1000, wholeAmount: 1000 },
    { kind: 'PAYMENT', amount: 30_000, wholeAmount: 40_000 },
  ]);
});

test.each([
  { paid: 10_000, noted: 30_000, received: 0 },
  { paid: 30_000, noted: 30_000, received: 0 },
  { paid: 30_000, noted: 5000, received: 25_000 },
])(
  'what a note of $noted gives back of $paid counts as paid once, where it is spent',
  async ({ paid, noted, received }) => {
    const client = await onPaper('Sample Credited');
    const { id } = await bill(client);
    await once('paymentRecord', { invoiceId: id, amount: paid });
    const standing = async () => (await admin.query(`{ invoice(id: "${id}") { received credited paidOn } }`)).invoice;
    const before = await standing();
    const note = () =>
      once('creditNoteIssue', {
        invoiceId: id,
        lines: [{ description: 'Less', unitPrice: noted }],
        reason: 'Less',
        send: false,
      });
    await note();
    expect(await standing()).toEqual({ received, credited: noted, paidOn: received > 0 ? today() : null });

    const [entry] = await app.sql("select id from ledger_entry where client_id = $1 and kind = 'CREDIT_NOTE'", [
      client,
    ]);
    await admin.mutate('ledgerEntryReverse', { ...entry, reason: 'Too soon' });
    expect(await standing()).toEqual(before);

    await note();
    await bill(client, { useCredit: true });
    const { invoiceTotals } = await admin.query(
      `{ invoiceTotals(filter: { clientId: "${client}" }) { credit paid { amount } } }`,
    );
    expect(invoiceTotals).toEqual({ credit: 0, paid: { amount: paid } });
  },
);
