import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '#common/limits';
import { dayOf, formatDay } from '#common/time';
import type { ApiClient } from '../support/api-client';
import { readCsv } from '../support/csv';
import { INVOICE, invoiceInput, readPdf, sendInvoice, uploadLogo } from '../support/invoices';
import { newEmail } from '../support/people';
import { pdfBytes, sha256 } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();
let admin: ApiClient;
beforeEach(async () => void (admin = await app.admin()));

const issue = async (details?: object) => (await sendInvoice(admin, details)).invoice;
const look = async (id: string, as = admin) => (await as.query(`{ invoice(id: "${id}") { ${INVOICE} } }`)).invoice;
const act = (name: string, input: object) => admin.mutate(name, input, `invoice { ${INVOICE} }`);
const mailOf = (invoice: any, count = 1) => app.mailbox.waitFor(invoice.clientEmail, /from Quarter Section/, count);
const mailRows = async (to: string) => (await app.sql('select from mail where recipient = $1', [to])).length;
const attach = async (bytes: Buffer, name = 'Relevé.pdf') =>
  (await admin.upload(bytes, { name, asAttachment: true })).file;
const until = (id: string, what: string, reached: (mail: any) => unknown) =>
  waitFor(what, async () => {
    const invoice = await look(id);
    return reached(invoice.mail) && invoice;
  });

