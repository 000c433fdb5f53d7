import { Field, Float, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { type ServiceType, serviceTypes } from '#common/invoices/document';
import { IdInput } from '../../graphql/payload';
import { CalendarDate, Cents } from '../../graphql/scalars';
import { InvoiceStatus } from './invoice.entity';

const ServiceTypeEnum = Object.fromEntries(serviceTypes.map((service) => [service, service]));
registerEnumType(ServiceTypeEnum, { name: 'InvoiceServiceType' });

const REQUEST_ID = { description: 'A UUID made on the device. Repeating it sends nothing more.' };

@ObjectType('InvoiceItem')
@InputType('InvoiceLineInput')
export class InvoiceItem {
  @Field(() => String)
  description!: string;

  @Field(() => Float, { nullable: true, description: 'To two decimals. 1 if left out.' })
  quantity?: number | null;

  @Field(() => Cents, { description: 'Before tax. Below zero for a discount.' })
  unitPrice!: number;

  @Field(() => Boolean, { nullable: true })
  gst?: boolean | null;

  @Field(() => Boolean, { nullable: true })
  pst?: boolean | null;
}

@ObjectType('InvoiceContent')
@InputType('InvoiceContentInput', { description: 'An invoice that has not been issued.' })
export class InvoiceContent {
  @Field(() => ID, {
    nullable: true,
    description: 'Whose it is. Left out, the client with this address, if there is one.',
  })
  clientId?: string | null;

  @Field(() => String, { nullable: true, description: 'Required without `clientId`.' })
  clientName?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Required without `clientId`. With it, an address that is not the client's gets a copy.",
  })
  clientEmail?: string | null;

  @Field(() => String, { nullable: true, description: 'The next in sequence if blank.' })
  invoiceNumber?: string | null;

  @Field(() => InvoiceStatus, { nullable: true, description: 'OPEN if left out.' })
  status?: InvoiceStatus | null;

  @Field(() => Cents, { nullable: true, description: 'Before tax.' })
  invoiceAmount?: number | null;

  @Field(() => Cents, {
    nullable: true,
    description: 'The total less any deposit. A figure that only leaves out tax is raised to the total.',
  })
  amountDue?: number | null;

  @Field(() => Cents, { nullable: true, description: 'A payment or deposit that the firm has already received.' })
  deposit?: number | null;

  @Field(() => Boolean, { nullable: true })
  gst?: boolean | null;

  @Field(() => Boolean, { nullable: true })
  pst?: boolean | null;

  @Field(() => ServiceTypeEnum, { nullable: true, description: 'GENERAL if left out.' })
  serviceType?: ServiceType | null;

  @Field(() => CalendarDate, { nullable: true })
  dueDate?: string | null;

  @Field(() => String, { nullable: true })
  description?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Without it, the description is a note for staff.' })
  includeDescription?: boolean | null;

  @Field(() => ID, { nullable: true, description: 'No logo if left out.' })
  logoId?: string | null;

  @Field(() => [InvoiceItem], { nullable: true, description: 'In place of `invoiceAmount`, `gst` and `pst`.' })
  lines?: InvoiceItem[] | null;

  @Field(() => Float, { nullable: true, description: 'Off every line.' })
  discountPercent?: number | null;

  @Field(() => CalendarDate, { nullable: true, description: 'Today if left out, and never later.' })
  issuedOn?: string | null;

  @Field(() => Int, { nullable: true, description: 'Days to pay, if there is no `dueDate`.' })
  termsDays?: number | null;

  @Field(() => String, { nullable: true, description: "The client's postal address if left out." })
  clientAddress?: string | null;

  @Field(() => ID, { nullable: true, description: "One of the client's returns." })
  returnId?: string | null;

  @Field(() => Boolean, { nullable: true, description: "Pays it from the client's credit, as far as that goes." })
  useCredit?: boolean | null;
}

@InputType('InvoiceSendInput', { description: 'Needs `lines`, or at least one of `invoiceAmount` and `amountDue`.' })
export class InvoiceSendInput extends InvoiceContent {
  @Field(() => ID, REQUEST_ID)
  requestId!: string;

  @Field(() => ID, { nullable: true, description: 'The draft that this takes the place of.' })
  draftId?: string | null;

  @Field(() => Int, { nullable: true, description: 'Refuses the invoice if the draft has changed since.' })
  draftRevision?: number | null;

  @Field(() => ID, { nullable: true, description: 'A file from `fileUpload`, sent with `asAttachment`.' })
  attachmentId?: string | null;
}

@InputType('InvoiceResendInput')
export class InvoiceResendInput extends IdInput {
  @Field(() => ID, REQUEST_ID)
  requestId!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Another address, which gets a copy unless it corrects the first.',
  })
  to?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      "Moves the invoice to `to`. Left out, one that no client owns moves if its mail was refused or `to` is a client's.",
  })
  correctsAddress?: boolean | null;
}

@InputType('InvoiceMarkPaidInput')
export class InvoiceMarkPaidInput extends IdInput {
  @Field(() => CalendarDate, { nullable: true, description: 'Today if left out.' })
  paidOn?: string | null;

  @Field(() => Boolean, { nullable: true })
  sendReceipt?: boolean | null;
}

@InputType('InvoiceRemindersSetInput')
export class InvoiceRemindersSetInput extends IdInput {
  @Field(() => Boolean)
  off!: boolean;
}

@InputType('InvoiceFilter')
export class InvoiceFilter {
  @Field(() => String, {
    nullable: true,
    description: 'Words in the number, name, address, service, lines or description, and for staff the note.',
  })
  search?: string | null;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => ID, { nullable: true })
  returnId?: string | null;

  @Field(() => InvoiceStatus, { nullable: true })
  status?: InvoiceStatus | null;

  @Field(() => Boolean, { nullable: true, description: 'True for overdue invoices only.' })
  overdue?: boolean | null;
}
