import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { emailChangeSchema } from '#common/validation/account';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import type { AuditService } from '../audit/audit.service';
import type { EditService } from '../audit/edit.service';
import { eraseFactors } from '../factors/erase-factors';
import { moveInvoices } from '../invoices/address-change';
import type { MailService } from '../mail/mail.service';
import type { SessionService } from '../sessions/session.service';
import { Ticket } from '../tickets/ticket.entity';
import type { TicketService } from '../tickets/ticket.service';
import { newAddressMail, oldAddressMail } from './address.email';
import type { ClientEmailChangeInput, ClientUpdateInput } from './client-record.types';
import { scope } from './scope';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  edits: EditService;
  mail: MailService;
  sessions: SessionService;
  tickets: TicketService;
}

const taken = (email: string): Refusal =>
  new Refusal({ code: 'EMAIL_TAKEN', field: 'email', message: `${email} already belongs to another account.` });

/** What staff may change about a client. Every change is safe to repeat, and goes in the client's history. */
export class ClientRecordService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  update(viewer: Viewer, { id, ...input }: ClientUpdateInput): Promise<void> {
    return this.change(viewer, id, (tx, client) => this.use.accounts.editDetails(tx, viewer, client, input));
  }

  async changeEmail(viewer: Viewer, { id, oldAddressWasWrong, was, ...input }: ClientEmailChangeInput): Promise<void> {
    const { accounts, audit, mail, tickets } = this.use;
    const { email } = parseInput(emailChangeSchema, input);
    await this.change(viewer, id, async (tx, client) => {
      const before = client.email;
      const edit = { labels: { email: 'Email' }, was, mine: { email }, theirs: { email: before } };
      if ((await this.use.edits.merge(tx, viewer, id, edit)).changes.length === 0) return;
      accounts.refuseIfListedAsAdmin(email);
      if ((await tx.count(Account, { email })) > 0) throw taken(email);
      const startsOver = Boolean(oldAddressWasWrong && client.acceptedAt);
      const invitation = await tx.findOne(Ticket, { account: client, purpose: 'invitation' });
      const wasInUse = client.acceptedAt !== null || (invitation !== null && (await mail.hasGone(tx, invitation.id)));
      await tx.nativeDelete(Ticket, { account: client });
      if (startsOver) await this.takeBack(tx, client);
      client.email = email;
      const invoiceIds = await moveInvoices(tx, client, before);
      const detail = `${before} to ${email}${startsOver ? ', invited anew' : ''}`;
      audit.record(tx, 'EMAIL_CHANGED', viewer, { person: client, detail });
      if (wasInUse) await mail.queue(tx, oldAddressMail(before, client));
      if (invitation || (startsOver && accounts.isUsable(client))) await tickets.issue(tx, client, 'invitation');
      else if (client.acceptedAt && accounts.isUsable(client)) {
        await mail.queue(tx, newAddressMail(client, this.platform.appUrl));
      }
      for (const each of [id, ...invoiceIds]) await mail.reconsider(tx, each);
    }).catch((error: unknown) => {
      throw error instanceof UniqueConstraintViolationException ? taken(email) : error;
    });
  }

  deactivate(viewer: Viewer, id: string): Promise<void> {
    return this.change(viewer, id, async (tx, client) => {
      if (client.deactivatedAt) return;
      await this.shutOut(tx, client);
      this.use.audit.record(tx, 'DEACTIVATED', viewer, { person: client });
    });
  }

  reactivate(viewer: Viewer, id: string): Promise<void> {
    return this.change(viewer, id, async (tx, client) => {
      if (!client.deactivatedAt) return;
      // A sign-in that raced the deactivation may have left a session, which must not wake up.
      await this.use.sessions.endAll(tx, id);
      client.deactivatedAt = null;
      this.use.audit.record(tx, 'REACTIVATED', viewer, { person: client });
    });
  }

  /** Ends every session, link and code, and erases nothing else. The caller holds the account's lock. */
  async shutOut(tx: Transaction, account: Account): Promise<void> {
    account.deactivatedAt = this.platform.clock.now();
    await this.use.sessions.endAll(tx, account.id);
    await this.use.tickets.revokeAll(tx, account);
  }

  /** Leaves whoever accepted the invitation no way in. */
  private async takeBack(tx: Transaction, client: Account): Promise<void> {
    await this.use.sessions.endAll(tx, client.id);
    await eraseFactors(tx, client);
    tx.assign(client, { passwordHash: null, acceptedAt: null });
  }

  private change(viewer: Viewer, id: string, work: (tx: Transaction, client: Account) => Promise<void>): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const client = await this.use.accounts.lock(tx, await scope(viewer).requireClient(tx, id));
      await work(tx, client);
      client.updatedAt = this.platform.clock.now();
    });
  }
}
