import { type FilterQuery, raw } from '@mikro-orm/core';
import { may } from '#common/permissions';
import { plural } from '#common/text';
import type { Viewer } from '../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../graphql/pagination';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound, Refusal } from '../../platform/refusal';
import type { AuditService } from '../audit';
import { type MailBody, unpackBody } from './mail-body';
import { MailPause } from './mail-pause.entity';
import { cancel, review } from './mail-review';
import { Mail, MailStatus, UNSENT } from './mail.entity';
import type { MailService } from './mail.service';
import type { MailQueueType } from './mail.types';

/** The mail that a member of staff may see. This module does not know whose that is. */
type Visible = FilterQuery<Mail>;

const NO_SERVER = { code: 'MAIL_NOT_CONFIGURED', message: 'No mail server is configured. Set SMTP_URL first.' };

/** What staff see of the outbox, and do to it. */
export class MailLogService {
  constructor(
    private readonly platform: Platform,
    private readonly mail: MailService,
    private readonly audit: AuditService,
  ) {}

  get canDeliver(): boolean {
    return this.platform.mailTransport !== null;
  }

  list(visible: Visible, status: MailStatus | null | undefined, page: PageArgs): Promise<Page<Mail>> {
    return findPage(
      this.platform.db.em(),
      Mail,
      { where: [visible, status ? { status } : {}], sortBy: 'createdAt' },
      page,
    );
  }

  find(visible: Visible, id: string): Promise<Mail | null> {
    return this.platform.db.em().findOne(Mail, { $and: [visible, { id: idOrNone(id) }] });
  }

  async queue(visible: Visible): Promise<MailQueueType> {
    const em = this.platform.db.em();
    const counts = await em
      .createQueryBuilder(Mail)
      .select(['status', raw('count(*)::int as count')])
      .where({ $and: [visible, { status: UNSENT }] })
      .groupBy('status')
      .execute<{ status: MailStatus; count: number }[]>('all', false);
    const [waiting = 0, held = 0, failed = 0] = [MailStatus.WAITING, MailStatus.HELD, MailStatus.FAILED].map(
      (wanted) => counts.find(({ status }) => status === wanted)?.count,
    );
    const pause = waiting > 0 ? await em.findOne(MailPause, { cause: 'server' }) : null;
    return { waiting, held, failed, pausedBecause: pause?.reason ?? null };
  }

  /** A link or code would let its reader sign in as someone else, so only the owner of a trial is shown one. */
  readableBody(viewer: Viewer, mail: Mail): MailBody | null {
    const { config, keyring } = this.platform;
    return mail.holdsSecret && (config.mode === 'production' || !may(viewer, 'staff'))
      ? null
      : unpackBody(mail, keyring);
  }

  async dismiss(viewer: Viewer, { id, subject, recipient, status, lastError }: Mail): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const reason = status === MailStatus.FAILED ? `Dismissed by staff. ${lastError}` : 'Cancelled by staff.';
      if (!(await cancel(tx, [id], reason))) return;
      this.audit.record(tx, 'MAIL_CANCELLED', viewer, { recordId: id, detail: `${subject}, to ${recipient}` });
    });
    if ((await this.get(id)).status !== MailStatus.SENT) return;
    throw new Refusal({ code: 'MAIL_NOT_FAILED', message: 'This mail has already been sent.' });
  }

  /** Refuses, with the reason, if the mail still cannot go. */
  async retry(viewer: Viewer, before: Mail): Promise<Mail> {
    const { id } = before;
    const isGoing = before.status !== MailStatus.CANCELLED && (await this.requeue(viewer, { id, status: UNSENT })) > 0;
    const mail = await this.get(id);
    if (mail.status === MailStatus.CANCELLED) {
      const successor = { kind: mail.kind, clientId: mail.clientId, recipient: mail.recipient };
      if (isGoing) return this.platform.db.em().findOneOrFail(Mail, successor, { orderBy: { createdAt: 'desc' } });
      throw new Refusal({ code: 'MAIL_WITHDRAWN', message: `This mail was cancelled. ${mail.lastError}` });
    }
    if (isGoing || mail.status === MailStatus.SENT) return mail;
    throw new Refusal({ code: 'MAIL_BLOCKED', message: String(mail.lastError) });
  }

  retryAll(viewer: Viewer): Promise<number> {
    return this.requeue(viewer, { status: [MailStatus.WAITING, MailStatus.FAILED] });
  }

  releaseHeld(viewer: Viewer): Promise<number> {
    return this.requeue(viewer, { status: MailStatus.HELD });
  }

  dismissHeld(viewer: Viewer): Promise<number> {
    return this.platform.db.transaction(async (tx) => {
      const ids = (await tx.find(Mail, { status: MailStatus.HELD }, { fields: ['id'] })).map(({ id }) => id);
      const count = await cancel(tx, ids, 'Cancelled by staff after a restore.');
      if (count > 0) this.note(tx, 'MAIL_CANCELLED', viewer, `${plural(count, 'mail')} held after a restore`);
      return count;
    });
  }

  /** Has the mail tried now, and returns how many of them may still go. */
  private async requeue(viewer: Viewer, where: FilterQuery<Mail>): Promise<number> {
    const { db, clock } = this.platform;
    if (!this.canDeliver) throw new Refusal(NO_SERVER);
    return db.transaction(async (tx) => {
      const mails = await tx.find(Mail, where, { orderBy: { id: 'asc' }, disableIdentityMap: true });
      const held = mails.filter(({ status }) => status === MailStatus.HELD).length;
      if (held > 0) this.note(tx, 'MAIL_RELEASED', viewer, `${plural(held, 'mail')} held after a restore`);
      let count = 0;
      for (const mail of mails) {
        const fresh = { status: MailStatus.WAITING, attempts: 0, lastError: null, nextTryAt: mail.createdAt };
        const changed = await tx.nativeUpdate(Mail, { id: mail.id, status: UNSENT }, fresh);
        if (changed && ((await review(this.platform, tx, mail)) || (await this.renew(tx, mail)))) count++;
      }
      await tx.nativeUpdate(MailPause, { cause: 'server' }, { until: clock.now(), failures: 0 });
      this.mail.wakeAfter(tx);
      return count;
    });
  }

  private async renew(tx: Transaction, mail: Mail): Promise<boolean> {
    const renewal = this.mail.renewals.get(mail.kind);
    if (!renewal || (await tx.count(Mail, { id: mail.id, status: MailStatus.FAILED })) === 0) return false;
    await renewal(tx, mail);
    return true;
  }

  private async get(id: string): Promise<Mail> {
    const mail = await this.find({}, id);
    if (!mail) throw notFound('Mail');
    return mail;
  }

  private note(tx: Transaction, action: 'MAIL_CANCELLED' | 'MAIL_RELEASED', viewer: Viewer, detail: string): void {
    this.audit.record(tx, action, viewer, { detail });
  }
}
