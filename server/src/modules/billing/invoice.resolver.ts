import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../graphql/access';
import { Filter, Id, Input, Paging } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import type { Page, PageArgs } from '../../graphql/pagination';
import { IdInput } from '../../graphql/payload';
import { type MailLogService, type MailService, MailType } from '../mail';
import type { InvoiceChangeService } from './invoice-change.service';
import {
  InvoiceFilter,
  InvoiceMarkPaidInput,
  InvoiceRemindersSetInput,
  InvoiceResendInput,
  InvoiceSendInput,
} from './invoice.inputs';
import type { InvoiceService } from './invoice.service';
import { InvoiceConnection, InvoicePayload, InvoiceTotals, InvoiceType, type Outcome } from './invoice.types';
import type { IssueService } from './issue.service';
import { unprintableIn } from './pdf/printer';

interface Services {
  invoices: InvoiceService;
  issuing: IssueService;
  invoiceChanges: InvoiceChangeService;
  mail: MailService;
  mailLog: MailLogService;
}

@Resolver(() => InvoiceType)
export class InvoiceResolver {
  constructor(private readonly services: Services) {}

  @FieldResolver(() => [MailType], { description: 'Every mail that carries it, newest first. Empty for clients.' })
  async mails(@Root() { id }: InvoiceType, @Ctx('viewer') viewer: Viewer): Promise<MailType[]> {
    return viewer.isAdmin ? this.services.mail.about(id) : [];
  }

  @FieldResolver(() => MailType, { nullable: true, description: 'The latest mail that carries it. Null for clients.' })
  async mail(@Root() invoice: InvoiceType, @Ctx('viewer') viewer: Viewer): Promise<MailType | undefined> {
    return (await this.mails(invoice, viewer))[0];
  }

  @SignedIn()
  @Query(() => InvoiceConnection, { description: 'Those of every client that the viewer sees. Newest first.' })
  invoices(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(InvoiceFilter) filter?: InvoiceFilter | null,
  ): Promise<Page<InvoiceType>> {
    return this.services.invoices.list(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => InvoiceType, { nullable: true })
  invoice(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<InvoiceType | null> {
    return this.services.invoices.find(viewer, id);
  }

  @SignedIn()
  @Query(() => InvoiceTotals, {
    description:
      'Over the invoices that match the search and client, in any status. Of staff, only owners may leave out the client.',
  })
  invoiceTotals(
    @Ctx('viewer') viewer: Viewer,
    @Filter(InvoiceFilter) filter?: InvoiceFilter | null,
  ): Promise<InvoiceTotals> {
    return this.services.invoices.totals(viewer, filter ?? {});
  }

  @AdminOnly()
  @Query(() => String, { description: 'The number that a blank one would take now.' })
  nextInvoiceNumber(): Promise<string> {
    return this.services.issuing.nextNumber();
  }

  @AdminOnly()
  @Query(() => [String], { description: "The characters that the PDF's fonts lack, and that it writes as codes." })
  unprintableCharacters(@Arg('text', () => String) text: string): Promise<string[]> {
    return unprintableIn(text);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Stores an invoice, then mails it with its PDF.' })
  async invoiceSend(
    @Input(InvoiceSendInput) input: InvoiceSendInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    const { id, ...outcome } = await this.services.issuing.issue(viewer, input);
    return this.payload(viewer, id, outcome);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Mails it again: as a receipt, if it has been marked paid.' })
  async invoiceResend(
    @Input(InvoiceResendInput) input: InvoiceResendInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.payload(viewer, input.id, await this.services.invoiceChanges.resend(viewer, input));
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload)
  async invoiceMarkPaid(
    @Input(InvoiceMarkPaidInput) input: InvoiceMarkPaidInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.payload(viewer, input.id, await this.services.invoiceChanges.markPaid(viewer, input));
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Undoes `invoiceMarkPaid`.' })
  async invoiceReopen(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<InvoicePayload> {
    return this.payload(viewer, id, await this.services.invoiceChanges.reopen(viewer, id));
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Final. The record and its number stay.' })
  async invoiceVoid(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<InvoicePayload> {
    return this.payload(viewer, id, await this.services.invoiceChanges.void(viewer, id));
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Keeps overdue reminders from one invoice, or allows them again.' })
  async invoiceRemindersSet(
    @Input(InvoiceRemindersSetInput) input: InvoiceRemindersSetInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.payload(viewer, input.id, await this.services.invoiceChanges.setReminders(viewer, input));
  }

  private async payload(viewer: Viewer, id: string, { changed, mailId }: Outcome): Promise<InvoicePayload> {
    const mail = mailId ? await this.services.mailLog.find({}, mailId) : null;
    return { invoice: await this.services.invoices.find(viewer, id), changed, mail };
  }
}
