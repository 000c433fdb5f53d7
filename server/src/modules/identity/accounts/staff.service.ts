import { type Role, roleLabels } from '#common/permissions';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import type { MailService } from '../../mail';
import type { SessionService } from '../sessions/session.service';
import { Account } from './account.entity';
import type { AccountService } from './account.service';
import type { DeactivationService } from './deactivation.service';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  mail: MailService;
  deactivations: DeactivationService;
  sessions: SessionService;
}

/** What an owner does to a colleague. The firm always keeps an owner who can sign in. */
export class StaffService {
  readonly removed = new DomainEvent<Account>();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** The account stays, shut, because files and messages name it. */
  remove(viewer: Viewer, id: string): Promise<void> {
    return this.change(viewer, id, async (tx, member) => {
      if (member.deactivatedAt) return;
      await this.refuseIfLastOwner(tx, member, 'be removed');
      await this.removed.emit(tx, member);
      await this.use.deactivations.shutOut(tx, member);
      this.use.audit.record(tx, 'STAFF_REMOVED', viewer, { person: member });
    });
  }

  setRole(viewer: Viewer, id: string, role: Role): Promise<void> {
    return this.change(viewer, id, async (tx, member) => {
      if (!member.role || member.role === role) return;
      await this.refuseIfLastOwner(tx, member, 'take another role');
      const detail = `${roleLabels[member.role]} to ${roleLabels[role]}`;
      this.use.audit.record(tx, 'STAFF_ROLE_CHANGED', viewer, { person: member, detail });
      member.role = role;
      await this.use.mail.reconsider(tx, id);
    });
  }

  private async refuseIfLastOwner(tx: Transaction, member: Account, what: string): Promise<void> {
    const owners = await this.use.accounts.owners(tx);
    if (member.role !== 'OWNER' || owners.some((owner) => owner !== member)) return;
    const message = `The last owner cannot ${what}. Make someone else an owner, and wait until they have accepted.`;
    throw new Refusal({ code: 'LAST_ADMIN', message });
  }

  private async change(
    viewer: Viewer,
    id: string,
    work: (tx: Transaction, member: Account) => Promise<void>,
  ): Promise<void> {
    await this.use.sessions.requireRecentPassword(viewer);
    await this.platform.db.transaction(async (tx) => {
      // With all staff locked, in one order, two owners who remove each other take turns and the second is refused.
      const staff = await tx.execute<{ id: string }[]>(
        'select id from account where role is not null order by id for no key update',
      );
      if (!staff.some((member) => member.id === id)) throw notFound('Member of staff');
      await work(tx, await tx.findOneOrFail(Account, id));
    });
  }
}