describe('sending', () => {
  test('mails HTML, text, the logo by cid and a PDF, all with the same figures', async () => {
    const { logo } = await uploadLogo(admin);
    const details = { invoiceAmount: 10_010, gst: true, pst: true, dueDate: '2099-04-30', logoId: logo.id };
    const invoice = await issue({ ...details, clientName: 'Nguyễn Sample', serviceType: 'TAX' });
    expect(invoice).toMatchObject({ number: 'INV-0001', total: 11_112, amountDue: 11_112, dueOn: '2099-04-30' });

    const mail = await mailOf(invoice);
    expect(mail.subject).toBe('Invoice INV-0001 from Quarter Section CPA');
    const pdf = mail.attachments.find((part) => part.filename === 'Invoice INV-0001.pdf')!;
    const image = mail.attachments.find((part) => part.contentType === 'image/png')!;
    expect(mail.html).toContain(`src="cid:${image.cid}"`);
    const expected = [
      'Nguyễn Sample',
      'Tax Services',
      '$100.10',
      'GST (5%)',
      '$5.01',
      'PST (6%)',
      '$6.01',
      '$111.12',
      'CAD',
    ];
    const always = ['April 30, 2099', 'payments@example.com', '100 Sample Street', '000000000 RT0001', 'Invoice date'];
    for (const body of [mail.html, mail.text, (await readPdf(pdf.content)).text]) {
      for (const words of [...expected, ...always]) expect(body).toContain(words);
    }

    await admin.mutate('logoDelete', { id: logo.id });
    expect(sha256(await admin.download(`invoices/${invoice.id}`))).toBe(sha256(pdf.content));
    await until(invoice.id, 'the mail to be marked sent', ({ status }) => status === 'SENT');
    await act('invoiceResend', { id: invoice.id, requestId: randomUUID() });
    const again = await mailOf(invoice, 2);
    expect([again.html, again.attachments.map((part) => part.checksum)]).toEqual([
      mail.html,
      mail.attachments.map((part) => part.checksum),
    ]);
    expect((await sendInvoice(admin, details)).userErrors).toMatchObject([{ code: 'LOGO_GONE' }]);
  });

  test('a paid invoice has no due date or payment instructions, and a description shows only if included', async () => {
    const invoice = await issue({
      invoiceAmount: null,
      amountDue: 5000,
      status: 'PAID',
      dueDate: '2099-04-30',
      description: 'Slow payer',
    });
    expect(invoice).toMatchObject({ total: 5000, amountDue: 0, dueOn: null, description: null, note: 'Slow payer' });
    const mail = await mailOf(invoice);
    for (const body of [mail.html, mail.text, (await readPdf(mail.attachments[0]!.content)).text]) {
      expect(body).toContain('Paid in full');
      expect(body).not.toMatch(/e-Transfer|April 30|Slow payer/);
    }
  });

  test('what people type stays text in HTML, headers, the PDF and CSV', async () => {
    const typed = { clientName: '=1+1 <b>Sample</b> & "Sons"', description: '<img src=x>\n(a\\b) Tj' };
    const invoice = await issue({ ...typed, includeDescription: true, invoiceNumber: '7/8\r\nBcc: x@example.com' });
    const mail = await mailOf(invoice);
    expect(mail.recipients).toEqual([invoice.clientEmail]);
    expect(mail.subject).toBe('Invoice 7/8 Bcc: x@example.com from Quarter Section CPA');
    expect(mail.html).toContain('&lt;b&gt;Sample&lt;/b&gt; &amp; &quot;Sons&quot;');
    expect(mail.html).toContain('&lt;img src=x&gt;<br>');
    expect((await readPdf(mail.attachments[0]!.content)).text).toContain('<img src=x> (a\\b) Tj');
    const rows = await readCsv(admin, `/exports/invoices.csv?search=${invoice.clientEmail}`);
    expect(rows).toMatchObject([{ Client: `'${typed.clientName}`, Description: typed.description, Total: '100' }]);
  });

  test.each([
    [{ invoiceAmount: -1 }, 'invoiceAmount', 'Enter an amount of zero or more.'],
    [{ invoiceAmount: 10_000_000_001 }, 'invoiceAmount', 'Enter an amount of $100,000,000 or less.'],
    [{ invoiceAmount: null }, 'amountDue', 'Amount due is required.'],
    [{ invoiceAmount: null, amountDue: 100, gst: true }, 'invoiceAmount', 'Enter the amount before tax.'],
    [{ gst: true, amountDue: 10_501 }, 'amountDue', 'Amount due cannot be more than the total of $105.00.'],
    [{ clientEmail: 'a@example.com, b@example.com' }, 'clientEmail', 'Please enter a valid email address.'],
    [{ clientName: ' ' }, 'clientName', 'Client name is required.'],
    [{ status: 'VOID' }, 'status', 'An invoice is sent as open or as paid.'],
    [{ dueDate: '0026-04-30' }, 'dueDate', 'Due date must be in the years 2000 to 2099.'],
  ])('refuses %j', async (details, field, message) => {
    expect(await sendInvoice(admin, details)).toMatchObject({ invoice: null, userErrors: [{ field, message }] });
  });

  test('a day that no calendar has, or a part of a cent, is a malformed request', async () => {
    await expect(sendInvoice(admin, { dueDate: '2027-02-30' })).rejects.toThrow('A Date is a day on the calendar');
    await expect(sendInvoice(admin, { invoiceAmount: 0.5 })).rejects.toThrow('Cents is a whole number');
  });

  test('invoices sent at once take the next numbers, and only one gets a number that several ask for', async () => {
    await issue({ invoiceNumber: 'inv-0998' });
    const blank = await Promise.all([1, 2, 3, 4].map(() => issue({ invoiceNumber: ' ' })));
    expect(blank.map(({ number }) => number).toSorted()).toEqual(['INV-0999', 'INV-1000', 'INV-1001', 'INV-1002']);
    const rivals = await Promise.all(
      ['A-1', 'a-1', ' A-1'].map((invoiceNumber) => sendInvoice(admin, { invoiceNumber })),
    );
    const outcomes = rivals.map(({ userErrors }) => userErrors[0]?.code ?? 'sent');
    expect(outcomes.toSorted()).toEqual(['INVOICE_NUMBER_USED', 'INVOICE_NUMBER_USED', 'sent']);
    expect(await admin.query('{ nextInvoiceNumber }')).toEqual({ nextInvoiceNumber: 'INV-1003' });
  });

  test('a repeated send, resend or payment mails once', async () => {
    const input = invoiceInput({ attachmentId: (await attach(pdfBytes())).id });
    const copies = await Promise.all([1, 2, 3, 4].map(() => issue(input)));
    const { id } = await until(copies[0].id, 'the mail to go', (mail) => mail.status === 'SENT');
    expect([...copies, await issue(input)].map((copy) => copy.id)).toEqual(Array(5).fill(id));
    expect((await sendInvoice(admin, { ...input, invoiceAmount: 1 })).userErrors).toMatchObject([
      { code: 'INVOICE_ALREADY_SENT' },
    ]);
    expect(await mailRows(input.clientEmail)).toBe(1);

    const resend = { id, requestId: randomUUID() };
    await Promise.all([1, 2, 3].map(() => act('invoiceResend', resend)));
    expect(await mailRows(input.clientEmail)).toBe(2);
    await Promise.all([1, 2, 3].map(() => act('invoiceMarkPaid', { id, sendReceipt: true })));
    expect(await mailRows(input.clientEmail)).toBe(3);
  });

  test('waits out a mail server that is not ready, then arrives whole', async () => {
    const [clientEmail, bytes] = [newEmail(), pdfBytes(300_000)];
    app.mailbox.refusals.set(clientEmail, 451);
    const { id } = await issue({ clientEmail, attachmentId: (await attach(bytes)).id });
    expect((await until(id, 'a first try', (mail) => mail.lastError)).mail.status).toBe('WAITING');
    app.mailbox.refusals.delete(clientEmail);
    expect(sha256((await mailOf({ clientEmail })).attachments[1]!.content)).toBe(sha256(bytes));
  });

  test('a permanent refusal shows its reason, and a resend can go elsewhere with the attachment', async () => {
    const [clientEmail, to] = [newEmail(), newEmail()];
    app.mailbox.refusals.set(clientEmail, 550);
    const { id } = await issue({ clientEmail, attachmentId: (await attach(pdfBytes())).id });
    const { mail } = await until(id, 'the refusal', ({ status }) => status === 'FAILED');
    expect(mail.lastError).toContain('550 Mailbox unavailable');
    await act('invoiceResend', { id, to, requestId: randomUUID() });
    expect((await mailOf({ clientEmail: to })).attachments[1]!.filename).toBe('Relevé.pdf');
  });

  test('voiding stops a mail that has not gone', async () => {
    const clientEmail = newEmail();
    app.mailbox.refusals.set(clientEmail, 550);
    const { id } = await issue({ clientEmail });
    const { mail } = await until(id, 'the refusal', ({ status }) => status === 'FAILED');
    await act('invoiceVoid', { id });
    app.mailbox.refusals.delete(clientEmail);
    expect((await admin.mutate('mailRetry', { id: mail.id })).userErrors).toMatchObject([{ code: 'MAIL_WITHDRAWN' }]);
    expect((await look(id)).mail.lastError).toBe('The invoice was voided before this went out.');
    expect(app.mailbox.to(clientEmail)).toEqual([]);
  });
});

