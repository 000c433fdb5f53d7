import { MINUTE_MS } from '#common/limits';
import { addMs } from '../../platform/clock';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import type { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { whoSee } from '../clients/scope';
import { ClientFile } from '../files/file.entity';
import type { MailService } from '../mail/mail.service';
import type { PushService } from '../push/push.service';
import type { TicketService } from '../tickets/ticket.service';
import { batchNoticeMail } from './notice.email';
import { returnedFilesMail } from './returned.email';

const QUIET_SPELL_MS = 10 * MINUTE_MS;

/** Tells staff of a client's new files, and a client of the firm's, once a batch. A file is in exactly one notice. */
export class NoticeService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { accounts: AccountService; mail: MailService; push: PushService; tickets: TicketService },
  ) {}

  /** Runs in the transaction that completes `file`, under its owner's lock. */
  async announceIfComplete(tx: Transaction, { owner, batchId, batchSize }: ClientFile): Promise<void> {
    if (batchSize === null) return;
    const arrived = await tx.count(ClientFile, { owner, batchId, state: { $ne: 'receiving' } });
    if (arrived >= batchSize) await this.announce(tx, owner.id, batchId);
  }

  /** Covers a batch that gave no size, or that lost a file to a refusal, a cancellation or a dead battery. */
  async announceQuietBatches(): Promise<void> {
    const { db, clock } = this.platform;
    const quiet = await db.em().execute<{ owner_id: string; batch_id: string }[]>(
      `select distinct owner_id, batch_id from client_file waiting
       where state = 'received' and announced_at is null and not exists (
         select from client_file where (owner_id, batch_id) = (waiting.owner_id, waiting.batch_id) and touched_at > ?)`,
      [addMs(clock.now(), -QUIET_SPELL_MS)],
    );
    for (const batch of quiet) await db.transaction((tx) => this.announce(tx, batch.owner_id, batch.batch_id));
  }

  private async tellClient(tx: Transaction, client: Account, files: ClientFile[]): Promise<void> {
    if ((await this.use.tickets.contactable(tx, [client])).length === 0) return;
    await this.use.mail.queue(tx, returnedFilesMail(client, files, this.platform.appUrl));
    await this.use.push.notify(tx, [client.id], 'file');
  }

  private async announce(tx: Transaction, ownerId: string, batchId: string): Promise<void> {
    const owner = await this.use.accounts.lock(tx, ownerId);
    const batch = await tx.find(ClientFile, { owner, batchId }, { orderBy: { createdAt: 'asc' } });
    const untold = batch.filter((file) => file.state === 'received' && !file.announcedAt);
    for (const file of untold) file.announcedAt = this.platform.clock.now();
    const files = untold.filter((file) => !file.fromFirm);
    const returned = untold.filter((file) => file.fromFirm);
    if (returned.length > 0) await this.tellClient(tx, owner, returned);
    if (files.length === 0) return;
    const expected = Math.max(batch.length, ...batch.map((file) => file.batchSize ?? 0));
    const missing = expected - batch.filter((file) => file.state !== 'receiving').length;
    for (const person of await whoSee(tx, await this.use.accounts.staff(tx), owner.id)) {
      await this.use.mail.queue(tx, batchNoticeMail(person, { owner, files, missing, appUrl: this.platform.appUrl }));
    }
  }
}
