import { BigIntType, Entity, Index, ManyToOne, type Opt, Property } from '@mikro-orm/core';
import type { InvoiceDocument } from '#common/invoices/document';
import type { EntryKind, PaymentMethod } from '#common/invoices/ledger';
import { Keyed } from '../../../platform/keyed.entity';
import { Client } from '../../clients';
import { Invoice } from '../invoice.entity';

/** One amount, set either against an invoice or to a client's credit. It is never changed or deleted, only reversed. */
@Entity({ tableName: 'ledger_entry' })
@Index({ name: 'ledger_entry_newest', properties: ['createdAt', 'id'] })
export class LedgerEntry extends Keyed {
  /** Shared by the parts of one act, such as a payment over two invoices. They are reversed together. */
  @Property({ type: 'uuid', index: 'ledger_entry_by_batch' })
  batchId!: string;

  @Property({ type: 'text' })
  kind!: EntryKind;

  /** With one, the entry is whoever's the invoice is, and `client` is null. */
  @ManyToOne({ entity: () => Invoice, nullable: true, deleteRule: 'cascade', index: 'ledger_entry_by_invoice' })
  invoice: Invoice | null = null;

  @ManyToOne({ entity: () => Client, nullable: true, deleteRule: 'no action', index: 'ledger_entry_by_client' })
  client: Client | null = null;

  /** Above zero, it lowers what the client owes. */
  @Property({ type: new BigIntType('number') })
  amount!: number;

  @Property({ type: 'date', index: 'ledger_entry_by_day' })
  day!: string;

  @Property({ type: 'text', nullable: true })
  method: PaymentMethod | null = null;

  /** Or the reason for a write-off, or a credit note's number. */
  @Property({ type: 'text', nullable: true })
  reference: string | null = null;

  /** The invoice itself says that this was paid. */
  @Property({ type: 'boolean' })
  atIssue: Opt<boolean> = false;

  /** The line of a bank file that it was recorded from. */
  @Property({ type: 'text', nullable: true })
  bankKey: string | null = null;

  @Property({ type: 'date', nullable: true })
  reversedOn: string | null = null;

  @Property({ type: 'text', nullable: true })
  reversalReason: string | null = null;

  /** The exports to the books that carried it, and its reversal. */
  @Property({ type: 'uuid', nullable: true })
  exportId: string | null = null;

  @Property({ type: 'uuid', nullable: true })
  reversalExportId: string | null = null;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}

/** What a credit note says. Its id is the batch of its entries. */
@Entity({ tableName: 'credit_note' })
export class CreditNote extends Keyed {
  @ManyToOne({ entity: () => Invoice, deleteRule: 'cascade', index: 'credit_note_by_invoice' })
  invoice!: Invoice;

  @Property({ type: 'json' })
  document!: InvoiceDocument;

  @Property({ type: 'date', nullable: true })
  reversedOn: string | null = null;
}
