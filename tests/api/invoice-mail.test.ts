import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { daysAfter } from '#common/due-dates';
import { DAY_MS } from '#common/limits';
import { dayOf } from '#common/time';
import type { ApiClient } from '../support/api-client';
import { readPdf, sendInvoice } from '../support/invoices';
import { hang, mailLog, mailServerBack, mailServerDown, outboxSettled } from '../support/outbox';
import { newEmail } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();
let admin: ApiClient;
beforeEach(async () => void (admin = await app.admin()));
afterEach(() => mailServerBack(app));

const issue = async (details?: object) => (await sendInvoice(admin, details)).invoice;
const resend = (id: string, more: object) => admin.mutate('invoiceResend', { id, requestId: randomUUID(), ...more });
const attach = async () => (await admin.upload(pdfBytes(), { name: 'Work.pdf', asAttachment: true })).file.id;
const inPortal = async (client: ApiClient) => (await client.query('{ invoices { totalCount } }')).invoices.totalCount;
const arrived = (email: string) =>
  app.mailbox.to(email, /nvoice/).map(({ subject, text, attachments }) => ({
    what: subject!.split(' ')[0],
    asksForMoney: text!.includes('Please send'),
    hasFile: attachments.some(({ filename }) => filename === 'Work.pdf'),
  }));
const OPEN = { what: 'Invoice', asksForMoney: true, hasFile: true };
const RECEIPT = { what: 'Receipt', asksForMoney: false, hasFile: false };

describe('while its mail is waiting', () => {
  test('a copy to a second address leaves the client theirs, and the file is erased after both', async () => {
    const [client, second, attachmentId] = [await app.client(), await app.client(), await attach()];
    mailServerDown(app);
    const { id } = await issue({ clientEmail: client.email, attachmentId });
    await resend(id, { to: second.email });
    await mailServerBack(app);
    expect([arrived(client.email), arrived(second.email)]).toEqual([[OPEN], [OPEN]]);
    expect([await inPortal(client), await inPortal(second)]).toEqual([1, 0]);
    await waitFor('the bytes to go', async () => (await app.server.platform.storage.list(attachmentId)).length === 0);
  });

  test('paid and then unpaid, the invoice still goes, and the receipt does not', async () => {
    mailServerDown(app);
    const { id, clientEmail } = await issue({ attachmentId: await attach() });
    await admin.mutate('invoiceMarkPaid', { id, sendReceipt: true });
    await admin.mutate('invoiceReopen', { id });
    await mailServerBack(app);
    expect(arrived(clientEmail)).toEqual([OPEN]);
  });

  test('paid while the server hangs, it goes with its file and asks for nothing', async () => {
    const clientEmail = newEmail();
    const { recover, reached } = hang(app, 'to');
    const { id } = await issue({ clientEmail, attachmentId: await attach() });
    await reached;
    await admin.mutate('invoiceMarkPaid', { id, sendReceipt: true });
    recover();
    await outboxSettled(app);
    expect(arrived(clientEmail)).toHaveLength(2);
    expect(arrived(clientEmail)).toEqual(expect.arrayContaining([{ ...OPEN, asksForMoney: false }, RECEIPT]));
  });

  test('voided while the server hangs, it does not go', async () => {
    const { recover, reached } = hang(app, 'to');
    const { id, clientEmail } = await issue();
    await reached;
    await admin.mutate('invoiceVoid', { id });
    recover();
    await outboxSettled(app);
    expect(arrived(clientEmail)).toEqual([]);
  });

  test('an invoice in the client’s name follows a corrected invitation, and another waits for staff', async () => {
    const [wrong, right] = [newEmail(), newEmail()];
    mailServerDown(app);
    const { client } = await admin.mutate(
      'invitationSend',
      { email: wrong, companyName: 'Sample Farm' },
      'client { id }',
    );
    await issue({ clientEmail: wrong, clientName: 'sample farm' });
    const other = await issue({ clientEmail: wrong, clientName: 'Sample Stranger' });
    await admin.mutate('clientEmailChange', { id: client.id, email: right });
    await mailServerBack(app);
    expect([arrived(wrong).length, arrived(right).length]).toEqual([0, 1]);
    expect(await mailLog(admin, wrong)).toContainEqual(
      expect.objectContaining({ id: other.mail.id, status: 'FAILED' }),
    );

    const stranger = await app.client({ email: wrong });
    expect(await inPortal(stranger)).toBe(0);
    await resend(other.id, { to: wrong });
    await outboxSettled(app);
    expect([arrived(wrong).length, await inPortal(stranger)]).toEqual([1, 1]);
  });
});

