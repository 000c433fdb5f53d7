import { entryLabels, methodLabels } from '#common/invoices/ledger';
import { sum } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { formatDay } from '#common/time';
import {
  creditApplySchema,
  type NewPayment,
  paymentSchema,
  refundSchema,
  reversalSchema,
} from '#common/validation/ledger';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService, Subject } from '../../audit';
import { type Client, lockClient, scope } from '../../clients';
import type { DispatchService } from '../dispatch.service';
import { auditSubject, type Invoice } from '../invoice.entity';
import type { Outcome } from '../invoice.types';
import { LedgerEntry } from './entry.entity';
import { creditOf, holderOf, type Ledger, noHolder, type Part } from './ledger';
import { lockBooks, lockInvoice, lockInvoices, refuseIfVoid } from './locks';
import { isFirstTry, refuseIfChanged } from './once';

const invalid = (field: string, message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field, message });

const subjectOf = ({ invoice, client }: { invoice?: Invoice | null; client?: Client | null }, what: string): Subject =>
  invoice ? auditSubject(invoice, what) : { person: client, detail: `Credit: ${what}` };

const householdOf = ({ client, clientEmail }: Pick<Invoice, 'client' | 'clientEmail'>): string =>
  client ? (client.householdId ?? client.id) : clientEmail;

export function checkDay(paidOn: string, today: string, invoices: Invoice[]): void {
  if (paidOn > today) throw invalid('paidOn', 'Payment date cannot be in the future.');
  const later = invoices.find(({ issuedOn }) => paidOn < issuedOn);
  if (later) throw invalid('paidOn', `Payment date cannot be before the invoice date, ${formatDay(later.issuedOn)}.`);
}

