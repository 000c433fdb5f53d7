import { createHash } from 'node:crypto';
import type { EntityManager } from '@mikro-orm/postgresql';
import { firm } from '#common/firm/current';
import { draftDocument } from '#common/invoices/document';
import { invoiceLimits } from '#common/limits';
import { formatCents } from '#common/money';
import { displayName } from '#common/text';
import { dayOf } from '#common/time';
import { DUE_TOO_EARLY, invoiceSchema, type NewInvoice } from '#common/validation/invoice';
import type { Viewer } from '../../graphql/context';
import { addMs } from '../../platform/clock';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { AuditService } from '../audit';
import { Client, lockClient, scope } from '../clients';
import type { ClientFile, UploadService } from '../documents';
import type { Logo, LogoService } from '../firm';
import { clientAt } from './addressee';
import type { InvoiceCopies } from './copies';
import type { DispatchService } from './dispatch.service';
import type { Outcome } from './invoice-change.service';
import { auditSubject, Invoice, InvoiceStatus, lookupColumns } from './invoice.entity';
import type { InvoiceSendInput } from './invoice.inputs';
import { RetiredNumber } from './retired-number.entity';

interface Collaborators {
  logos: LogoService;
  copies: InvoiceCopies;
  uploads: UploadService;
  audit: AuditService;
  dispatches: DispatchService;
}

interface Belongings {
  client: Client | null;
  logo: Logo | null;
  file: ClientFile | null;
}

const HIGHEST_IN_SEQUENCE = `
  select coalesce(max(digits::numeric), 0)::text as highest
  from (select substr(number_key, char_length(?::text) + 1) as digits
    from (select number_key from invoice union all select number_key from retired_invoice_number) used
    where starts_with(number_key, ?)) rest
  where digits ~ '^[0-9]+$'`;

const refusal = (code: string, field: string, message: string): Refusal => new Refusal({ code, field, message });

const fingerprintOf = (form: NewInvoice): string =>
  createHash('sha256')
    .update(JSON.stringify({ ...form, deposit: form.deposit ?? undefined }))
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
  async issue(viewer: Viewer, input: InvoiceSendInput): Promise<Outcome & { id: string }> {
    const em = this.platform.db.em();
    const chosen = input.clientId
      ? await em.findOneOrFail(Client, await scope(viewer).requireClient(em, input.clientId))
      : null;
    const clientName = input.clientName ?? (chosen ? displayName(chosen) : '');
    const form = parseInput(invoiceSchema, { ...input, clientName, clientEmail: input.clientEmail || chosen?.email });
    const { requestId, logoId, attachmentId } = form;
    return this.platform.db.transaction(async (tx) => {
      // Invoices are issued one at a time, so the sequence has no gap and no double.
      await tx.execute('lock table invoice in share row exclusive mode');

      const earlier = await tx.findOne(Invoice, { requestId });
      if (earlier?.fingerprint === fingerprintOf(form)) return { id: earlier.id, changed: false };
      if (earlier) {
        const message = `This form had already gone out as invoice ${earlier.document.number}, before your last changes. Void that invoice if it is wrong. Sending again issues a new one.`;
        throw new Refusal({ code: 'INVOICE_ALREADY_SENT', message });
      }
      const file = attachmentId ? await this.use.uploads.takeAttachment(tx, viewer, attachmentId) : null;
      if (attachmentId && !file) {
        throw refusal('ATTACHMENT_GONE', 'attachmentId', 'The attachment is no longer here. Please pick it again.');
      }
      const logo = logoId ? await this.use.logos.find(logoId, tx) : null;
      if (logoId && !logo) throw refusal('LOGO_GONE', 'logoId', 'That logo has been deleted. Please select another.');
      const { audit, dispatches } = this.use;
      const client = chosen
        ? await lockClient(tx, chosen.id)
        : await clientAt(tx, viewer, form.clientEmail, form.clientName, 'clientEmail');
      const copyTo = client && form.clientEmail !== client.email ? form.clientEmail : '';
      if (!client || client.email || client.deactivatedAt)
        await dispatches.refuseIfUnreachable(tx, client ?? form.clientEmail, 'clientEmail');
      if (copyTo) await dispatches.refuseIfUnreachable(tx, copyTo, 'clientEmail');
      const invoice = await this.store(tx, form, { client, logo, file });
      audit.record(tx, 'INVOICE_ISSUED', viewer, auditSubject(invoice, formatCents(invoice.total)));
      const copy = copyTo ? await dispatches.sendCopy(tx, invoice, copyTo) : null;
      return { id: invoice.id, changed: true, mailId: ((await dispatches.sendInvoice(tx, invoice)) ?? copy)?.id };
    });
  }

  private async store(tx: Transaction, form: NewInvoice, { client, logo, file }: Belongings): Promise<Invoice> {
    const number = form.invoiceNumber ?? (await this.nextNumber(tx));
    const numbered = { numberKey: number.toLowerCase() };
    if ((await tx.count(Invoice, numbered)) + (await tx.count(RetiredNumber, numbered)) > 0) {
      throw refusal('INVOICE_NUMBER_USED', 'invoiceNumber', `Invoice number ${number} has already been used.`);
    }
    const now = this.platform.clock.now();
    const document = draftDocument(form, number, dayOf(now));
    if (document.dueOn && document.dueOn < document.issuedOn) throw refusal('INVALID_INPUT', 'dueDate', DUE_TOO_EARLY);
    const linked = file !== null && file.size > invoiceLimits.attachedBytes;
    const invoice = tx.create(Invoice, {
      requestId: form.requestId,
      fingerprint: fingerprintOf(form),
      client,
      clientWasChosen: Boolean(form.clientId),
      document,
      ...lookupColumns(document),
      logo,
      note: form.includeDescription ? null : form.description,
      status: document.paid ? InvoiceStatus.PAID : InvoiceStatus.OPEN,
      attachment: file?.id ?? null,
      attachmentType: file?.mediaType ?? null,
      attachmentName: file?.name ?? null,
      attachmentExpiresAt: linked ? addMs(now, invoiceLimits.linkLifeMs) : null,
      createdAt: now,
    });
    await this.use.copies.keep(tx, invoice);
    await tx.flush();
    return invoice;
  }
}
