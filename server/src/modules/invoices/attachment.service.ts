import { timingSafeEqual } from 'node:crypto';
import { LockMode } from '@mikro-orm/core';
import { DAY_MS } from '#common/limits';
import { addMs } from '../../platform/clock';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import type { ContentService } from '../files/content.service';
import { ClientFile } from '../files/file.entity';
import type { MailService } from '../mail/mail.service';
import { Invoice } from './invoice.entity';

const UNUSED_FOR_MS = DAY_MS;

// An attached file is needed until a mail has carried it and no other is still to.
const DUE_FOR_ERASING = `
  select file.id from client_file file left join invoice on invoice.attachment_id = file.id
  where file.state = 'attachment' and (invoice.attachment_expires_at <= ?
    or (invoice.id is null and file.touched_at <= ?)
    or (invoice.attachment_expires_at is null and not exists (select from mail_attachment where file_id = file.id)
      and exists (select from mail where about_id = invoice.id::text and status = 'sent' and kind <> 'receipt')))`;

/** Files that go with invoices, from their upload until they are erased. */
export class AttachmentService {
  constructor(
    private readonly platform: Platform,
    private readonly contents: ContentService,
    mail: MailService,
  ) {
    mail.onFileSent = () => this.eraseExpired();
  }

  /** An upload of this person's, held so that it cannot be erased under the invoice that is about to name it. */
  lock(tx: Transaction, ownerId: string, id: string): Promise<ClientFile | null> {
    const where = { id: idOrNone(id), owner: ownerId, state: 'attachment' as const };
    return tx.findOne(ClientFile, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  }

  /** Null unless the attachment goes as a link that still works. `attachment` must be loaded. */
  linkPath(invoice: Invoice): string | null {
    const file = this.linkedFile(invoice);
    return file && `/files/invoices/${invoice.id}/attachment?key=${this.contents.linkKey(file, invoice.linkVersion)}`;
  }

  async open(invoiceId: string, key: string): Promise<{ file: ClientFile; bytes: AsyncIterable<Buffer> } | null> {
    const invoice = await this.platform.db.em().findOne(Invoice, idOrNone(invoiceId), { populate: ['attachment'] });
    const file = invoice && this.linkedFile(invoice);
    if (!file) return null;
    const [given, wanted] = [Buffer.from(key), Buffer.from(this.contents.linkKey(file, invoice.linkVersion))];
    return given.length === wanted.length && timingSafeEqual(given, wanted)
      ? { file, bytes: this.contents.read(file) }
      : null;
  }

  /** Erases those that have been sent, those whose link has expired, and those that no invoice took. */
  async eraseExpired(): Promise<void> {
    const { db, clock } = this.platform;
    const limits = [clock.now(), addMs(clock.now(), -UNUSED_FOR_MS)];
    for (const { id } of await db.em().execute<{ id: string }[]>(DUE_FOR_ERASING, limits)) {
      const gone = await db.transaction(async (tx) => {
        // The invoice before its file, which is the order in which a resend takes them.
        await tx.execute('select from invoice where attachment_id = ? for update', [id]);
        const file = await tx.findOne(ClientFile, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
        const stillDue = await tx.execute(`${DUE_FOR_ERASING} and file.id = ?`, [...limits, id]);
        if (!file || stillDue.length === 0) return null;
        await this.contents.release(tx, file);
        tx.remove(file);
        return file;
      });
      if (gone) await this.contents.erase(gone);
    }
  }

  private linkedFile({ attachment, attachmentExpiresAt }: Invoice): ClientFile | null {
    return attachmentExpiresAt && attachmentExpiresAt > this.platform.clock.now() ? attachment : null;
  }
}
