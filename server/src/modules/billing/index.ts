import { idOrNone } from '../../platform/database';
import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { ClientsServices } from '../clients';
import type { DocumentsServices } from '../documents';
import type { FirmServices } from '../firm';
import type { MailServices } from '../mail';
import { moveInvoices } from './addressee';
import { AttachmentService } from './attachment.service';
import { InvoiceCopies } from './copies';
import { DispatchService } from './dispatch.service';
import { InvoiceChangeService } from './invoice-change.service';
import { Invoice } from './invoice.entity';
import { InvoiceResolver } from './invoice.resolver';
import { invoiceRoutes } from './invoice.routes';
import { InvoiceService } from './invoice.service';
import { IssueService } from './issue.service';
import { RetiredNumber } from './retired-number.entity';

export { Invoice, InvoiceStatus, lookupColumns } from './invoice.entity';
export { unprintableIn } from './pdf/fonts';
export type { Style } from './pdf/typesetter';
export { renderPdf } from './pdf/render';
export { COLORS, LEFT, RIGHT, Sheet } from './pdf/sheet';
export { RetiredNumber } from './retired-number.entity';

/** Invoices, from their issue until they are paid or voided. */
export const billingModule = defineModule({
  entities: [Invoice, RetiredNumber],
  resolvers: [InvoiceResolver],
  create(platform: Platform, above: AuditServices & FirmServices & MailServices & ClientsServices & DocumentsServices) {
    const { audit, mail } = above;
    const attachments = new AttachmentService(platform);
    const copies = new InvoiceCopies(platform.blobs, above.logos);
    const dispatches = new DispatchService(platform, mail, attachments, copies);
    const invoices = new InvoiceService(platform, attachments, copies);
    const issuing = new IssueService(platform, { ...above, copies, dispatches });
    mail.blobSent.on((tx, { aboutId }) => attachments.eraseIfDue(tx, idOrNone(aboutId ?? '')));
    above.addresses.changed.on((tx, change) => moveInvoices(tx, mail, change));
    return {
      services: { invoices, issuing, invoiceChanges: new InvoiceChangeService(platform, dispatches, audit) },
      routes: [invoiceRoutes(audit, invoices, attachments)],
      timed: { 'expired attachments': () => attachments.eraseAllDue() },
    };
  },
});

export type BillingServices = ServicesOf<typeof billingModule>;
