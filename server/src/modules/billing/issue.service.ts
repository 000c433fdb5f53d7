import { createHash } from 'node:crypto';
import { firm } from '#common/firm/current';
import { draftDocument } from '#common/invoices/document';
import { invoiceLimits } from '#common/limits';
import { formatCents } from '#common/money';
import { displayName, foldForSearch } from '#common/text';
import { dayOf } from '#common/time';
import { DATED_AHEAD, DUE_TOO_EARLY, invoiceSchema, type NewInvoice } from '#common/validation/invoice';
import type { Viewer } from '../../graphql/context';
import { addMs } from '../../platform/clock';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { AuditService } from '../audit';
import { Client, lockClient, scope } from '../clients';
import type { ClientFile, UploadService } from '../documents';
import type { Logo, LogoService } from '../firm';
import { MailPriority } from '../mail';
import { addressOf, clientAt } from './addressee';
import type { InvoiceCopies } from './copies';
import type { DispatchService } from './dispatch.service';
import { takeDraft } from './drafts/draft.service';
import { auditSubject, Invoice, InvoiceStatus, lookupColumns } from './invoice.entity';
import type { InvoiceSendInput } from './invoice.inputs';
import type { Outcome } from './invoice.types';
import { creditOf, type Ledger } from './ledger/ledger';
import { lockBooks } from './ledger/locks';
import { nextNumber } from './numbers';
import { RetiredNumber } from './retired-number.entity';

interface Collaborators {
  logos: LogoService;
  copies: InvoiceCopies;
  uploads: UploadService;
  audit: AuditService;
  dispatches: DispatchService;
  ledger: Ledger;
}

interface Belongings {
  client: Client | null;
  logo: Logo | null;
  file: ClientFile | null;
}

const refusal = (code: string, field: string, message: string): Refusal => new Refusal({ code, field, message });

const fingerprintOf = (form: NewInvoice): string =>
  createHash('sha256')
    .update(JSON.stringify({ ...form, deposit: form.deposit ?? undefined }))
    .digest('hex');

/** Numbers, stores and mails a new invoice, all in one transaction. */
export class IssueService {
  /** Whose a return is. The module that holds returns sets it, and until then no invoice can name one. */
  clientOfReturn: (tx: Transaction, returnId: string) => Promise<string | undefined> = async () => undefined;

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  nextNumber(): Promise<string> {
    return nextNumber(this.platform.db.em());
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
      await lockBooks(tx);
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
      const client = chosen
        ? await lockClient(tx, chosen.id)
        : await clientAt(tx, viewer, form.clientEmail, form.clientName, 'clientEmail');
      if (input.draftId) await takeDraft(tx, viewer, input.draftId, input.draftRevision);
      return this.send(tx, viewer, form, { client, logo, file });
    });
  }

  /** For a caller that holds `lockBooks`. A refusal comes before anything is written. With no viewer, the app is acting alone. */
  async send(
    tx: Transaction,
    viewer: Viewer | null,
    form: NewInvoice,
    belongings: Belongings,
  ): Promise<Outcome & { id: string }> {
    const { client } = belongings;
    const { audit, dispatches } = this.use;
    if (form.returnId && (!client || (await this.clientOfReturn(tx, idOrNone(form.returnId))) !== client.id)) {
      throw refusal('NOT_FOUND', 'returnId', "That is not one of this client's returns.");
    }
    const copyTo = client && form.clientEmail !== client.email ? form.clientEmail : '';
    if (!client || client.email || client.deactivatedAt)
      await dispatches.refuseIfUnreachable(tx, client ?? form.clientEmail, 'clientEmail');
    if (copyTo) await dispatches.refuseIfUnreachable(tx, copyTo, 'clientEmail');
    const invoice = await this.store(tx, form, belongings);
    audit.record(tx, 'INVOICE_ISSUED', viewer, auditSubject(invoice, formatCents(invoice.total)));
    const copy = copyTo ? await dispatches.sendCopy(tx, invoice, copyTo) : null;
    // Routine mail is held after a restore, when a schedule may bill again what it billed since the backup.
    const mail = await dispatches.sendInvoice(tx, invoice, viewer ? undefined : MailPriority.ROUTINE);
    return { id: invoice.id, changed: true, mailId: (mail ?? copy)?.id };
  }

  private async store(tx: Transaction, form: NewInvoice, { client, logo, file }: Belongings): Promise<Invoice> {
    const number = form.invoiceNumber ?? (await nextNumber(tx));
    const numbered = { numberKey: number.toLowerCase() };
    if ((await tx.count(Invoice, numbered)) + (await tx.count(RetiredNumber, numbered)) > 0) {
      throw refusal('INVOICE_NUMBER_USED', 'invoiceNumber', `Invoice number ${number} has already been used.`);
    }
    const now = this.platform.clock.now();
    const issuedOn = form.issuedOn ?? dayOf(now);
    if (issuedOn > dayOf(now)) throw refusal('INVALID_INPUT', 'issuedOn', DATED_AHEAD);
    const details = { ...form, clientAddress: form.clientAddress ?? (client ? addressOf(client) : '') };
    const credit = client && form.useCredit ? await creditOf(tx, client.id) : 0;
    const document = draftDocument({ ...details, credit }, number, issuedOn);
    const beforeCredit = draftDocument(details, number, issuedOn).amountDue;
    if (document.dueOn && document.dueOn < issuedOn) throw refusal('INVALID_INPUT', 'dueDate', DUE_TOO_EARLY);
    const linked = file !== null && file.size > invoiceLimits.attachedBytes;
    const note = form.includeDescription ? null : form.description;
    const invoice = tx.create(Invoice, {
      requestId: form.requestId,
      fingerprint: fingerprintOf(form),
      client,
      clientWasChosen: Boolean(form.clientId || form.returnId),
      returnId: form.returnId?.toLowerCase() ?? null,
      prefixThen: firm.invoicePrefix,
      document,
      ...lookupColumns(document),
      logo,
      note,
      noteSearch: foldForSearch(note ?? ''),
      status: InvoiceStatus.OPEN,
      balance: document.total,
      attachment: file?.id ?? null,
      attachmentType: file?.mediaType ?? null,
      attachmentName: file?.name ?? null,
      attachmentExpiresAt: linked ? addMs(now, invoiceLimits.linkLifeMs) : null,
      createdAt: now,
    });
    await this.use.copies.keep(tx, invoice);
    await this.use.ledger.open(tx, invoice, document.total - beforeCredit, beforeCredit - document.amountDue);
    return invoice;
  }
}
