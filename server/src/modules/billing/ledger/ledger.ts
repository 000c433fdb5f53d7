import { randomUUID } from 'node:crypto';
import { type EntryKind, standingFrom } from '#common/invoices/ledger';
import { sum } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { displayName } from '#common/text';
import { dayOf } from '#common/time';
import type { Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import { Client } from '../../clients';
import type { DispatchService } from '../dispatch.service';
import { type Invoice, InvoiceStatus } from '../invoice.entity';
import { CreditNote, LedgerEntry } from './entry.entity';

export interface BalanceChange {
  invoiceId: string;
  clientId: string | null;
  returnId: string | null;
}

export type Part = { amount: number } & ({ invoice: Invoice } | { client: Client });

type Particulars = Partial<Pick<LedgerEntry, 'batchId' | 'day' | 'method' | 'reference' | 'atIssue' | 'bankKey'>>;

const VOIDED = 'The invoice was voided.';

export async function creditOf(em: Transaction, clientId: string): Promise<number> {
  const sql = 'select coalesce(sum(amount), 0) as credit from ledger_entry where client_id = ? and reversed_on is null';
  return Number((await em.execute<{ credit: string }>(sql, [clientId], 'get')).credit);
}

/** Who keeps what is paid beyond an invoice. For a bare address, that is the one client who has it, if there is one. */
export async function holderOf(tx: Transaction, invoice: Invoice): Promise<Client | null> {
  if (invoice.client) return (await tx.populate(invoice, ['client'])).client;
  const found = invoice.addressInDoubt ? [] : await tx.find(Client, { email: invoice.clientEmail, mergedInto: null });
  return found.length === 1 ? (found[0] ?? null) : null;
}

export const noHolder = (field: string, owing: number): Refusal =>
  new Refusal({
    code: 'NO_CLIENT',
    field,
    message: `Only ${formatCents(owing)} is owing, and this invoice has no client to hold the rest as credit. Add a client with its address first.`,
  });

/** The only writer of entries and of what follows from them. Its callers hold `lockBooks`. */
export class Ledger {
  /** An invoice was issued, paid, credited, written off, reversed or voided. Its row already says so. */
  readonly balanceChanged = new DomainEvent<BalanceChange>();

  constructor(
    private readonly platform: Platform,
    private readonly dispatches: DispatchService,
  ) {}

  today(): string {
    return dayOf(this.platform.clock.now());
  }

  async post(tx: Transaction, kind: EntryKind, parts: Part[], particulars: Particulars = {}): Promise<void> {
    await this.settleAll(tx, this.write(tx, kind, parts, particulars));
  }

  /** For a new invoice: what it says was paid, and the credit that it used. */
  async open(tx: Transaction, invoice: Invoice, paid: number, credit: number): Promise<void> {
    this.write(tx, 'PAYMENT', [{ invoice, amount: paid }], { day: invoice.issuedOn, atIssue: true });
    const { client } = invoice;
    if (client)
      this.write(
        tx,
        'CREDIT_APPLIED',
        [
          { invoice, amount: credit },
          { client, amount: -credit },
        ],
        { atIssue: true },
      );
    await this.settle(tx, invoice);
  }

  async reverse(tx: Transaction, entries: LedgerEntry[], reason: string): Promise<void> {
    this.strike(entries, reason);
    const notes = await tx.find(CreditNote, { id: entries.map(({ batchId }) => batchId) });
    for (const note of notes) note.reversedOn = this.today();
    await this.settleAll(tx, entries);
  }

  /** What a void invoice claimed for itself is reversed. Money that came later stays the client's, as credit. */
  async void(tx: Transaction, invoice: Invoice): Promise<void> {
    const entries = await tx.find(LedgerEntry, { invoice, reversedOn: null });
    this.strike(
      entries.filter(({ kind, atIssue }) => kind === 'WRITE_OFF' || (kind === 'PAYMENT' && atIssue)),
      VOIDED,
    );
    await this.settle(tx, invoice);
  }

  private write(tx: Transaction, kind: EntryKind, parts: Part[], particulars: Particulars): LedgerEntry[] {
    const shared = {
      kind,
      batchId: randomUUID(),
      day: this.today(),
      createdAt: this.platform.clock.now(),
      ...particulars,
    };
    return parts.filter(({ amount }) => amount !== 0).map((part) => tx.create(LedgerEntry, { ...shared, ...part }));
  }

  private strike(entries: LedgerEntry[], reversalReason: string): void {
    for (const entry of entries) Object.assign(entry, { reversedOn: this.today(), reversalReason });
  }

  private async settleAll(tx: Transaction, entries: LedgerEntry[]): Promise<void> {
    await tx.flush();
    await tx.populate(entries, ['invoice', 'client']);
    // A note on an invoice that was paid in full has no entry against it.
    const noteIds = entries.flatMap(({ kind, batchId }) => (kind === 'CREDIT_NOTE' ? batchId : []));
    const notes = noteIds.length > 0 ? await tx.find(CreditNote, { id: noteIds }, { populate: ['invoice'] }) : [];
    for (const invoice of new Set([...entries, ...notes].flatMap((each) => each.invoice ?? [])))
      await this.settle(tx, invoice);
    for (const client of new Set(entries.flatMap((entry) => entry.client ?? [])))
      await this.refuseIfOverdrawn(tx, client);
  }

  private async settle(tx: Transaction, invoice: Invoice): Promise<void> {
    await tx.flush();
    await tx.populate(invoice, ['client']);
    const entries = await tx.find(LedgerEntry, { invoice, reversedOn: null });
    if (invoice.voidedAt) {
      await this.free(tx, invoice, entries);
      tx.assign(invoice, { status: InvoiceStatus.VOID, balance: 0, received: 0, credited: 0, writtenOff: 0 });
    } else {
      const notes = await tx.find(CreditNote, { invoice, reversedOn: null });
      const standing = standingFrom(invoice.total, entries, sum(notes.map(({ document }) => document.total)));
      tx.assign(invoice, { ...standing, status: standing.balance > 0 ? InvoiceStatus.OPEN : InvoiceStatus.PAID });
    }
    await tx.flush();
    await this.dispatches.restate(tx, invoice);
    await this.announce(tx, invoice);
  }

  announce(tx: Transaction, { id, client, returnId }: Pick<Invoice, 'id' | 'client' | 'returnId'>): Promise<void> {
    return this.balanceChanged.emit(tx, { invoiceId: id, clientId: client?.id ?? null, returnId });
  }

  /** Leaves nothing on a void invoice. After one of its payments is reversed, that takes the credit back. */
  private async free(tx: Transaction, invoice: Invoice, entries: LedgerEntry[]): Promise<void> {
    const amount = sum(entries.map((entry) => entry.amount));
    if (amount === 0) return;
    const freed = entries.find(({ kind }) => kind === 'CREDIT_FREED');
    const earlier =
      freed && (await tx.findOne(LedgerEntry, { batchId: freed.batchId, invoice: null }, { populate: ['client'] }));
    const client = earlier?.client ?? (await holderOf(tx, invoice));
    if (!client) return this.strike(entries, VOIDED);
    this.write(
      tx,
      'CREDIT_FREED',
      [
        { invoice, amount: -amount },
        { client, amount },
      ],
      {},
    );
    await tx.flush();
    await this.refuseIfOverdrawn(tx, client);
  }

  private async refuseIfOverdrawn(tx: Transaction, client: Client): Promise<void> {
    const credit = await creditOf(tx, client.id);
    if (credit >= 0) return;
    const message = `${displayName(client)} has since used or been refunded ${formatCents(-credit)} of this. Reverse that first.`;
    throw new Refusal({ code: 'CREDIT_USED', message });
  }
}
