import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { type EntryKind, entryLabels, type PaymentMethod } from '#common/invoices/ledger';
import { connectionOf } from '../../../graphql/pagination';
import { Identified } from '../../../graphql/payload';
import { CalendarDate, Cents } from '../../../graphql/scalars';
import { MethodEnum } from './ledger.inputs';

const KindEnum = Object.fromEntries(Object.keys(entryLabels).map((kind) => [kind, kind]));
registerEnumType(KindEnum, { name: 'LedgerEntryKind' });

@ObjectType('LedgerEntry')
export class EntryType extends Identified {
  @Field(() => KindEnum)
  kind!: EntryKind;

  @Field(() => CalendarDate)
  day!: string;

  @Field(() => Cents, { description: 'Above zero, it lowers what the client owes.' })
  amount!: number;

  @Field(() => Cents, {
    description: 'For staff, of the whole act that it is part of, all of which a reversal undoes.',
  })
  wholeAmount!: number;

  @Field(() => ID, {
    description: "Shared by the parts of one act. A credit note's PDF is at /files/credit-notes/{batchId}.",
  })
  batchId!: string;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => String)
  clientName!: string;

  @Field(() => String, { nullable: true, description: 'Null for an amount that is held as credit, or taken from it.' })
  invoiceNumber?: string | null;

  @Field(() => MethodEnum, { nullable: true })
  method?: PaymentMethod | null;

  @Field(() => String, { nullable: true, description: "Null for clients, but for a credit note's number." })
  reference?: string | null;

  @Field(() => CalendarDate, { nullable: true })
  reversedOn?: string | null;

  @Field(() => String, { nullable: true, description: 'Null for clients.' })
  reversalReason?: string | null;
}

export const EntryConnection = connectionOf('LedgerEntry', EntryType);

@ObjectType('Ageing', { description: 'What is owing, by days past its due date.' })
export class AgeingType {
  @Field(() => Cents)
  current!: number;

  @Field(() => Cents)
  upTo30!: number;

  @Field(() => Cents)
  upTo60!: number;

  @Field(() => Cents)
  upTo90!: number;

  @Field(() => Cents)
  over90!: number;

  @Field(() => Cents)
  credit!: number;

  @Field(() => Cents, { description: 'All that is owing, less the credit.' })
  balance!: number;
}

@ObjectType('OwingInvoice')
class OwingInvoice extends Identified {
  @Field(() => String)
  number!: string;

  @Field(() => String)
  clientName!: string;

  @Field(() => CalendarDate)
  issuedOn!: string;

  @Field(() => Cents)
  balance!: number;
}

@ObjectType('ClientAccount', { description: 'Its statement is at /files/statements/{id}.' })
export class ClientAccountType extends Identified {
  @Field(() => String, { description: 'Postal, as a new invoice would have it.' })
  address!: string;

  @Field(() => AgeingType)
  ageing!: AgeingType;

  @Field(() => [OwingInvoice], {
    description: "The open invoices of the client's household that the viewer sees, the client's own and oldest first.",
  })
  payable!: OwingInvoice[];
}

@ObjectType('AgeingRow')
export class AgeingRow {
  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => String)
  name!: string;

  @Field(() => AgeingType)
  ageing!: AgeingType;
}

@ObjectType('AgeingReport')
export class AgeingReport {
  @Field(() => [AgeingRow], { description: 'The largest balance first.' })
  rows!: AgeingRow[];

  @Field(() => AgeingType)
  total!: AgeingType;
}
