import { formatCents } from '#common/money';
import { markPaidSchema, resendSchema } from '#common/validation/invoice';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { AuditService } from '../audit';
import { Client } from '../clients';
import { Mail, MailStatus } from '../mail';
import { clientAt } from './addressee';
import type { DispatchService } from './dispatch.service';
import { INVOICE } from './invoice.email';
import { auditSubject, currentEmail, Invoice, InvoiceStatus, lookupColumns } from './invoice.entity';
import type { Outcome } from './invoice.types';
import { CreditNote, LedgerEntry } from './ledger/entry.entity';
import type { Ledger } from './ledger/ledger';
import { lockInvoice, refuseIfVoid } from './ledger/locks';
import { checkDay } from './ledger/payment.service';

const NOTHING_NEW = { changed: false };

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
    private readonly ledger: Ledger,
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
    const { id, sendReceipt, ...given } = parseInput(markPaidSchema, input);
    const paidOn = given.paidOn ?? this.ledger.today();
    return this.change(viewer, id, async (tx, invoice) => {
      const amount = invoice.balance;
      refuseIfVoid(invoice);
      checkDay(paidOn, this.ledger.today(), [invoice]);
      if (amount === 0) return NOTHING_NEW;
      await this.ledger.post(tx, 'PAYMENT', [{ invoice, amount }], { day: paidOn });
      this.audit.record(tx, 'INVOICE_PAID', viewer, auditSubject(invoice, `${formatCents(amount)} on ${paidOn}`));
      return { changed: true, mailId: sendReceipt ? (await this.dispatches.sendReceipt(tx, invoice))?.id : undefined };
    });
  }

  /** Undoes `markPaid`, by reversing the latest payment. */
  reopen(viewer: Viewer, id: string): Promise<Outcome> {
    return this.change(viewer, id, async (tx, invoice) => {
      const { number, paid } = invoice.document;
      refuseIfVoid(invoice);
      if (paid && !invoice.paidOn && invoice.balance === 0) {
        const message = `Invoice ${number} was sent as paid. Void it and send a new one.`;
        throw new Refusal({ code: 'INVOICE_SENT_AS_PAID', message });
      }
      if (invoice.status === InvoiceStatus.OPEN) return NOTHING_NEW;
      const last = await tx.findOne(
        LedgerEntry,
        { invoice, reversedOn: null },
        { orderBy: { createdAt: 'desc', atIssue: 'asc' } },
      );
      if (last?.kind !== 'PAYMENT' || (await tx.count(LedgerEntry, { batchId: last.batchId })) > 1) {
        const message = `Invoice ${number} was not settled by a payment of its own. Reverse the entry that is wrong.`;
        throw new Refusal({ code: 'NOT_MARKED_PAID', message });
      }
      await this.ledger.reverse(tx, [last], 'Marked unpaid.');
      this.audit.record(tx, 'INVOICE_UNPAID', viewer, auditSubject(invoice, formatCents(last.amount)));
      return { changed: true };
    });
  }

  /** Its number stays used. Mail that has not gone is stopped, and a link to its attachment ends. */
  void(viewer: Viewer, id: string): Promise<Outcome> {
    return this.change(viewer, id, async (tx, invoice) => {
      if (invoice.status === InvoiceStatus.VOID) return NOTHING_NEW;
      if (await tx.count(CreditNote, { invoice, reversedOn: null })) {
        const message = `Invoice ${invoice.document.number} has a credit note. Credit the rest, or reverse that note first.`;
        throw new Refusal({ code: 'INVOICE_CREDITED', message });
      }
      const now = this.platform.clock.now();
      tx.assign(invoice, { voidedAt: now, attachmentExpiresAt: invoice.attachment && now });
      this.audit.record(tx, 'INVOICE_VOIDED', viewer, auditSubject(invoice, formatCents(invoice.total)));
      await this.ledger.void(tx, invoice);
      return { changed: true };
    });
  }

  setReminders(viewer: Viewer, { id, off }: { id: string; off: boolean }): Promise<Outcome> {
    return this.change(viewer, id, async (tx, invoice) => {
      if (invoice.remindersOff === off) return NOTHING_NEW;
      invoice.remindersOff = off;
      this.audit.record(tx, 'INVOICE_REMINDERS_SET', viewer, auditSubject(invoice, off ? 'off' : 'on'));
      await this.dispatches.restate(tx, invoice);
      return { changed: true };
    });
  }

  /** Whoever had it by mistake loses it from their portal, and the link to its attachment, and gets back any credit that it used. */
  private async readdress(tx: Transaction, viewer: Viewer, invoice: Invoice, clientEmail: string): Promise<void> {
    const client = await clientAt(tx, viewer, clientEmail, invoice.document.clientName, 'to');
    const { searchText } = lookupColumns({ ...invoice.document, clientEmail });
    const before = { id: invoice.id, client: invoice.client, returnId: invoice.returnId };
    if (client !== invoice.client) {
      const applied = await tx.find(LedgerEntry, { invoice, kind: 'CREDIT_APPLIED', reversedOn: null });
      const parts = await tx.find(LedgerEntry, { batchId: applied.map(({ batchId }) => batchId) });
      await this.ledger.reverse(tx, parts, 'The invoice moved to another client.');
      invoice.returnId = null;
    }
    tx.assign(invoice, { client, clientEmail, searchText, addressInDoubt: false, clientWasChosen: false });
    invoice.linkVersion++;
    await this.dispatches.restate(tx, invoice);
    if (before.returnId !== invoice.returnId) await this.ledger.announce(tx, before);
  }

  private change(
    viewer: Viewer,
    id: string,
    work: (tx: Transaction, invoice: Invoice) => Promise<Outcome>,
  ): Promise<Outcome> {
    return this.platform.db.transaction(async (tx) => work(tx, await lockInvoice(tx, viewer, id)));
  }
}
