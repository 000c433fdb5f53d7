import { createHash } from 'node:crypto';
import type { EntityManager } from '@mikro-orm/postgresql';
import { firm } from '#common/firm';
import { draftDocument } from '#common/invoices/document';
import { invoiceLimits } from '#common/limits';
import { formatCents } from '#common/money';
import { dayOf } from '#common/time';
import { DUE_TOO_EARLY, type InvoiceRequest, invoiceSchema } from '#common/validation/invoice';
import type { Viewer } from '../../graphql/context';
import { addMs } from '../../platform/clock';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import { Account } from '../accounts/account.entity';
import type { AuditService } from '../audit/audit.service';
import type { ClientFile } from '../files/file.entity';
import type { Logo } from '../logos/logo.entity';
import type { LogoService } from '../logos/logo.service';
import type { AttachmentService } from './attachment.service';
import type { DispatchService } from './dispatch.service';
import type { Outcome } from './follow-up.service';
import { auditSubject, Invoice, InvoiceStatus, lookupColumns } from './invoice.entity';
import { renderPdf } from './pdf/render';

interface Collaborators {
  logos: LogoService;
  attachments: AttachmentService;
  audit: AuditService;
  dispatches: DispatchService;
}

const HIGHEST_IN_SEQUENCE = `
  select coalesce(max(digits::numeric), 0)::text as highest
  from (select substr(number_key, char_length(?::text) + 1) as digits from invoice where starts_with(number_key, ?)) rest
  where digits ~ '^[0-9]+$'`;

const refusal = (code: string, field: string, message: string): Refusal => new Refusal({ code, field, message });

const fingerprintOf = (request: InvoiceRequest): string =>
  createHash('sha256')
    .update(JSON.stringify({ ...request, deposit: request.deposit ?? undefined }))
    .digest('hex');

/** Numbers, stores and mails a new invoice, all in one transaction. */
export class IssueService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** One past the highest number with the firm's prefix, whether that was typed or given. */
  async nextNumber(em: EntityManager = this.platform.db.em()): Promise<string> {
    const prefix = firm.invoicePrefix.toLowerCase();
    const { highest } = await em.execute<{ highest: string }>(HIGHEST_IN_SEQUENCE, [prefix, prefix], 'get');
    return firm.invoicePrefix + String(BigInt(highest) + 1n).padStart(4, '0');
  }

  /** Repeating a request gives the same invoice, and sends nothing. */
  issue(viewer: Viewer, input: unknown): Promise<Outcome & { id: string }> {
    const request = parseInput(invoiceSchema, input);
    const { requestId, logoId, attachmentId } = request;
    return this.platform.db.transaction(async (tx) => {
      // The file before the table, which is the order in which erasing a file takes them.
      const file = attachmentId ? await this.use.attachments.lock(tx, viewer.id, attachmentId) : null;
      // Invoices are issued one at a time, so the sequence has no gap and no double.
      await tx.execute('lock table invoice in share row exclusive mode');

      const earlier = await tx.findOne(Invoice, { requestId });
      if (earlier?.fingerprint === fingerprintOf(request)) return { id: earlier.id, changed: false };
      if (earlier) {
        const message = `This form had already gone out as invoice ${earlier.document.number}, before your last changes. Void that invoice if it is wrong. Sending again issues a new one.`;
        throw new Refusal({ code: 'INVOICE_ALREADY_SENT', message });
      }
      if (attachmentId && (!file || (await tx.count(Invoice, { attachment: file })) > 0)) {
        throw refusal('ATTACHMENT_GONE', 'attachmentId', 'The attachment is no longer here. Please pick it again.');
      }
      const logo = logoId ? await this.use.logos.withImage(logoId, tx) : null;
      if (logoId && !logo) throw refusal('LOGO_GONE', 'logoId', 'That logo has been deleted. Please select another.');
      await this.use.dispatches.refuseIfUnreachable(tx, request.clientEmail, 'clientEmail');

      const invoice = await this.store(tx, request, logo, file);
      this.use.audit.record(tx, 'INVOICE_ISSUED', viewer, auditSubject(invoice, formatCents(invoice.total)));
      return { id: invoice.id, changed: true, mailId: (await this.use.dispatches.sendInvoice(tx, invoice)).id };
    });
  }

  private async store(
    tx: Transaction,
    request: InvoiceRequest,
    logo: Logo | null,
    file: ClientFile | null,
  ): Promise<Invoice> {
    const number = request.invoiceNumber ?? (await this.nextNumber(tx));
    if ((await tx.count(Invoice, { numberKey: number.toLowerCase() })) > 0) {
      throw refusal('INVOICE_NUMBER_USED', 'invoiceNumber', `Invoice number ${number} has already been used.`);
    }
    const now = this.platform.clock.now();
    const document = draftDocument(request, number, dayOf(now));
    if (document.dueOn && document.dueOn < document.issuedOn) throw refusal('INVALID_INPUT', 'dueDate', DUE_TOO_EARLY);
    const linked = file !== null && file.size > invoiceLimits.attachedBytes;
    const invoice = tx.create(Invoice, {
      requestId: request.requestId,
      fingerprint: fingerprintOf(request),
      client: await tx.findOne(Account, { email: document.clientEmail }),
      document,
      ...lookupColumns(document),
      pdf: await renderPdf(document, logo),
      logo,
      note: request.includeDescription ? null : request.description,
      status: document.paid ? InvoiceStatus.PAID : InvoiceStatus.OPEN,
      attachment: file,
      attachmentName: file?.name ?? null,
      attachmentExpiresAt: linked ? addMs(now, invoiceLimits.linkLifeMs) : null,
      createdAt: now,
    });
    await tx.flush();
    return invoice;
  }
}
