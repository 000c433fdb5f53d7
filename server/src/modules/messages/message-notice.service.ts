import { DAY_MS, MINUTE_MS } from '#common/limits';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import type { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { whoSee } from '../clients/scope';
import type { MailService } from '../mail/mail.service';
import type { PushService } from '../push/push.service';
import type { TicketService } from '../tickets/ticket.service';
import { clientMessageMail, staffMessageMail } from './message.email';
import { Message } from './message.entity';

const QUIET_MS = 15 * MINUTE_MS;

/** Says that a message is waiting. One mail covers a run of messages, and a conversation gets few. */
export class MessageNoticeService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { accounts: AccountService; mail: MailService; push: PushService; tickets: TicketService },
  ) {}

  /** Runs in the transaction that stores the message, under its client's lock. */
  async announce(tx: Transaction, { client, fromFirm }: Message): Promise<void> {
    const readers = await this.readers(tx, client, fromFirm);
    await this.use.push.notify(
      tx,
      readers.map(({ id }) => id),
      fromFirm ? 'message' : 'client-message',
    );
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
      await db.transaction(async (tx) => this.mailIfDue(tx, await this.use.accounts.lock(tx, id), fromFirm));
    }
  }

  private async readers(tx: Transaction, client: Account, fromFirm: boolean): Promise<Account[]> {
    return fromFirm
      ? this.use.tickets.contactable(tx, [client])
      : whoSee(tx, await this.use.accounts.staff(tx), client.id);
  }

  private async mailIfDue(tx: Transaction, client: Account, fromFirm: boolean): Promise<void> {
    const { clock, appUrl } = this.platform;
    const side = { client, fromFirm };
    const last = await tx.findOne(Message, { ...side, announcedAt: { $ne: null } }, { orderBy: { createdAt: 'desc' } });
    // While the last mail has not been acted on, another would say nothing new.
    if (last && +clock.now() - Number(last.announcedAt) < (last.readAt ? QUIET_MS : DAY_MS)) return;
    if (!(await tx.nativeUpdate(Message, { ...side, readAt: null, announcedAt: null }, { announcedAt: clock.now() })))
      return;
    for (const reader of await this.readers(tx, client, fromFirm)) {
      await this.use.mail.queue(
        tx,
        fromFirm ? clientMessageMail(client, appUrl) : staffMessageMail(reader, client, appUrl),
      );
    }
  }
}
