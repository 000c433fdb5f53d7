import { Readable } from 'node:stream';
import { type Request, type RequestHandler, Router } from 'express';
import { firm } from '#common/firm';
import { toDollars } from '#common/money';
import { NO_SESSION } from '#common/problem';
import { everyPage } from '../../graphql/pagination';
import { MAX_SEARCH_LENGTH } from '../../graphql/search';
import { type Columns, sendCsv } from '../../platform/csv';
import { sendDownload } from '../../platform/send-download';
import type { AuditService } from '../audit/audit.service';
import { exportRoute } from '../sessions/admin-route';
import type { SessionService } from '../sessions/session.service';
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

const LINK_GONE = `This link has expired or is incomplete. Please ask ${firm.name} for the file: ${firm.email}, ${firm.phone.display}.`;

function readFilter({ query: { search, client, status } }: Request): InvoiceFilter {
  return {
    search: typeof search === 'string' ? search.slice(0, MAX_SEARCH_LENGTH) : null,
    clientId: typeof client === 'string' ? client : null,
    status: Object.values(InvoiceStatus).find((known) => known === status),
    overdue: status === 'OVERDUE',
  };
}

interface Collaborators {
  audit: AuditService;
  sessions: SessionService;
  invoices: InvoiceService;
  attachments: AttachmentService;
}

export function invoiceRoutes({ audit, sessions, invoices, attachments }: Collaborators): Router {
  const pdf =
    (kind: 'issued' | 'receipt'): RequestHandler =>
    async (request, response) => {
      const viewer = await sessions.viewerByTokenOrCookie(request);
      response.set('cache-control', 'no-store').type('text');
      if (!viewer) return void response.status(401).set('www-authenticate', 'Bearer').send(NO_SESSION);
      const copy = await invoices.copy(viewer, String(request.params.id), kind);
      if (!copy) return void response.status(404).send('Invoice not found');
      const download = { name: copy.name, mediaType: 'application/pdf', size: copy.pdf.length };
      await sendDownload(response, download, async () => Readable.from([copy.pdf]));
    };

  return Router()
    .get('/files/invoices/:id', pdf('issued'))
    .get('/files/invoices/:id/receipt', pdf('receipt'))
    .get('/files/invoices/:id/attachment', async ({ params, query: { key } }, response) => {
      const found = typeof key === 'string' ? await attachments.open(params.id, key) : null;
      if (!found) return void response.status(404).set('cache-control', 'no-store').type('text').send(LINK_GONE);
      await sendDownload(response, found.file, async () => found.bytes);
    })
    .get('/exports/invoices.csv', ...exportRoute(sessions, audit), (request, response) => {
      const rows = everyPage((page) => invoices.list(response.locals.viewer, readFilter(request), page));
      return sendCsv(response, 'invoices.csv', COLUMNS, rows);
    });
}
