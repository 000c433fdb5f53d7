import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { type Page, PageArgs } from '../../graphql/pagination';
import { IdInput } from '../../graphql/payload';
import type { MailLogService } from '../mail/mail-log.service';
import type { MailService } from '../mail/mail.service';
import { MailType } from '../mail/mail.types';
import type { FollowUpService, Outcome } from './follow-up.service';
import { InvoiceFilter, InvoiceMarkPaidInput, InvoiceResendInput, InvoiceSendInput } from './invoice.inputs';
import type { InvoiceService } from './invoice.service';
import { InvoiceConnection, InvoicePayload, InvoiceTotals, InvoiceType } from './invoice.types';
import type { IssueService } from './issue.service';
import { unprintableIn } from './pdf/fonts';

interface Services {
  invoices: InvoiceService;
  issuing: IssueService;
  followUps: FollowUpService;
  mail: MailService;
  mailLog: MailLogService;
}

@Resolver(() => InvoiceType)
export class InvoiceResolver {
  constructor(private readonly services: Services) {}

  @FieldResolver(() => [MailType], { description: 'Every mail that carries it, newest first. Empty for clients.' })
  async mails(@Root() { id }: InvoiceType, @Ctx() { viewer }: SignedInContext): Promise<MailType[]> {
    return viewer.isAdmin ? this.services.mail.about(id) : [];
  }

  @FieldResolver(() => MailType, { nullable: true, description: 'The latest mail that carries it. Null for clients.' })
  async mail(@Root() invoice: InvoiceType, @Ctx() context: SignedInContext): Promise<MailType | undefined> {
    return (await this.mails(invoice, context))[0];
  }

  @SignedIn()
  @Query(() => InvoiceConnection, { description: "A client's own, or everyone's for an admin. Newest first." })
  invoices(
    @Ctx() { viewer }: SignedInContext,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => InvoiceFilter, { nullable: true }) filter?: InvoiceFilter | null,
  ): Promise<Page<InvoiceType>> {
    return this.services.invoices.list(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => InvoiceType, { nullable: true })
  invoice(@Ctx() { viewer }: SignedInContext, @Arg('id', () => ID) id: string): Promise<InvoiceType | null> {
    return this.services.invoices.find(viewer, id);
  }

  @SignedIn()
  @Query(() => InvoiceTotals, { description: 'Over the invoices that match the search and client, in any status.' })
  invoiceTotals(
    @Ctx() { viewer }: SignedInContext,
    @Arg('filter', () => InvoiceFilter, { nullable: true }) filter?: InvoiceFilter | null,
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
  unprintableCharacters(@Arg('text', () => String) text: string): string[] {
    return unprintableIn(text);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Stores an invoice, then mails it with its PDF.' })
  async invoiceSend(
    @Arg('input', () => InvoiceSendInput) input: InvoiceSendInput,
    @Ctx() context: SignedInContext,
  ): Promise<InvoicePayload> {
    const { id, ...outcome } = await this.services.issuing.issue(context.viewer, input);
    return this.payload(context, id, outcome);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Mails it again: as a receipt, if it has been marked paid.' })
  async invoiceResend(
    @Arg('input', () => InvoiceResendInput) input: InvoiceResendInput,
    @Ctx() context: SignedInContext,
  ): Promise<InvoicePayload> {
    return this.payload(context, input.id, await this.services.followUps.resend(context.viewer, input));
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload)
  async invoiceMarkPaid(
    @Arg('input', () => InvoiceMarkPaidInput) input: InvoiceMarkPaidInput,
    @Ctx() context: SignedInContext,
  ): Promise<InvoicePayload> {
    return this.payload(context, input.id, await this.services.followUps.markPaid(context.viewer, input));
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Undoes `invoiceMarkPaid`.' })
  async invoiceReopen(
    @Arg('input', () => IdInput) { id }: IdInput,
    @Ctx() context: SignedInContext,
  ): Promise<InvoicePayload> {
    return this.payload(context, id, await this.services.followUps.reopen(context.viewer, id));
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Final. The record and its number stay.' })
  async invoiceVoid(
    @Arg('input', () => IdInput) { id }: IdInput,
    @Ctx() context: SignedInContext,
  ): Promise<InvoicePayload> {
    return this.payload(context, id, await this.services.followUps.void(context.viewer, id));
  }

  private async payload(
    { viewer }: SignedInContext,
    id: string,
    { changed, mailId }: Outcome,
  ): Promise<InvoicePayload> {
    const mail = mailId ? await this.services.mailLog.find(mailId) : null;
    return { invoice: await this.services.invoices.find(viewer, id), changed, mail, userErrors: [] };
  }
}
