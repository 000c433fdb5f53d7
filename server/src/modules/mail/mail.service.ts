import { randomUUID } from 'node:crypto';
import { type FilterQuery, LockMode } from '@mikro-orm/core';
import DataLoader from 'dataloader';
import { DAY_MS, SECOND_MS } from '#common/limits';
import type { Problem } from '#common/problem';
import { cleanLine, plural } from '#common/text';
import type { StoredBlob } from '../../platform/blobs/blob.entity';
import { addMs } from '../../platform/clock';
import { idOrNone, type Transaction } from '../../platform/database';
import { DomainEvent } from '../../platform/domain-event';
import { type MailContent, renderMail } from '../../platform/mail/layout';
import type { Platform } from '../../platform/platform';
import type { Gathered } from './gathering';
import { droppingParts, dropParts, MailAttachment } from './mail-attachment.entity';
import { packBody } from './mail-body';
import { Delivery } from './mail-delivery';
import { Dispatcher } from './mail-dispatcher';
import { type MailKind, MailPriority } from './mail-kind';
import { MailPause } from './mail-pause.entity';
import { cancel, review } from './mail-review';
import { Mail, MailStatus, UNSENT } from './mail.entity';

const BODY_KEPT_MS = 30 * DAY_MS;
const SECOND_CLICK_MS = 30 * SECOND_MS;

export type DraftAttachment = { name: string; mediaType: string; cid?: string } & (
  | { bytes: Buffer }
  | { blob: StoredBlob }
);

/** Mail with a layout of its own brings `html` and `text`, and its author has escaped what people typed. */
export type Content = (MailContent | { html: string; text: string }) & {
  subject: string;
  headers?: Record<string, string>;
  /** The body has a link or a code that lets its reader in. */
  holdsSecret?: boolean;
  attachments?: DraftAttachment[];
  gathered?: Gathered;
};

export type Draft = Content & {
  kind: MailKind;
  /** An account, or an address that belongs to none. The kind has the last word when the mail is sent. */
  to: { id: string; email: string } | string;
  /** The id of the record that is its reason. */
  about?: string;
  /** The id of the client whose affair it is. */
  client?: string;
  replyTo?: string;
  priority?: MailPriority;
};

const unsentAbout = (aboutId: string, kinds: MailKind[]): FilterQuery<Mail> => ({
  aboutId,
  kind: kinds.map(({ name }) => name),
  status: UNSENT,
});

/** The outbox, as other modules use it. */
export class MailService {
  /** A mail has gone that carried another module's blob, which may now be erased. */
  readonly blobSent = new DomainEvent<Mail>();
  /** By kind: how to write a fresh mail in place of one whose link or code has expired, when staff retry it. */
  readonly renewals = new Map<string, (tx: Transaction, expired: Mail) => Promise<unknown>>();
  private readonly dispatcher: Dispatcher | null;
  private readonly byReason = new DataLoader<string, Mail[]>(
    async (ids) => {
      const mails = await this.platform.db.em().find(Mail, { aboutId: [...ids] }, { orderBy: { createdAt: 'desc' } });
      return ids.map((id) => mails.filter(({ aboutId }) => aboutId === id));
    },
    { cache: false },
  );

  constructor(private readonly platform: Platform) {
    const { mailTransport } = platform;
    const delivery = mailTransport && new Delivery(platform, mailTransport, this.blobSent);
    this.dispatcher = delivery && new Dispatcher(platform, delivery);
  }

  /** Writes the mail in the transaction of whatever caused it, so that both happen or neither does. */
  async queue(tx: Transaction, draft: Draft): Promise<Mail> {
    const { kind, to, about, replyTo, priority = kind.priority ?? MailPriority.ROUTINE } = draft;
    const now = this.platform.clock.now();
    const mail = tx.create(Mail, {
      kind: kind.name,
      ...(typeof to === 'string' ? { recipient: to } : { recipient: to.email, personId: to.id }),
      clientId: draft.client ?? null,
      gathers: draft.gathered !== undefined,
      aboutId: about ?? null,
      replyTo: replyTo ?? null,
      subject: '',
      holdsSecret: false,
      status: MailStatus.WAITING,
      priority,
      attempts: 0,
      nextTryAt: now,
      createdAt: now,
    });
    await this.fill(tx, mail, draft);
    this.wakeAfter(tx);
    return mail;
  }

  /** Changes what the unsent mail of these kinds about a record says. `write` is called only if there is some. */
  async rewrite(tx: Transaction, aboutId: string, kinds: MailKind[], write: () => Promise<Content>): Promise<void> {
    const mails = await tx.find(Mail, unsentAbout(aboutId, kinds), {
      lockMode: LockMode.PESSIMISTIC_WRITE,
      refresh: true,
    });
    if (mails.length === 0) return;
    const content = await write();
    await dropParts(
      tx,
      mails.map(({ id }) => id),
    );
    for (const mail of mails) await this.fill(tx, mail, content);
  }

  /**
   * Every mail is judged as it is sent, whether or not this is called. Call it after changing a person or a record, so
   * that screens show at once what will become of the mail that is for or about them.
   */
  async reconsider(tx: Transaction, id: string): Promise<void> {
    await tx.flush();
    await this.reviewAll(tx, { $or: [{ personId: idOrNone(id) }, { clientId: idOrNone(id) }, { aboutId: id }] });
    this.wakeAfter(tx);
  }

