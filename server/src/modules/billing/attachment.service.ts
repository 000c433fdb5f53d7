import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { hashToken } from '../../platform/tokens';
import { Invoice } from './invoice.entity';

// An attached file is needed until a mail has carried it and no other is still to.
const DUE_FOR_ERASING = `
  select id, attachment_id from invoice
  where attachment_id is not null and (attachment_expires_at <= ?
    or (attachment_expires_at is null and not exists (select from mail_attachment where blob_id = attachment_id)
      and exists (select from mail where about_id = invoice.id::text and status = 'sent' and kind not in ('receipt', 'invoice-overdue'))))`;

interface Opened {
  name: string;
  mediaType: string | null;
  size: number;
  bytes: AsyncIterable<Buffer>;
}

/** Files that go with invoices, from the invoice's issue until they are erased. */
export class AttachmentService {
  constructor(private readonly platform: Platform) {}

  /** Null unless the attachment goes as a link that still works. `attachment` must be loaded. */
  linkPath(invoice: Invoice): string | null {
    const key = this.linkKey(invoice);
    return key && `/files/invoices/${invoice.id}/attachment?key=${key}`;
  }

  async open(invoiceId: string, key: string): Promise<Opened | null> {
    const { db, blobs } = this.platform;
    const invoice = await db.em().findOne(Invoice, idOrNone(invoiceId), { populate: ['attachment'] });
    const wanted = invoice && this.linkKey(invoice);
    // Hashed, so that the time that the comparison takes says nothing of the key.
    if (!invoice?.attachment || !wanted || hashToken(key) !== hashToken(wanted)) return null;
    const { attachment, attachmentName, attachmentType: mediaType } = invoice;
    return { name: String(attachmentName), mediaType, size: attachment.size, bytes: blobs.read(attachment.id) };
  }

  /** Erases those that have been sent, and those whose link has expired. */
  async eraseAllDue(): Promise<void> {
    const { db, clock } = this.platform;
    for (const { id } of await db.em().execute<{ id: string }[]>(DUE_FOR_ERASING, [clock.now()])) {
      await db.transaction((tx) => this.eraseIfDue(tx, id));
    }
  }

  async eraseIfDue(tx: Transaction, invoiceId: string): Promise<void> {
    const { blobs, clock } = this.platform;
    // A statement of its own, so that the next sees the mail of a resend that had the lock.
    await tx.execute('select from invoice where id = ? for update', [invoiceId]);
    const sql = `${DUE_FOR_ERASING} and id = ?`;
    const [due] = await tx.execute<{ attachment_id: string }[]>(sql, [clock.now(), invoiceId]);
    if (due) await blobs.erase(tx, due.attachment_id);
  }

  private linkKey({ attachment, attachmentExpiresAt, linkVersion }: Invoice): string | null {
    const works = attachment && attachmentExpiresAt && attachmentExpiresAt > this.platform.clock.now();
    return works ? this.platform.blobs.linkKey(attachment, linkVersion) : null;
  }
}
