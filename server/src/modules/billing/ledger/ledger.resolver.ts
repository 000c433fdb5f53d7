import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, Needs, SignedIn } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import type { MailLogService } from '../../mail';
import type { InvoiceService } from '../invoice.service';
import { InvoicePayload, type Outcome } from '../invoice.types';
import type { AccountService } from './account.service';
import type { CreditService } from './credit.service';
import {
  CreditApplyInput,
  CreditNoteIssueInput,
  InvoiceWriteOffInput,
  LedgerEntryReverseInput,
  LedgerFilter,
  PaymentRecordInput,
  RefundRecordInput,
} from './ledger.inputs';
import { AgeingReport, ClientAccountType, EntryConnection, type EntryType } from './ledger.types';
import type { PaymentService } from './payment.service';

interface Services {
  invoices: InvoiceService;
  clientAccounts: AccountService;
  payments: PaymentService;
  credits: CreditService;
  mailLog: MailLogService;
}

@Resolver()
export class LedgerResolver {
  constructor(private readonly services: Services) {}

  @SignedIn()
  @Query(() => EntryConnection, {
    description: 'Payments, refunds, credit notes and write-offs, the last recorded first.',
  })
  ledgerEntries(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(LedgerFilter) filter?: LedgerFilter | null,
  ): Promise<Page<EntryType>> {
    return this.services.clientAccounts.entries(viewer, filter ?? {}, page);
  }

  @SignedIn()
  @Query(() => ClientAccountType, { nullable: true })
  clientAccount(
    @Ctx('viewer') viewer: Viewer,
    @Arg('clientId', () => ID) clientId: string,
  ): Promise<ClientAccountType | null> {
    return this.services.clientAccounts.account(viewer, clientId);
  }

  @Needs('wholeFirm')
  @Query(() => AgeingReport, { description: 'Who owes what today.' })
  ageing(): Promise<AgeingReport> {
    return this.services.clientAccounts.ageing();
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: "What the invoices do not take is held as the client's credit." })
  async paymentRecord(
    @Input(PaymentRecordInput) input: PaymentRecordInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.payload(
      viewer,
      await this.services.payments.record(viewer, input),
      input.invoiceId ?? input.shares?.[0]?.invoiceId,
    );
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Money returned to a client, out of their credit.' })
  async refundRecord(
    @Input(RefundRecordInput) input: RefundRecordInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.services.payments.refund(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: "Pays an invoice from its client's credit." })
  async creditApply(
    @Input(CreditApplyInput) input: CreditApplyInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.payload(viewer, await this.services.payments.applyCredit(viewer, input), input.invoiceId);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Takes lines off an invoice, with their tax.' })
  async creditNoteIssue(
    @Input(CreditNoteIssueInput) input: CreditNoteIssueInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.payload(viewer, await this.services.credits.issueNote(viewer, input), input.invoiceId);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, { description: 'Gives up on what is owing. The tax stays billed.' })
  async invoiceWriteOff(
    @Input(InvoiceWriteOffInput) input: InvoiceWriteOffInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.payload(viewer, await this.services.credits.writeOff(viewer, input), input.invoiceId);
  }

  @AdminOnly()
  @Mutation(() => InvoicePayload, {
    description: 'Undoes an entry as of today, with the other parts of its batch. They stay on record.',
  })
  async ledgerEntryReverse(
    @Input(LedgerEntryReverseInput) input: LedgerEntryReverseInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoicePayload> {
    return this.services.payments.reverse(viewer, input);
  }

  private async payload(viewer: Viewer, { changed, mailId }: Outcome, id?: string | null): Promise<InvoicePayload> {
    const mail = mailId ? await this.services.mailLog.find({}, mailId) : null;
    return { invoice: id ? await this.services.invoices.find(viewer, id) : null, changed, mail };
  }
}
