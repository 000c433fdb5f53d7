import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { emailChangeSchema } from '#common/validation/account';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import { DomainEvent } from '../../platform/domain-event';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { AuditService, EditService } from '../audit';
import {
  Account,
  type AccountService,
  type DeactivationService,
  PasswordLink,
  type PasswordLinkService,
  type SessionService,
  turnOffTwoStep,
} from '../identity';
import type { MailService } from '../mail';
import { newAddressMail, oldAddressMail } from './address.email';
import type { ClientEmailChangeInput, ClientUpdateInput } from './client-record.types';
import { scope } from './scope';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  deactivations: DeactivationService;
  edits: EditService;
  mail: MailService;
  sessions: SessionService;
  passwordLinks: PasswordLinkService;
}

export interface EmailChange {
  client: Account;
  oldEmail: string;
}

const taken = (email: string): Refusal =>
  new Refusal({ code: 'EMAIL_TAKEN', field: 'email', message: `${email} already belongs to another account.` });

/** What staff may change about a client. Every change is safe to repeat, and goes in the client's history. */
export class ClientRecordService {
  readonly emailChanged = new DomainEvent<EmailChange>();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  update(viewer: Viewer, { id, ...input }: ClientUpdateInput): Promise<void> {
    return this.change(viewer, id, (tx, client) => this.use.accounts.editDetails(tx, viewer, client, input));
  }

  async changeEmail(viewer: Viewer, { id, oldAddressWasWrong, was, ...input }: ClientEmailChangeInput): Promise<void> {
    const { accounts, audit, mail, passwordLinks } = this.use;
    const { email } = parseInput(emailChangeSchema, input);
    await this.change(viewer, id, async (tx, client) => {
      const before = client.email;
      const edit = { labels: { email: 'Email' }, was, mine: { email }, theirs: { email: before } };
      if ((await this.use.edits.merge(tx, viewer, id, edit)).changes.length === 0) return;
      accounts.refuseIfListedAsAdmin(email);
      if ((await tx.count(Account, { email })) > 0) throw taken(email);
      const startsOver = Boolean(oldAddressWasWrong && client.acceptedAt);
      const invitation = await tx.findOne(PasswordLink, { account: client, purpose: 'invitation' });
      const wasInUse = client.acceptedAt !== null || (invitation !== null && (await mail.hasGone(tx, invitation.id)));
      await tx.nativeDelete(PasswordLink, { account: client });
      if (startsOver) await this.takeBack(tx, client);
      client.email = email;
      const detail = `${before} to ${email}${startsOver ? ', invited anew' : ''}`;
      audit.record(tx, 'EMAIL_CHANGED', viewer, { person: client, detail });
      if (wasInUse) await mail.queue(tx, oldAddressMail(before, client));
      if (invitation || (startsOver && accounts.isUsable(client))) await passwordLinks.issue(tx, client, 'invitation');
      else if (client.acceptedAt && accounts.isUsable(client)) {
        await mail.queue(tx, newAddressMail(client, this.platform.appUrl));
      }
      await this.emailChanged.emit(tx, { client, oldEmail: before });
      await mail.reconsider(tx, id);
    }).catch((error: unknown) => {
      throw error instanceof UniqueConstraintViolationException ? taken(email) : error;
    });
  }

  deactivate(viewer: Viewer, id: string): Promise<void> {
    return this.change(viewer, id, async (tx, client) => {
      if (client.deactivatedAt) return;
      await this.use.deactivations.shutOut(tx, client);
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

  /** Leaves whoever accepted the invitation no way in. */
  private async takeBack(tx: Transaction, client: Account): Promise<void> {
    await this.use.sessions.endAll(tx, client.id);
    await turnOffTwoStep(tx, client);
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