describe('records', () => {
  test('totals, filters and the export agree, and a payment brings a receipt', async () => {
    const client = await app.client();
    const bill = (details: object) => issue({ clientEmail: client.email, ...details });
    const yesterday = dayOf(app.now());
    const late = await bill({
      invoiceAmount: 10_000_000_000,
      gst: true,
      amountDue: 3_000_000_000,
      dueDate: yesterday,
    });
    app.advance(DAY_MS);
    [admin] = [await app.admin(), await client.signIn()];
    const dueToday = await bill({ invoiceAmount: 2550, dueDate: dayOf(app.now()) });
    const paid = await bill({ invoiceAmount: 700 });
    const voided = await bill({ invoiceAmount: 9 });
    await until(paid.id, 'the invoice to go', (mail) => mail.status === 'SENT');
    const issued = await admin.download(`invoices/${paid.id}`);
    expect((await act('invoiceMarkPaid', { id: paid.id, paidOn: '2099-01-01' })).userErrors).toMatchObject([
      { field: 'paidOn' },
    ]);
    await act('invoiceMarkPaid', { id: paid.id, sendReceipt: true });
    await act('invoiceVoid', { id: voided.id });

    const totals = `{ invoiceTotals(filter: { clientId: "${client.id}" }) { open { count amount } overdue { count amount } paid { count amount } } }`;
    expect((await admin.query(totals)).invoiceTotals).toEqual({
      open: { count: 2, amount: 3_000_002_550 },
      overdue: { count: 1, amount: 3_000_000_000 },
      // The deposit counts as paid.
      paid: { count: 1, amount: 7_500_000_700 },
    });
    const rows = await readCsv(admin, `/exports/invoices.csv?client=${client.id}`);
    expect(rows.map((row) => [row.Number, row.Status, row.GST, row.Total, row['Amount due']])).toEqual([
      [voided.number, 'Void', '0', '0.09', '0'],
      [paid.number, 'Paid', '0', '7', '0'],
      [dueToday.number, 'Open', '0', '25.5', '25.5'],
      [late.number, 'Overdue', '5000000', '105000000', '30000000'],
    ]);
    expect(await readCsv(admin, `/exports/invoices.csv?client=${client.id}&status=OVERDUE`)).toHaveLength(1);

    const receipt = await app.mailbox.waitFor(client.email, /^Receipt for invoice/);
    expect(receipt.text).toContain(`Paid on: ${formatDay(dayOf(app.now()))}`);
    expect(receipt.text).not.toContain('e-Transfer');
    expect((await readPdf(await client.download(`invoices/${paid.id}/receipt`))).text).toContain('Paid in full');
    expect(sha256(await client.download(`invoices/${paid.id}`))).toBe(sha256(issued));

    expect((await act('invoiceReopen', { id: paid.id })).invoice).toMatchObject({ status: 'OPEN', amountDue: 700 });
    expect((await client.fetch(`/files/invoices/${paid.id}/receipt`)).status).toBe(404);
    for (const [name, more] of [
      ['invoiceMarkPaid', { sendReceipt: true }],
      ['invoiceResend', { requestId: 'again' }],
      ['invoiceReopen', {}],
    ] as const) {
      expect((await act(name, { id: voided.id, ...more })).userErrors).toMatchObject([{ code: 'INVOICE_VOID' }]);
    }
  });

  test('a client sees their own, even one sent before they were invited, and no one else’s', async () => {
    const email = newEmail();
    const own = await issue({ clientEmail: email.toUpperCase(), description: 'Slow payer' });
    const [client, other] = [await app.client({ email }), await app.client()];
    expect(await look(own.id, client)).toMatchObject({ number: own.number, note: null, mail: null });
    const seen = (filter: string) =>
      `{ invoices(filter: { ${filter} }) { totalCount } invoiceTotals(filter: { ${filter} }) { open { count } } }`;
    const counts = (count: number) => ({ invoices: { totalCount: count }, invoiceTotals: { open: { count } } });
    expect(await client.query(seen(''))).toEqual(counts(1));
    expect(await client.query(seen('search: "slow"'))).toEqual(counts(0));
    expect(await admin.query(seen(`search: "slow ${email}"`))).toEqual(counts(1));
    expect(await other.query(seen(`clientId: "${client.id}"`))).toEqual(counts(0));
    expect(await look(own.id, other)).toBeNull();
    expect((await other.fetch(`/files/invoices/${own.id}`)).status).toBe(404);

    await admin.mutate('clientEmailChange', { id: client.id, email: newEmail() });
    expect(await admin.query(seen(`clientId: "${client.id}"`))).toEqual(counts(1));
    await admin.mutate('clientEmailChange', { id: other.id, email });
    expect(await admin.query(seen(`clientId: "${other.id}"`))).toEqual(counts(0));
  });
});
