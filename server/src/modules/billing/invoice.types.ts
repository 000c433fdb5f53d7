import { Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import type { Tax } from '#common/invoices/figures';
import type { PricedItem } from '#common/invoices/lines';
import { connectionOf } from '../../graphql/pagination';
import { Identified, Payload } from '../../graphql/payload';
import { CalendarDate, Cents, DateTime } from '../../graphql/scalars';
import { MailType } from '../mail';
import { InvoiceStatus } from './invoice.entity';

registerEnumType(InvoiceStatus, { name: 'InvoiceStatus' });

export interface Outcome {
  /** False if it had been done already, by a colleague or by an earlier try. */
  changed: boolean;
  mailId?: string;
}

@ObjectType('InvoiceLine')
class InvoiceLine implements PricedItem {
  @Field(() => String)
  description!: string;

  @Field(() => Float)
  quantity!: number;

  @Field(() => Cents)
  unitPrice!: number;

  @Field(() => Boolean)
  gst!: boolean;

  @Field(() => Boolean)
  pst!: boolean;

  @Field(() => Cents)
  amount!: number;
}

@ObjectType('InvoiceTax')
class InvoiceTax implements Tax {
  @Field(() => String, { description: 'GST or PST.' })
  name!: string;

  @Field(() => Float)
  percent!: number;

  @Field(() => Cents)
  cents!: number;
}

@ObjectType('Invoice', {
  description: 'Its PDF, as issued or marked void, is at /files/invoices/{id}. Amounts are in CAD.',
})
export class InvoiceType extends Identified {
  @Field(() => String)
  number!: string;

  @Field(() => InvoiceStatus)
  status!: InvoiceStatus;

  @Field(() => Boolean, {
    description: "Owing, and past its due date in the firm's time zone. On receipt means the invoice date.",
  })
  overdue!: boolean;

  @Field(() => ID, { nullable: true, description: 'Null for one to a bare address.' })
  clientId!: string | null;

  @Field(() => String)
  clientName!: string;

  @Field(() => String)
  clientEmail!: string;

  @Field(() => String, { description: "The client's address today, where a receipt or a second copy goes." })
  currentEmail!: string;

  @Field(() => String)
  service!: string;

  @Field(() => String, { nullable: true })
  description!: string | null;

  @Field(() => String, { nullable: true, description: 'A description that was left out. Null for clients.' })
  note!: string | null;

  @Field(() => Cents)
  subtotal!: number;

  @Field(() => [InvoiceTax])
  taxes!: InvoiceTax[];

  @Field(() => Cents)
  total!: number;

  @Field(() => Cents, { description: 'What is owing now, which is nothing once it is paid or void.' })
  amountDue!: number;

  @Field(() => Cents, {
    description: 'The total, less payments, credit notes and write-offs. The same as `amountDue`.',
  })
  balance!: number;

  @Field(() => Cents, { description: 'Payments and applied credit, less what a credit note gave back.' })
  received!: number;

  @Field(() => Cents, { description: 'What credit notes took off it, whether or not that had been paid.' })
  credited!: number;

  @Field(() => Cents)
  writtenOff!: number;

  @Field(() => [InvoiceLine], { description: 'An invoice for one amount has one, named for its service.' })
  lines!: InvoiceLine[];

  @Field(() => Boolean, { description: 'False for an invoice for one amount.' })
  itemised!: boolean;

  @Field(() => Int, { nullable: true })
  termsDays?: number | null;

  @Field(() => String, { nullable: true })
  clientAddress?: string | null;

  @Field(() => ID, { nullable: true })
  returnId!: string | null;

  @Field(() => Boolean)
  remindersOff!: boolean;

  @Field(() => String)
  eTransferEmail!: string;

  @Field(() => String, { nullable: true })
  cardLink?: string | null;

  @Field(() => String, { nullable: true })
  paymentNote?: string | null;

  @Field(() => CalendarDate)
  issuedOn!: string;

  @Field(() => CalendarDate, { nullable: true })
  dueOn!: string | null;

  @Field(() => CalendarDate, {
    nullable: true,
    description: 'Set if it was paid after it was sent. Its receipt is at /files/invoices/{id}/receipt.',
  })
  paidOn!: string | null;

  @Field(() => DateTime, { nullable: true })
  voidedAt!: Date | null;

  @Field(() => String, { nullable: true })
  attachmentName!: string | null;

  @Field(() => String, { nullable: true, description: 'Set while an attachment that went as a link can be had.' })
  attachmentUrl!: string | null;

  @Field(() => Boolean, { description: "Its address was corrected on a client's page, and it may not be theirs." })
  addressInDoubt!: boolean;
}

export const InvoiceConnection = connectionOf('Invoice', InvoiceType);

@ObjectType('InvoiceTally')
export class InvoiceTally {
  @Field(() => Int)
  count!: number;

  @Field(() => Cents)
  amount!: number;
}

@ObjectType('InvoiceTotals', { description: 'Void invoices count in none of these.' })
export class InvoiceTotals {
  @Field(() => InvoiceTally, { description: 'The amounts due, overdue ones included.' })
  open!: InvoiceTally;

  @Field(() => InvoiceTally)
  overdue!: InvoiceTally;

  @Field(() => InvoiceTally, {
    description: 'How many are paid, and all that was received, deposits and part payments included.',
  })
  paid!: InvoiceTally;

  @Field(() => Cents, { description: 'What the clients have paid ahead, or over. The search does not narrow it.' })
  credit!: number;
}

@ObjectType('InvoicePayload')
export class InvoicePayload extends Payload {
  @Field(() => InvoiceType, { nullable: true })
  invoice?: InvoiceType | null;

  @Field(() => Boolean, { nullable: true, description: 'False if it had been done already, and nothing was sent.' })
  changed?: boolean;

  @Field(() => MailType, { nullable: true, description: 'The mail that this wrote, if any.' })
  mail?: MailType | null;
}
