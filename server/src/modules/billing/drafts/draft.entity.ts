import { Entity, ManyToOne, type Opt, Property } from '@mikro-orm/core';
import type { Frequency, Recurrence } from '#common/invoices/recurrence';
import type { NewInvoice } from '#common/validation/invoice';
import { Keyed } from '../../../platform/keyed.entity';
import { Client } from '../../clients';

/** A name or address that was the client's own is blank, so that it follows them. */
export type Content = Omit<NewInvoice, 'requestId' | 'attachmentId' | 'clientId'>;

/** An invoice with no number, which no client sees and no total counts. */
@Entity({ tableName: 'invoice_draft' })
export class InvoiceDraft extends Keyed {
  @ManyToOne({ entity: () => Client, nullable: true, deleteRule: 'no action' })
  client!: Client | null;

  @Property({ type: 'json' })
  content!: Content;

  /** For one that a schedule left: its period, and why it was not sent. */
  @Property({ type: 'text', nullable: true })
  origin: string | null = null;

  @Property({ type: 'integer' })
  revision: Opt<number> = 1;

  @Property({ type: 'datetime' })
  updatedAt!: Date;
}

@Entity({ tableName: 'invoice_schedule' })
export class InvoiceSchedule extends Keyed implements Recurrence {
  @ManyToOne({ entity: () => Client, deleteRule: 'no action' })
  client!: Client;

  @Property({ type: 'json' })
  content!: Content;

  @Property({ type: 'text' })
  frequency!: Frequency;

  @Property({ type: 'date' })
  startsOn!: string;

  @Property({ type: 'boolean' })
  atMonthEnd!: boolean;

  @Property({ type: 'date', nullable: true })
  endsOn: string | null = null;

  /** Otherwise it leaves drafts. */
  @Property({ type: 'boolean' })
  sends!: boolean;

  @Property({ type: 'boolean' })
  paused: Opt<boolean> = false;

  /** Moves on in the transaction that bills it. Null once the schedule has ended. */
  @Property({ type: 'date', nullable: true })
  nextOn: string | null = null;

  @Property({ type: 'date', nullable: true })
  lastBilledOn: string | null = null;

  @Property({ type: 'integer' })
  revision: Opt<number> = 1;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}
