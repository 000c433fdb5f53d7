import { Readable } from 'node:stream';
import type { Request, RequestHandler, Router } from 'express';
import { firm } from '#common/firm/current';
import { toDollars } from '#common/money';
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

const STATUS_WORDS: Record<InvoiceStatus, string> = { OPEN: 'Open', PAID: 'Paid', VOID: 'Void' };

const tax = (name: string) => (row: InvoiceType) => toDollars(row.taxes.find((one) => one.name === name)?.cents ?? 0);

const COLUMNS: Columns<InvoiceType> = {
  Number: (row) => row.number,
  Date: (row) => row.issuedOn,
  'Due date': (row) => row.dueOn,
  Status: (row) => (row.overdue ? 'Overdue' : STATUS_WORDS[row.status]),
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

export function invoiceRoutes(audit: AuditService, invoices: InvoiceService, attachments: AttachmentService): Router {
  const pdf = (kind: 'issued' | 'receipt'): RequestHandler =>
    signedInRoute(async (viewer, { params }, response) => {
      const copy = await invoices.copy(viewer, String(params.id), kind);
      if (!copy) return refuse(response, 404, 'Invoice not found');
      const download = { name: copy.name, mediaType: 'application/pdf', size: copy.pdf.length };
      await sendDownload(response, download, async () => Readable.from([copy.pdf]));
    });
  const list = csvExport(audit, {
    name: 'invoices.csv',
    columns: COLUMNS,
    byClient: true,
    list: (page, viewer, query) => invoices.list(viewer, readFilter(query), page),
  });

  return list
    .get('/files/invoices/:id', pdf('issued'))
    .get('/files/invoices/:id/receipt', pdf('receipt'))
    .get('/files/invoices/:id/attachment', async ({ params, query: { key } }, response) => {
      const found = typeof key === 'string' ? await attachments.open(params.id, key) : null;
      if (!found) return refuse(response, 404, linkGone());
      await sendDownload(response, found, async () => found.bytes);
    });
}
