import type { EntityManager } from '@mikro-orm/postgresql';
import { daysAfter } from '#common/due-dates';
import { draftDocument } from '#common/invoices/document';
import { standingFrom } from '#common/invoices/ledger';
import type { Item } from '#common/invoices/lines';
import { firstOfNextMonth } from '#common/invoices/recurrence';
import { DAY_MS } from '#common/limits';
import { toCents } from '#common/money';
import { displayName, foldForSearch } from '#common/text';
import { dayOf } from '#common/time';
import {
  Invoice,
  InvoiceDraft,
  InvoiceSchedule,
  InvoiceStatus,
  LedgerEntry,
  lookupColumns,
  printer,
  SavedService,
} from '../modules/billing';
import type { Client } from '../modules/clients';
import type { Blobs } from '../platform/blobs/blobs';
import { addMs } from '../platform/clock';
import type { SampleClient, SampleInvoice } from './practice';
import { sampleId } from './sample-ids';

interface Desk {
  em: EntityManager;
  blobs: Blobs;
  now: Date;
}

const line = (description: string, dollars: number, quantity = 1): Item => ({
  description,
  quantity,
  unitPrice: toCents(dollars),
  gst: true,
  pst: true,
});

const SERVICES = [
  line('Monthly bookkeeping (sample)', 300),
  line('Personal tax return (sample)', 180),
  line('Advice, per hour (sample)', 160),
];

function contentOf(serviceType: SampleInvoice['service'], lines: Item[]): InvoiceDraft['content'] {
  return {
    clientName: '',
    clientEmail: '',
    invoiceNumber: null,
    status: 'OPEN',
    serviceType,
    lines,
    termsDays: 30,
    dueDate: null,
    description: 'This invoice is a sample: do not pay it.',
    includeDescription: true,
    invoiceAmount: null,
    amountDue: null,
    deposit: null,
    gst: false,
    pst: false,
  };
}

function pay(
  { em, now }: Desk,
  daysAgo: number,
  amount: number,
  to: { invoice: Invoice } | { client: Client },
): LedgerEntry {
  const [id, createdAt] = [sampleId(), addMs(now, -daysAgo * DAY_MS)];
  const how = { kind: 'PAYMENT', method: 'E_TRANSFER', reference: 'Sample' } as const;
  return em.create(LedgerEntry, { id, batchId: id, ...how, ...to, amount, day: dayOf(createdAt), createdAt });
}

/** Numbered apart from the firm's own sequence, which therefore still starts at one. */
async function writeInvoice(desk: Desk, client: Client, sample: SampleInvoice): Promise<void> {
  const [id, createdAt] = [sampleId(), addMs(desk.now, -sample.daysAgo * DAY_MS)];
  const lines = [
    line(sample.description, sample.dollars),
    ...(sample.hours ? [line('Advice, per hour', 160, sample.hours)] : []),
  ];
  const details = {
    ...contentOf(sample.service, lines),
    clientName: client.companyName ?? displayName(client),
    clientEmail: client.email,
  };
  const document = draftDocument(details, `SAMPLE-${200 - sample.daysAgo}`, dayOf(createdAt));
  await desk.blobs.store(desk.em, id, await printer('renderPdf', document, null));
  const made = { id, requestId: id, fingerprint: id, prefixThen: 'SAMPLE-', client, document, createdAt };
  const invoice = desk.em.create(Invoice, {
    ...made,
    ...lookupColumns(document),
    status: InvoiceStatus.OPEN,
    balance: document.total,
  });
  if (sample.paidDaysAgo === undefined) return;
  const payment = pay(desk, sample.paidDaysAgo, sample.paidDollars ? toCents(sample.paidDollars) : document.total, {
    invoice,
  });
  Object.assign(invoice, standingFrom(document.total, [payment], 0));
  if (invoice.balance === 0) invoice.status = InvoiceStatus.PAID;
}

export async function writeBilling(
  desk: Desk,
  client: Client,
  { invoices = [], monthly, retainer, draft }: SampleClient,
): Promise<void> {
  const { em, now } = desk;
  for (const invoice of invoices) await writeInvoice(desk, client, invoice);
  if (retainer) pay(desk, 15, toCents(retainer), { client });
  if (draft)
    em.create(InvoiceDraft, { id: sampleId(), client, content: contentOf('TAX', [line(...draft)]), updatedAt: now });
  if (!monthly) return;
  const monthEnd = daysAfter(firstOfNextMonth(firstOfNextMonth(dayOf(now))), -1);
  const timing = { frequency: 'MONTHLY', startsOn: monthEnd, nextOn: monthEnd, atMonthEnd: true } as const;
  const content = contentOf('BOOKKEEPING', [line('Bookkeeping for {month}', monthly)]);
  em.create(InvoiceSchedule, { id: sampleId(), client, content, ...timing, sends: false, createdAt: now });
}

export function writeSavedServices(em: EntityManager): void {
  for (const item of SERVICES)
    em.create(SavedService, { id: sampleId(), nameKey: foldForSearch(item.description), item });
}