/** Money in and out, and its reversal. */
export class PaymentService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { ledger: Ledger; dispatches: DispatchService; audit: AuditService },
  ) {}

  record(viewer: Viewer, input: unknown): Promise<Outcome> {
    const payment = parseInput(paymentSchema, input);
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      if (!(await isFirstTry(this.platform, tx, `paymentRecord ${payment.invoiceId ?? ''}`, payment)))
        return { changed: false };
      return this.take(tx, viewer, payment);
    });
  }

  /** What the invoices do not take is held as the client's credit. */
  async take(tx: Transaction, viewer: Viewer, payment: NewPayment, bankKey: string | null = null): Promise<Outcome> {
    const { ledger, dispatches, audit } = this.use;
    const { invoiceId, clientId, amount, method = null, reference } = payment;
    const shares = payment.shares ?? [];
    if (invoiceId && shares.length > 0) throw invalid('shares', 'Give either one invoice or shares.');
    const ids = invoiceId ? [invoiceId] : shares.map((share) => share.invoiceId);
    const chosen = clientId ? await lockClient(tx, await scope(viewer).requireClient(tx, clientId)) : null;
    const invoices = await lockInvoices(tx, viewer, ids);
    const [first] = invoices;
    if (!first && !chosen) throw invalid('clientId', 'Choose a client or an invoice.');
    if (new Set(invoices).size < invoices.length) throw invalid('shares', 'An invoice is listed twice.');
    invoices.forEach(refuseIfVoid);
    const day = payment.paidOn ?? ledger.today();
    checkDay(day, ledger.today(), invoices);
    if (first && invoiceId) refuseIfChanged(first.balance, payment.wasBalance);

    const payers: Pick<Invoice, 'client' | 'clientEmail'>[] = chosen ? [{ client: chosen, clientEmail: '' }] : [];
    for (const invoice of invoices)
      payers.push({ clientEmail: invoice.clientEmail, client: await holderOf(tx, invoice) });
    if (new Set(payers.map(householdOf)).size > 1)
      throw invalid('shares', "One payment can cover only one household's invoices.");

    const parts: Part[] = invoices.map((invoice, at) => {
      const share = shares[at]?.amount ?? Math.min(amount, invoice.balance);
      if (share <= invoice.balance) return { invoice, amount: share };
      const message = `Only ${formatCents(invoice.balance)} is owing on ${invoice.document.number}. A colleague may have just recorded a payment.`;
      throw new Refusal({ code: 'EDIT_CONFLICT', message });
    });
    const rest = amount - sum(parts.map((part) => part.amount));
    if (rest < 0)
      throw invalid('amount', `The shares come to ${formatCents(amount - rest)}, which is more than was paid.`);
    const client = payers[0]?.client;
    if (rest > 0 && !client) throw noHolder('amount', amount - rest);
    if (client) parts.push({ client, amount: rest });
    await ledger.post(tx, 'PAYMENT', parts, { day, method, reference, bankKey });

    let mailId: string | undefined;
    for (const part of parts.filter((each) => each.amount > 0)) {
      const what = `${formatCents(part.amount)} on ${day}${method ? `, ${methodLabels[method]}` : ''}`;
      audit.record(tx, 'PAYMENT_RECORDED', viewer, subjectOf(part, what));
      if (payment.sendReceipt && 'invoice' in part)
        mailId = (await dispatches.sendReceipt(tx, part.invoice))?.id ?? mailId;
    }
    return { changed: true, mailId };
  }

  refund(viewer: Viewer, input: unknown): Promise<Outcome> {
    const refund = parseInput(refundSchema, input);
    const { amount, method = null, reference } = refund;
    const { ledger, audit } = this.use;
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const client = await lockClient(tx, await scope(viewer).requireClient(tx, refund.clientId));
      if (!(await isFirstTry(this.platform, tx, 'refundRecord', refund))) return { changed: false };
      const [day, credit] = [refund.paidOn ?? ledger.today(), await creditOf(tx, client.id)];
      checkDay(day, ledger.today(), []);
      if (amount > credit) {
        throw invalid(
          'amount',
          `The client has ${formatCents(credit)} of credit. To refund what was paid on an invoice, issue a credit note first.`,
        );
      }
      await ledger.post(tx, 'REFUND', [{ client, amount: -amount }], { day, method, reference });
      audit.record(tx, 'REFUND_RECORDED', viewer, subjectOf({ client }, `${formatCents(amount)} on ${day}`));
      return { changed: true };
    });
  }

  applyCredit(viewer: Viewer, input: unknown): Promise<Outcome> {
    const request = parseInput(creditApplySchema, input);
    return this.platform.db.transaction(async (tx) => {
      const invoice = await lockInvoice(tx, viewer, request.invoiceId);
      if (!(await isFirstTry(this.platform, tx, 'creditApply', request))) return { changed: false };
      refuseIfVoid(invoice);
      const client = await holderOf(tx, invoice);
      const most = client ? Math.min(invoice.balance, await creditOf(tx, client.id)) : 0;
      const amount = request.amount ?? most;
      if (amount > most) throw invalid('amount', `At most ${formatCents(most)} of credit can go to this invoice.`);
      if (!client || amount === 0) return { changed: false };
      await this.use.ledger.post(tx, 'CREDIT_APPLIED', [
        { invoice, amount },
        { client, amount: -amount },
      ]);
      this.use.audit.record(tx, 'CREDIT_APPLIED', viewer, auditSubject(invoice, formatCents(amount)));
      return { changed: true };
    });
  }

  /** Reverses the entry, with every other part of the same act. */
  reverse(viewer: Viewer, input: unknown): Promise<Outcome> {
    const { id, reason } = parseInput(reversalSchema, input);
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const entry = await tx.findOne(LedgerEntry, idOrNone(id), { populate: ['invoice'] });
      // An invoice that no client owns is only for those who see every client.
      const sees = (some: LedgerEntry[]): Promise<boolean> =>
        scope(viewer).covers(
          tx,
          some.map(({ invoice, client }) => idOrNone((invoice?.client ?? client)?.id ?? '')),
        );
      if (!entry || !(await sees([entry]))) throw notFound('Entry');
      if (entry.reversedOn) return { changed: false };
      if (entry.kind === 'CREDIT_FREED')
        throw invalid('id', 'This follows from voiding an invoice. Reverse the payment instead.');
      const parts = await tx.find(
        LedgerEntry,
        { batchId: entry.batchId, reversedOn: null },
        { populate: ['invoice', 'client'] },
      );
      if (!(await sees(parts))) {
        throw new Refusal({
          code: 'NOT_PERMITTED',
          message: 'This also paid for a client who is not assigned to you. Ask a colleague to reverse it.',
        });
      }
      await lockInvoices(
        tx,
        viewer,
        parts.flatMap(({ invoice }) => invoice?.id ?? []),
      );
      await this.use.ledger.reverse(tx, parts, reason);
      for (const part of parts) {
        const what = `${entryLabels[part.kind]}, ${formatCents(part.amount)} on ${part.day}. ${reason}`;
        this.use.audit.record(tx, 'ENTRY_REVERSED', viewer, subjectOf(part, what));
      }
      return { changed: true };
    });
  }
}
