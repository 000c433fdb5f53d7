import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import type { PasswordLinkService } from '../password-links/password-link.service';
import type { SessionService } from '../sessions/session.service';
import { Account } from './account.entity';
import type { AccountService } from './account.service';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  passwordLinks: PasswordLinkService;
  sessions: SessionService;
}

export class DeactivationService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** Ends every session, link and code, and erases nothing else. The caller holds the account's lock. */
  async shutOut(tx: Transaction, account: Account): Promise<void> {
    account.deactivatedAt = this.platform.clock.now();
    await this.use.sessions.endAll(tx, account.id);
    await this.use.passwordLinks.revokeAll(tx, account);
  }

  /** The account stays, shut, because files and messages name it. */
  removeStaff(viewer: Viewer, id: string): Promise<void> {
    const { accounts, audit } = this.use;
    return this.platform.db.transaction(async (tx) => {
      // With every admin locked, in one order, two who remove each other take turns and the second is refused.
      const admins = await tx.execute<{ id: string }[]>(
        'select id from account where is_admin order by id for no key update',
      );
      if (!admins.some((admin) => admin.id === id)) throw notFound('Member of staff');
      const member = await tx.findOneOrFail(Account, id);
      if (member.deactivatedAt) return;
      if ((await accounts.staff(tx)).every((admin) => admin.id === id)) {
        const message = 'The last administrator cannot be removed. Invite another, and wait until they have accepted.';
        throw new Refusal({ code: 'LAST_ADMIN', message });
      }
      await this.shutOut(tx, member);
      audit.record(tx, 'STAFF_REMOVED', viewer, { person: member });
    });
  }
}
