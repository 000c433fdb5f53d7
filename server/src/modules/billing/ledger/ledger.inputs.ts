import { Field, ID, InputType, registerEnumType } from 'type-graphql';
import { type PaymentMethod, paymentMethods } from '#common/invoices/ledger';
import { IdInput } from '../../../graphql/payload';
import { CalendarDate, Cents } from '../../../graphql/scalars';
import { InvoiceItem } from '../invoice.inputs';

export const MethodEnum = Object.fromEntries(paymentMethods.map((method) => [method, method]));
registerEnumType(MethodEnum, { name: 'PaymentMethod' });

@InputType('PaymentShareInput')
export class PaymentShareInput {
  @Field(() => ID)
  invoiceId!: string;

  @Field(() => Cents)
  amount!: number;
}

@InputType('PaymentRecordInput')
export class PaymentRecordInput {
  @Field(() => ID, { description: 'A UUID made on the device. Repeating it records nothing more.' })
  requestId!: string;

  @Field(() => ID, { nullable: true })
  invoiceId?: string | null;

  @Field(() => [PaymentShareInput], {
    nullable: true,
    description: 'In place of `invoiceId`, for several invoices of one household.',
  })
  shares?: PaymentShareInput[] | null;

  @Field(() => ID, {
    nullable: true,
    description: 'Who keeps what the invoices do not take. With no invoice, all of it is a deposit.',
  })
  clientId?: string | null;

  @Field(() => Cents)
  amount!: number;

  @Field(() => CalendarDate, { nullable: true, description: 'Today if left out.' })
  paidOn?: string | null;

  @Field(() => MethodEnum, { nullable: true })
  method?: PaymentMethod | null;

  @Field(() => String, { nullable: true })
  reference?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'For each invoice that this settles.' })
  sendReceipt?: boolean | null;

  @Field(() => Cents, { nullable: true, description: "Refuses it if the invoice's balance is no longer this." })
  wasBalance?: number | null;
}

@InputType('RefundRecordInput')
export class RefundRecordInput {
  @Field(() => ID, { description: 'A UUID made on the device. Repeating it records nothing more.' })
  requestId!: string;

  @Field(() => ID)
  clientId!: string;

  @Field(() => Cents)
  amount!: number;

  @Field(() => CalendarDate, { nullable: true })
  paidOn?: string | null;

  @Field(() => MethodEnum, { nullable: true })
  method?: PaymentMethod | null;

  @Field(() => String, { nullable: true })
  reference?: string | null;
}

@InputType('CreditApplyInput')
export class CreditApplyInput {
  @Field(() => ID, { description: 'A UUID made on the device. Repeating it records nothing more.' })
  requestId!: string;

  @Field(() => ID)
  invoiceId!: string;

  @Field(() => Cents, { nullable: true, description: 'As much as possible if left out.' })
  amount?: number | null;
}

@InputType('InvoiceWriteOffInput')
export class InvoiceWriteOffInput {
  @Field(() => ID, { description: 'A UUID made on the device. Repeating it records nothing more.' })
  requestId!: string;

  @Field(() => ID)
  invoiceId!: string;

  @Field(() => Cents, { nullable: true, description: 'The balance if left out.' })
  amount?: number | null;

  @Field(() => String, { description: 'Only staff see it.' })
  reason!: string;

  @Field(() => Cents, { nullable: true, description: "Refuses it if the invoice's balance is no longer this." })
  wasBalance?: number | null;
}

@InputType('CreditNoteIssueInput')
export class CreditNoteIssueInput {
  @Field(() => ID, { description: 'A UUID made on the device. Repeating it records nothing more.' })
  requestId!: string;

  @Field(() => ID)
  invoiceId!: string;

  @Field(() => [InvoiceItem], { description: 'What is credited, at prices above zero.' })
  lines!: InvoiceItem[];

  @Field(() => String, { description: 'Printed on the note.' })
  reason!: string;

  @Field(() => Boolean, { nullable: true })
  send?: boolean | null;

  @Field(() => Cents, { nullable: true, description: "Refuses it if the invoice's balance is no longer this." })
  wasBalance?: number | null;
}

@InputType('LedgerEntryReverseInput')
export class LedgerEntryReverseInput extends IdInput {
  @Field(() => String)
  reason!: string;
}

@InputType('LedgerFilter')
export class LedgerFilter {
  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => ID, { nullable: true })
  invoiceId?: string | null;
}
