import { Readable } from 'node:stream';
import type { Request, RequestHandler, Router } from 'express';
import * as z from 'zod';
import { firm } from '#common/firm/current';
import { standingLabels, standingOf } from '#common/invoices/ledger';
import { toDollars } from '#common/money';
import type { Viewer } from '../../graphql/context';
import { MAX_SEARCH_LENGTH } from '../../graphql/search';
import type { Columns } from '../../platform/csv';
import { refuse, signedInRoute } from '../../routes/guards';
import { sendDownload } from '../../routes/send-download';
import { type AuditService, csvExport } from '../audit';
import type { AttachmentService } from './attachment.service';
import { InvoiceStatus } from './invoice.entity';
import type { InvoiceFilter } from './invoice.inputs';
import type { InvoiceService } from './invoice.service';
import type { InvoiceType } from './invoice.types';
import type { AccountService } from './ledger/account.service';

const tax = (name: string) => (row: InvoiceType) => toDollars(row.taxes.find((one) => one.name === name)?.cents ?? 0);

const COLUMNS: Columns<InvoiceType> = {
  Number: (row) => row.number,
  Date: (row) => row.issuedOn,
  'Due date': (row) => row.dueOn,
  Status: (row) => standingLabels[standingOf(row)],
  Client: (row) => row.clientName,
  Email: (row) => row.clientEmail,
  Service: (row) => row.service,
  Description: (row) => row.description ?? row.note,
  Subtotal: (row) => toDollars(row.subtotal),
  GST: tax('GST'),
  PST: tax('PST'),
  Total: (row) => toDollars(row.total),
  'Amount due': (row) => toDollars(row.amountDue),
  'Paid on': (row) => row.paidOn,
  Received: (row) => toDollars(row.received),
  Credited: (row) => toDollars(row.credited),
  'Written off': (row) => toDollars(row.writtenOff),
};

const linkGone = (): string =>
  `This link has expired or is incomplete. Please ask ${firm.name} for the file: ${firm.email}, ${firm.phone.display}.`;

function readFilter({ search, client, status }: Request['query']): InvoiceFilter {
  return {
    search: typeof search === 'string' ? search.slice(0, MAX_SEARCH_LENGTH) : null,
    clientId: typeof client === 'string' ? client : null,
    status: Object.values(InvoiceStatus).find((known) => known === status),
    overdue: status === 'OVERDUE',
  };
}

type FindPdf = (viewer: Viewer, id: string, query: Request['query']) => Promise<{ name: string; pdf: Buffer } | null>;

const pdf = (what: string, find: FindPdf): RequestHandler =>
  signedInRoute(async (viewer, { params, query }, response) => {
    const copy = await find(viewer, String(params.id), query);
    if (!copy) return refuse(response, 404, `${what} not found`);
    const download = { name: copy.name, mediaType: 'application/pdf', size: copy.pdf.length };
    await sendDownload(response, download, async () => Readable.from([copy.pdf]));
  });

export function invoiceRoutes(
  audit: AuditService,
  invoices: InvoiceService,
  attachments: AttachmentService,
  accounts: AccountService,
): Router {
  const list = csvExport(audit, {
    name: 'invoices.csv',
    columns: COLUMNS,
    byClient: true,
    list: (page, viewer, query) => invoices.list(viewer, readFilter(query), page),
  });

  return list
    .get(
      '/files/invoices/:id',
      pdf('Invoice', (viewer, id) => invoices.copy(viewer, id, 'issued')),
    )
    .get(
      '/files/invoices/:id/receipt',
      pdf('Invoice', (viewer, id) => invoices.copy(viewer, id, 'receipt')),
    )
    .get(
      '/files/credit-notes/:id',
      pdf('Credit note', (viewer, id) => invoices.creditNote(viewer, id)),
    )
    .get(
      '/files/statements/:id',
      pdf('Client', (viewer, id, { from }) => accounts.statement(viewer, id, z.iso.date().safeParse(from).data)),
    )
    .get('/files/invoices/:id/attachment', async ({ params, query: { key } }, response) => {
      const found = typeof key === 'string' ? await attachments.open(params.id, key) : null;
      if (!found) return refuse(response, 404, linkGone());
      await sendDownload(response, found, async () => found.bytes);
    });
}
