import { idOrNone } from '../../platform/database';
import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { ClientsServices } from '../clients';
import type { DocumentsServices } from '../documents';
import type { FirmServices } from '../firm';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { moveInvoices } from './addressee';
import { AttachmentService } from './attachment.service';
import { BankResolver } from './bank/bank.resolver';
import { BankService } from './bank/bank.service';
import { BooksResolver } from './books/books.resolver';
import { booksRoutes } from './books/books.routes';
import { BooksService } from './books/books.service';
import { BooksExport } from './books/export.entity';
import { InvoiceCopies } from './copies';
import { DispatchService } from './dispatch.service';
import { InvoiceDraft, InvoiceSchedule } from './drafts/draft.entity';
import { DraftResolver } from './drafts/draft.resolver';
import { DraftService } from './drafts/draft.service';
import { ScheduleService } from './drafts/schedule.service';
import { InvoiceChangeService } from './invoice-change.service';
import { Invoice } from './invoice.entity';
import { InvoiceResolver } from './invoice.resolver';
import { invoiceRoutes } from './invoice.routes';
import { InvoiceService } from './invoice.service';
import { IssueService } from './issue.service';
import { AccountService } from './ledger/account.service';
import { CreditService } from './ledger/credit.service';
import { CreditNote, LedgerEntry } from './ledger/entry.entity';
import { Ledger } from './ledger/ledger';
import { LedgerResolver } from './ledger/ledger.resolver';
import { PaymentService } from './ledger/payment.service';
import { RetiredNumber } from './retired-number.entity';
import { remindOverdue } from './setup/overdue-reminders';
import { BillingSetting, SavedService } from './setup/setup.entity';
import { SetupResolver } from './setup/setup.resolver';
import { SetupService } from './setup/setup.service';

export { InvoiceDraft, InvoiceSchedule } from './drafts/draft.entity';
export { Invoice, InvoiceStatus, lookupColumns } from './invoice.entity';
export { overdueOn } from './invoice.service';
export { CreditNote, LedgerEntry } from './ledger/entry.entity';
export { creditOf } from './ledger/ledger';
export { printer, unprintableIn } from './pdf/printer';
export { RetiredNumber } from './retired-number.entity';
export { SavedService } from './setup/setup.entity';

type Above = AuditServices & FirmServices & MailServices & IdentityServices & ClientsServices & DocumentsServices;

/** Invoices, the ledger of what is paid on them, and the firm's books. */
export const billingModule = defineModule({
  entities: [
    Invoice,
    RetiredNumber,
    LedgerEntry,
    CreditNote,
    InvoiceDraft,
    InvoiceSchedule,
    SavedService,
    BillingSetting,
    BooksExport,
  ],
  resolvers: [InvoiceResolver, LedgerResolver, DraftResolver, SetupResolver, BankResolver, BooksResolver],
  create(platform: Platform, above: Above) {
    const { audit, mail } = above;
    const attachments = new AttachmentService(platform);
    const copies = new InvoiceCopies(platform.blobs, above.logos);
    const dispatches = new DispatchService(platform, mail, attachments, copies);
    const ledger = new Ledger(platform, dispatches);
    const use = { ...above, copies, dispatches, ledger };
    const [invoices, clientAccounts] = [
      new InvoiceService(platform, attachments, copies),
      new AccountService(platform),
    ];
    const [issuing, payments] = [new IssueService(platform, use), new PaymentService(platform, use)];
    const invoiceSchedules = new ScheduleService(platform, { ...above, issuing });
    mail.blobSent.on((tx, { aboutId }) => attachments.eraseIfDue(tx, idOrNone(aboutId ?? '')));
    above.firmSettings.waysToPayChanging.on((tx, viewer) => above.sessions.requireRecentPassword(viewer, tx));
    above.addresses.changed.on((tx, change) => moveInvoices(tx, mail, change));
    above.clientRecords.deactivated.on((tx, { client }) => invoiceSchedules.pauseAllOf(tx, client));
    return {
      services: {
        invoices,
        issuing,
        payments,
        clientAccounts,
        invoiceSchedules,
        balanceChanged: ledger.balanceChanged,
        invoiceChanges: new InvoiceChangeService(platform, dispatches, audit, ledger),
        invoiceDrafts: new DraftService(platform, audit),
        credits: new CreditService(platform, use),
        billingSetup: new SetupService(platform, audit),
        bank: new BankService(platform, payments),
        books: new BooksService(platform, audit),
      },
      routes: [
        invoiceRoutes(audit, invoices, attachments, clientAccounts),
        booksRoutes(platform, audit, clientAccounts),
      ],
      timed: {
        'expired attachments': () => attachments.eraseAllDue(),
        'recurring invoices': () => invoiceSchedules.billAllDue(),
        'overdue invoices': () => remindOverdue(platform, dispatches),
      },
    };
  },
});

export type BillingServices = ServicesOf<typeof billingModule>;
