import { DAY_MS, MINUTE_MS } from '#common/limits';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { type Client, lockClient } from '../../clients';
import type { Account } from '../../identity';
import type { Draft } from '../../mail';
import type { Audience, Notifier, PushKind } from '../../notify';
import { clientMessageMail, staffMessageMail } from './message.email';
import { Message, unreadBy } from './message.entity';

const QUIET_MS = 15 * MINUTE_MS;

/** Says that a message is waiting. One mail covers a run of messages, and a conversation gets few. */
export class MessageNoticeService {
  private readonly pushes: Record<Audience, PushKind>;

  constructor(
    private readonly platform: Platform,
    private readonly use: { notifier: Notifier },
  ) {
    const waiting: PushKind['waiting'] = (person) => platform.db.em().count(Message, unreadBy(person));
    const toClient = { name: 'message', body: 'You have a new message.', query: 'tab=messages' };
    const toStaff = { name: 'client-message', body: 'A client has sent a message.', query: 'tab=admin&panel=messages' };
    this.pushes = {
      client: use.notifier.pushKind({ ...toClient, to: 'client', waiting }),
      staff: use.notifier.pushKind({ ...toStaff, to: 'staff', waiting }),
    };
  }

  /** Runs in the transaction that stores the message, under its client's lock. */
  async announce(tx: Transaction, { client, fromFirm }: Message): Promise<void> {
    const to = fromFirm ? 'client' : 'staff';
    await this.use.notifier.notify(tx, { client, to, push: this.pushes[to] });
    await this.mailIfDue(tx, client, fromFirm);
  }

  /** Covers a message that came too soon after a mail to get its own, and is still unread. */
  async announceOverlooked(): Promise<void> {
    const { db } = this.platform;
    const waiting = await db
      .em()
      .execute<{ client_id: string; from_firm: boolean }[]>(
        'select distinct client_id, from_firm from message where read_at is null and announced_at is null',
      );
    for (const { client_id: id, from_firm: fromFirm } of waiting) {
      await db.transaction(async (tx) => this.mailIfDue(tx, await lockClient(tx, id), fromFirm));
    }
  }

  private async mailIfDue(tx: Transaction, client: Client, fromFirm: boolean): Promise<void> {
    const { clock, appUrl } = this.platform;
    const side = { client, fromFirm };
    const last = await tx.findOne(Message, { ...side, announcedAt: { $ne: null } }, { orderBy: { createdAt: 'desc' } });
    // While the last mail has not been acted on, another would say nothing new.
    if (last && +clock.now() - Number(last.announcedAt) < (last.readAt ? QUIET_MS : DAY_MS)) return;
    if (!(await tx.nativeUpdate(Message, { ...side, readAt: null, announcedAt: null }, { announcedAt: clock.now() })))
      return;
    const mail = (reader: Account): Draft =>
      fromFirm ? clientMessageMail(reader, client, appUrl) : staffMessageMail(reader, client, appUrl);
    await this.use.notifier.notify(tx, { client, to: fromFirm ? 'client' : 'staff', mail });
  }
}