describe('sent to the wrong address', () => {
  test.each(['accepted', 'refused'])('which %s it, a resend moves the invoice and its receipt', async (fate) => {
    const [mistyped, client] = [newEmail(), await app.client()];
    if (fate === 'refused') app.mailbox.refusals.set(mistyped, 550);
    const { id } = await issue({ clientEmail: mistyped });
    await outboxSettled(app);
    await resend(id, { to: client.email });
    await outboxSettled(app);
    await admin.mutate('invoiceMarkPaid', { id, sendReceipt: true });
    await outboxSettled(app);
    expect(arrived(client.email).map(({ what }) => what)).toEqual(['Invoice', 'Receipt']);
    expect(arrived(mistyped)).not.toContainEqual(RECEIPT);
    expect(await inPortal(client)).toBe(1);
  });

  test('of another client, a correction takes it out of their portal', async () => {
    const [wrong, right] = [await app.client(), await app.client()];
    const { id } = await issue({ clientEmail: wrong.email });
    await resend(id, { to: right.email, correctsAddress: true });
    expect([await inPortal(wrong), await inPortal(right)]).toEqual([0, 1]);
  });

  test('voiding takes it out of the portal, and marks staff’s copy', async () => {
    const wrong = await app.client();
    const { id } = await issue({ clientEmail: wrong.email, invoiceAmount: 50_000 });
    await admin.mutate('invoiceVoid', { id });
    expect(await inPortal(wrong)).toBe(0);
    expect((await wrong.fetch(`/files/invoices/${id}`)).status).toBe(404);
    const { text } = await readPdf(await admin.download(`invoices/${id}`));
    expect(text).toMatch(/Void.*Voided on.*Amount due \(CAD\) \$0\.00.*Do not pay it/);
    expect(text).not.toMatch(/Please send|Paid/);
  });
});

test('nothing is issued or resent to a deactivated client, and their receipt fails in front of staff', async () => {
  const client = await app.client();
  const { id } = await issue({ clientEmail: client.email });
  await outboxSettled(app);
  await admin.mutate('clientDeactivate', { id: client.id });
  const refused = [{ code: 'UNREACHABLE', message: expect.stringContaining('is deactivated') }];
  expect((await sendInvoice(admin, { clientEmail: client.email })).userErrors).toMatchObject(refused);
  expect((await resend(id, {})).userErrors).toMatchObject(refused);
  const paid = await admin.mutate('invoiceMarkPaid', { id, sendReceipt: true }, 'changed mail { status }');
  expect(paid).toMatchObject({ changed: true, mail: { status: 'FAILED' } });
});

test('whoever marks it paid second is told that nothing was done, and the log has each step once', async () => {
  const { id, number } = await issue();
  const pay = () => admin.mutate('invoiceMarkPaid', { id, sendReceipt: true }, 'changed mail { id }');
  await pay();
  expect(await pay()).toMatchObject({ changed: false, mail: null });
  await admin.mutate('invoiceReopen', { id });
  await resend(id, {});
  await admin.mutate('invoiceVoid', { id });
  const logged = await app.sql('select action from audit_event where detail like $1 order by created_at', [
    `${number}:%`,
  ]);
  expect(logged.map(({ action }) => action)).toEqual(
    ['ISSUED', 'PAID', 'UNPAID', 'RESENT', 'VOIDED'].map((step) => `INVOICE_${step}`),
  );
});

describe('figures and dates', () => {
  const taxed = { invoiceAmount: 50_000, gst: true, pst: true };

  test.each([
    [{ amountDue: 50_000 }, 55_500],
    [{ amountDue: 52_500 }, 55_500],
    [{ deposit: 5500 }, 50_000],
    [{ deposit: 20_000, amountDue: 35_500 }, 35_500],
  ])('$500.00 and tax, with %j, leaves %d cents due', async (details, amountDue) => {
    const invoice = await issue({ ...taxed, ...details });
    expect(invoice).toMatchObject({ total: 55_500, amountDue });
    const { text } = await app.mailbox.waitFor(invoice.clientEmail);
    expect(text!.includes('Paid:')).toBe(amountDue < 55_500);
  });

  test('a deposit over the total, or a date before the invoice’s, is refused', async () => {
    const yesterday = daysAfter(dayOf(app.now()), -1);
    expect((await sendInvoice(admin, { ...taxed, deposit: 55_501 })).userErrors).toMatchObject([{ field: 'deposit' }]);
    expect((await sendInvoice(admin, { dueDate: yesterday })).userErrors).toMatchObject([{ field: 'dueDate' }]);
    const { userErrors } = await admin.mutate('invoiceMarkPaid', { id: (await issue()).id, paidOn: yesterday });
    expect(userErrors).toMatchObject([
      { field: 'paidOn', message: expect.stringContaining('before the invoice date') },
    ]);
  });

  test('due on receipt is overdue the next day, and nothing owing never is', async () => {
    const client = await app.client();
    const onReceipt = await issue({ clientEmail: client.email });
    const free = await issue({ clientEmail: client.email, invoiceAmount: 0, dueDate: dayOf(app.now()) });
    expect([onReceipt.overdue, free.status]).toEqual([false, 'PAID']);
    app.advance(DAY_MS);
    const filter = `filter: { clientId: "${client.id}", overdue: true }`;
    const query = `{ invoices(${filter}) { nodes { id overdue dueOn } } invoiceTotals(${filter}) { overdue { count } } }`;
    expect(await (await app.admin()).query(query)).toEqual({
      invoices: { nodes: [{ id: onReceipt.id, overdue: true, dueOn: null }] },
      invoiceTotals: { overdue: { count: 1 } },
    });
  });
});