  /** A record has passed to another client, or to none, and its mail goes with it. */
  async refile(tx: Transaction, aboutId: string, clientId: string | null): Promise<void> {
    await tx.nativeUpdate(Mail, { aboutId }, { clientId });
    await this.reconsider(tx, aboutId);
  }

  /** Cancels the unsent mail of these kinds about a record. */
  async cancel(tx: Transaction, aboutId: string, kinds: MailKind[], reason: string): Promise<void> {
    const mails = await tx.find(Mail, unsentAbout(aboutId, kinds), { fields: ['id'], disableIdentityMap: true });
    await cancel(
      tx,
      mails.map(({ id }) => id),
      reason,
    );
  }

  /** Deletes all mail about a record that is itself being deleted, sent or not. */
  async forget(tx: Transaction, aboutId: string): Promise<void> {
    await tx.nativeDelete(Mail, { aboutId });
  }

  /** For a purge: deletes all mail about these clients and records, or to these logins. Returns its ids. */
  async forgetAll(
    tx: Transaction,
    { clients, people, about }: Record<'clients' | 'people' | 'about', string[]>,
  ): Promise<string[]> {
    const theirs = 'select id from mail where client_id = any($1) or person_id = any($2) or about_id = any($3)';
    const sql = `with ${droppingParts(theirs)} delete from mail where id in (${theirs}) returning id`;
    return (await this.platform.db.query(sql, [clients, people, about], tx)).rows.map(({ id }) => id);
  }

  /** The mail about a record, newest first, for a field to show. All that one page of records asks for is fetched together. */
  about(aboutId: string): Promise<Mail[]> {
    return this.byReason.load(aboutId);
  }

  async latestAbout(aboutId: string): Promise<Mail | null> {
    return (await this.about(aboutId))[0] ?? null;
  }

  async hasGone(tx: Transaction, aboutId: string): Promise<boolean> {
    return (await tx.count(Mail, { aboutId, status: MailStatus.SENT })) > 0;
  }

  /** Why a second click should not replace a link or code that is already on its way, if it should not. */
  async justWritten(tx: Transaction, aboutId: string): Promise<Problem | null> {
    const since = addMs(this.platform.clock.now(), -SECOND_CLICK_MS);
    const live = [MailStatus.WAITING, MailStatus.SENT];
    const mail = await tx.findOne(Mail, { aboutId, status: live, createdAt: { $gt: since } });
    if (!mail) return null;
    const retryAfterSeconds = Math.ceil((+mail.createdAt - +since) / SECOND_MS);
    const message = `One was written to ${mail.recipient} a moment ago, and it still works. You can send another in ${plural(retryAfterSeconds, 'second')}.`;
    return { code: 'JUST_SENT', message, retryAfterSeconds };
  }

  /** Judges all that has not gone, and erases the bodies of mail that went long ago. */
  async tidy(): Promise<void> {
    const { db, clock } = this.platform;
    await this.reviewAll(db.em(), {});
    const old = { body: { $ne: null }, sentAt: { $lte: addMs(clock.now(), -BODY_KEPT_MS) } };
    await db.em().nativeUpdate(Mail, old, { body: null });
  }

  /**
   * Starts sending. After a restore, timed tasks would write again what the backup had yet to send, so `catchUp` runs
   * them first and their mail is held with the rest.
   */
  async start(catchUp: () => Promise<void>): Promise<void> {
    const { db } = this.platform;
    if (await db.em().findOne(MailPause, { cause: 'restore' })) {
      await catchUp();
      await db.transaction(async (tx) => {
        if ((await tx.nativeDelete(MailPause, { cause: 'restore' })) === 0) return;
        const routine = { status: MailStatus.WAITING, priority: MailPriority.ROUTINE };
        await tx.nativeUpdate(Mail, routine, { status: MailStatus.HELD });
      });
    }
    this.dispatcher?.start();
  }

  async stop(): Promise<void> {
    await this.dispatcher?.stop();
  }

  wakeAfter(tx: Transaction): void {
    this.platform.db.afterCommit(tx, () => this.dispatcher?.wake());
  }

  private async reviewAll(em: Transaction, where: FilterQuery<Mail>): Promise<void> {
    const options = { orderBy: { id: 'asc' }, disableIdentityMap: true } as const;
    const mails = await em.find(Mail, { $and: [where, { status: UNSENT }] }, options);
    for (const mail of mails) await review(this.platform, em, mail);
  }

  private async fill(tx: Transaction, mail: Mail, content: Content): Promise<void> {
    const { html, text } = 'html' in content ? content : renderMail(content);
    mail.subject = cleanLine(content.subject);
    mail.holdsSecret = content.holdsSecret ?? false;
    mail.body = packBody(
      { html, text, headers: content.headers, gathered: content.gathered },
      mail,
      this.platform.keyring,
    );
    for (const [position, part] of (content.attachments ?? []).entries()) {
      const { name, mediaType, cid } = part;
      const blob = 'blob' in part ? part.blob : await this.platform.blobs.store(tx, randomUUID(), part.bytes);
      tx.create(MailAttachment, { mail, position, name, mediaType, cid, blob, isCopy: 'bytes' in part });
    }
  }
}

/** Runs in the transaction of a restore. Much of what waits in a backup has been sent since, or overtaken. */
export async function holdRestoredMail(tx: Transaction): Promise<void> {
  await tx.execute(`
    update mail set status = 'held', claimed_until = null, last_error = null where status = 'waiting';
    delete from mail_pause;
    insert into mail_pause values ('restore', 'The database has just been restored.', 0, null)`);
}
