import { LockMode } from '@mikro-orm/core';
import { formatCents } from '#common/money';
import { dayOf, formatDay } from '#common/time';
import { paymentSchema, resendSchema } from '#common/validation/invoice';
import type { Viewer } from '../../graphql/context';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound, parseInput, Refusal } from '../../platform/refusal';
import type { AuditService } from '../audit';
import { Client, scope } from '../clients';
import { Mail, MailStatus } from '../mail';
import { clientAt } from './addressee';
import type { DispatchService } from './dispatch.service';
import { INVOICE } from './invoice.email';
import { auditSubject, currentEmail, Invoice, InvoiceStatus, lookupColumns } from './invoice.entity';

export interface Outcome {
  /** False if it had been done already, by a colleague or by an earlier try. */
  changed: boolean;
  mailId?: string;
}

const NOTHING_NEW = { changed: false };

function refuseIfVoid({ status, document }: Invoice): void {
  if (status !== InvoiceStatus.VOID) return;
  throw new Refusal({ code: 'INVOICE_VOID', message: `Invoice ${document.number} is void.` });
}

const badDate = (message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field: 'paidOn', message });

/** An invoice that no client owns was misaddressed if its mail was refused, or if it is sent on to a client. */
async function looksMisaddressed(tx: Transaction, invoice: Invoice, to: string): Promise<boolean> {
  if (invoice.addressInDoubt) return true;
  if (invoice.client || (await tx.count(Client, { email: invoice.clientEmail })) > 0) return false;
  const refused = await tx.count(Mail, { aboutId: invoice.id, kind: INVOICE.name, status: MailStatus.FAILED });
  return refused > 0 || (await tx.count(Client, { email: to })) > 0;
}

/** What happens to an invoice after it is issued. Each step is safe to repeat. */
export class InvoiceChangeService {
  constructor(
    private readonly platform: Platform,
    private readonly dispatches: DispatchService,
    private readonly audit: AuditService,
  ) {}

  /** Another address either gets a copy, or corrects the client's, and the invoice then belongs there. */
  resend(viewer: Viewer, input: unknown): Promise<Outcome> {
    const { id, requestId, to: typed, correctsAddress } = parseInput(resendSchema, input);
    return this.change(viewer, id, async (tx, invoice) => {
      const [isNew] = await this.platform.operations.claimNew(tx, [`invoiceResend ${invoice.id} ${requestId}`], String);
      if (!isNew) return NOTHING_NEW;
      refuseIfVoid(invoice);
      const before = currentEmail(invoice);
      const to = typed ?? before;
      await this.dispatches.refuseIfUnreachable(tx, (to === before && invoice.client) || to, 'to');
      const corrects =
        to === before
          ? invoice.addressInDoubt && typed != null
          : (correctsAddress ?? (await looksMisaddressed(tx, invoice, to)));
      if (corrects) await this.readdress(tx, viewer, invoice, to);
      const isCopy = to !== before && !corrects;
      const mail = isCopy
        ? await this.dispatches.sendCopy(tx, invoice, to)
        : await this.dispatches.sendAgain(tx, invoice, { isNewClient: corrects });
      const what = isCopy ? `a copy to ${to}` : corrects ? `moved from ${before} to ${to}` : `to ${to}`;
      this.audit.record(tx, 'INVOICE_RESENT', viewer, auditSubject(invoice, what));
      return { changed: true, mailId: mail?.id };
    });
  }

  markPaid(viewer: Viewer, input: unknown): Promise<Outcome> {
    const { id, sendReceipt, ...given } = parseInput(paymentSchema, input);
    const today = dayOf(this.platform.clock.now());
    const paidOn = given.paidOn ?? today;
    if (paidOn > today) throw badDate('Payment date cannot be in the future.');
    return this.change(viewer, id, async (tx, invoice) => {
      const { issuedOn, amountDue } = invoice.document;
      refuseIfVoid(invoice);
      if (paidOn < issuedOn) throw badDate(`Payment date cannot be before the invoice date, ${formatDay(issuedOn)}.`);
      if (invoice.status === InvoiceStatus.PAID) return NOTHING_NEW;
      tx.assign(invoice, { status: InvoiceStatus.PAID, paidOn });
      this.audit.record(tx, 'INVOICE_PAID', viewer, auditSubject(invoice, `${formatCents(amountDue)} on ${paidOn}`));
      await this.dispatches.restate(tx, invoice);
      return { changed: true, mailId: sendReceipt ? (await this.dispatches.sendReceipt(tx, invoice))?.id : undefined };
    });
  }

  /** Undoes `markPaid`. */
  reopen(viewer: Viewer, id: string): Promise<Outcome> {
    return this.change(viewer, id, async (tx, invoice) => {
      const { number, paid, amountDue } = invoice.document;
      refuseIfVoid(invoice);
      if (paid) {
        const message = `Invoice ${number} was sent as paid. Void it and send a new one.`;
        throw new Refusal({ code: 'INVOICE_SENT_AS_PAID', message });
      }
      if (invoice.status === InvoiceStatus.OPEN) return NOTHING_NEW;
      tx.assign(invoice, { status: InvoiceStatus.OPEN, paidOn: null });
      this.audit.record(tx, 'INVOICE_UNPAID', viewer, auditSubject(invoice, formatCents(amountDue)));
      await this.dispatches.restate(tx, invoice);
      return { changed: true };
    });
  }

  /** Its number stays used. Mail that has not gone is stopped, and a link to its attachment ends. */
  void(viewer: Viewer, id: string): Promise<Outcome> {
    return this.change(viewer, id, async (tx, invoice) => {
      if (invoice.status === InvoiceStatus.VOID) return NOTHING_NEW;
      const now = this.platform.clock.now();
      tx.assign(invoice, { status: InvoiceStatus.VOID, voidedAt: now, attachmentExpiresAt: invoice.attachment && now });
      this.audit.record(tx, 'INVOICE_VOIDED', viewer, auditSubject(invoice, formatCents(invoice.total)));
      await this.dispatches.restate(tx, invoice);
      return { changed: true };
    });
  }

  /** Whoever had it by mistake loses it from their portal, and the link to its attachment with it. */
  private async readdress(tx: Transaction, viewer: Viewer, invoice: Invoice, clientEmail: string): Promise<void> {
    const client = await clientAt(tx, viewer, clientEmail, invoice.document.clientName, 'to');
    const { searchText } = lookupColumns({ ...invoice.document, clientEmail });
    tx.assign(invoice, { client, clientEmail, searchText, addressInDoubt: false, clientWasChosen: false });
    invoice.linkVersion++;
    await this.dispatches.restate(tx, invoice);
  }

  private change(
    viewer: Viewer,
    id: string,
    work: (tx: Transaction, invoice: Invoice) => Promise<Outcome>,
  ): Promise<Outcome> {
    return this.platform.db.transaction(async (tx) => {
      const invoice = await tx.findOne(
        Invoice,
        { id: idOrNone(id), ...scope(viewer).sees('client') },
        { lockMode: LockMode.PESSIMISTIC_WRITE },
      );
      if (!invoice) throw notFound('Invoice');
      return work(tx, await tx.populate(invoice, ['client']));
    });
  }
}
