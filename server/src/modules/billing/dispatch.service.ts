import { firm } from '#common/firm/current';
import { type Enclosures, invoiceMail } from '#common/invoices/mail';
import { paymentInstructions } from '#common/invoices/wording';
import { formatCents } from '#common/money';
import { displayName } from '#common/text';
import { dayOf, formatDay } from '#common/time';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { Refusal } from '../../platform/refusal';
import { type Client, toContact } from '../clients';
import { Account } from '../identity';
import {
  type Content,
  type Draft,
  type DraftAttachment,
  Mail,
  type MailPriority,
  type MailService,
  MailStatus,
  type Verdict,
} from '../mail';
import type { AttachmentService } from './attachment.service';
import type { Copy, InvoiceCopies } from './copies';
import { CREDIT_NOTE, INVOICE, INVOICE_COPY, OVERDUE, RECEIPT, toAddress } from './invoice.email';
import { currentEmail, type Invoice } from './invoice.entity';
import type { CreditNote } from './ledger/entry.entity';

const LOGO_CID = 'logo@invoice';

/** Puts invoices in the mail. Nothing here takes from a client a mail that they are still owed. */
export class DispatchService {
  constructor(
    private readonly platform: Platform,
    private readonly mail: MailService,
    private readonly attachments: AttachmentService,
    private readonly copies: InvoiceCopies,
  ) {}

  /** Staff are told before anything is stored, since the mail would only fail. */
  async refuseIfUnreachable(em: Transaction, to: Client | string, field: string): Promise<void> {
    const setting = { em, production: this.platform.config.mode === 'production' };
    const verdict: Verdict = await (typeof to === 'string' ? toAddress(setting, to) : toContact(setting, to));
    const email = typeof to === 'string' ? to : to.email || displayName(to);
    if ('to' in verdict) return;
    const why = 'blocked' in verdict ? verdict.blocked : verdict.moot;
    throw new Refusal({ code: 'UNREACHABLE', field, message: `Nothing can be sent to ${email}. ${why}` });
  }

  /** Null for a client on paper. */
  async sendInvoice(tx: Transaction, invoice: Invoice, priority?: MailPriority): Promise<Mail | null> {
    if (!currentEmail(invoice)) return null;
    const content = await this.contentOf(tx, invoice, await this.copies.current(tx, invoice));
    return this.queue(tx, invoice, { ...content, kind: INVOICE, priority });
  }

  async sendCreditNote(tx: Transaction, note: CreditNote): Promise<Mail | null> {
    if (!currentEmail(note.invoice)) return null;
    const content = await this.contentOf(tx, note.invoice, await this.copies.creditNote(tx, note));
    return this.queue(tx, note.invoice, { ...content, kind: CREDIT_NOTE }, note.id);
  }

  /** In place of one that is still unsent. */
  async sendOverdue(tx: Transaction, invoice: Invoice): Promise<void> {
    await this.mail.cancel(tx, invoice.id, [OVERDUE], 'A newer mail took its place.');
    await this.queue(tx, invoice, { ...(await this.overdueContent(tx, invoice)), kind: OVERDUE });
  }

  async sendReceipt(tx: Transaction, invoice: Invoice): Promise<Mail | null> {
    const receipt = currentEmail(invoice) && (await this.copies.receipt(tx, invoice));
    return receipt ? this.queue(tx, invoice, { ...(await this.contentOf(tx, invoice, receipt)), kind: RECEIPT }) : null;
  }

  async sendCopy(tx: Transaction, invoice: Invoice, email: string): Promise<Mail> {
    const to = (await tx.findOne(Account, { email })) ?? email;
    const content = await this.contentOf(tx, invoice, await this.copies.current(tx, invoice));
    return this.mail.queue(tx, {
      ...content,
      kind: INVOICE_COPY,
      to,
      client: invoice.client?.id,
      about: invoice.id,
      replyTo: firm.email,
    });
  }

  /**
   * Writes to the client again, in place of what is unsent, so that they never get both. A paid invoice goes as its
   * receipt, and as itself too if this client has not had it.
   */
  async sendAgain(tx: Transaction, invoice: Invoice, { isNewClient }: { isNewClient: boolean }): Promise<Mail | null> {
    const earlier = await tx.find(Mail, { aboutId: invoice.id, kind: INVOICE.name }, { disableIdentityMap: true });
    const [latest] = earlier.toSorted((one, other) => +other.createdAt - +one.createdAt);
    const isOwed = isNewClient || (latest !== undefined && latest.status !== MailStatus.SENT);
    await this.mail.cancel(tx, invoice.id, [INVOICE, RECEIPT], 'A newer mail took its place.');
    const again = !invoice.paidOn || isOwed ? await this.sendInvoice(tx, invoice) : null;
    return (await this.sendReceipt(tx, invoice)) ?? again;
  }

  /** Brings what has not gone into line with the invoice as it now stands. */
  async restate(tx: Transaction, invoice: Invoice): Promise<void> {
    await this.mail.refile(tx, invoice.id, invoice.client?.id ?? null);
    await this.mail.rewrite(tx, invoice.id, [INVOICE, INVOICE_COPY], async () =>
      this.contentOf(tx, invoice, await this.copies.current(tx, invoice)),
    );
    await this.mail.rewrite(tx, invoice.id, [OVERDUE], () => this.overdueContent(tx, invoice));
  }

  private async overdueContent(tx: Transaction, invoice: Invoice): Promise<Content> {
    const { document, name, pdf } = await this.copies.current(tx, invoice);
    const { number, clientName } = document;
    const owing = `Invoice ${number}, to ${clientName}, was due on ${formatDay(invoice.dueOn)}. ${formatCents(invoice.balance)} of it is still owing.`;
    return {
      subject: `Reminder: invoice ${number} from ${firm.name} is overdue`,
      heading: `Invoice ${number} is overdue`,
      blocks: [
        { paragraph: owing },
        { paragraph: paymentInstructions({ ...document, dueOn: null }) },
        {
          smallPrint:
            'If you have paid in the last few days, thank you, and please ignore this. The invoice is attached.',
        },
      ],
      attachments: [{ name, mediaType: 'application/pdf', bytes: pdf }],
    };
  }

  private async queue(
    tx: Transaction,
    invoice: Invoice,
    draft: Content & Pick<Draft, 'kind' | 'priority'>,
    about: string = invoice.id,
  ): Promise<Mail> {
    const to = currentEmail(invoice);
    const mail = await this.mail.queue(tx, {
      ...draft,
      to,
      client: invoice.client?.id,
      about,
      replyTo: firm.email,
    });
    await this.mail.reconsider(tx, about);
    return mail;
  }

  private async contentOf(tx: Transaction, invoice: Invoice, { document, name, pdf }: Copy): Promise<Content> {
    const { attachment: blob, attachmentName, attachmentExpiresAt } = await tx.populate(invoice, ['attachment']);
    const logo = await this.copies.logoOf(tx, invoice);
    const file = blob && !document.corrects && { name: String(attachmentName), size: blob.size };
    const enclosures: Enclosures = {};
    const attachments: DraftAttachment[] = [{ name, mediaType: 'application/pdf', bytes: pdf }];

    if (logo) {
      const { width, height, mediaType, image } = logo;
      enclosures.logo = { src: `cid:${LOGO_CID}`, width, height };
      attachments.push({ name: mediaType.replace('image/', 'logo.'), mediaType, cid: LOGO_CID, bytes: image });
    }
    const path = this.attachments.linkPath(invoice);
    if (file && path && attachmentExpiresAt) {
      const link = { url: this.platform.appUrl + path, expiresOn: dayOf(attachmentExpiresAt) };
      enclosures.attachment = { ...file, link };
    } else if (file && !attachmentExpiresAt && !document.paidOn) {
      enclosures.attachment = file;
      attachments.push({ name: file.name, mediaType: invoice.attachmentType ?? 'application/octet-stream', blob });
    }
    return { ...invoiceMail(document, enclosures), attachments, holdsSecret: path !== null };
  }
}
