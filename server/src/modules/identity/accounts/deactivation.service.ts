import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import type { PasswordLinkService } from '../password-links/password-link.service';
import type { SessionService } from '../sessions/session.service';
import { turnOffTwoStep } from '../two-step/turn-off';
import type { Account } from './account.entity';

/** Closes and opens logins. The caller holds the account's lock. */
export class DeactivationService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { passwordLinks: PasswordLinkService; sessions: SessionService },
  ) {}

  /** Ends every session, link and code, and erases nothing else. */
  async shutOut(tx: Transaction, account: Account): Promise<void> {
    account.deactivatedAt = this.platform.clock.now();
    await this.use.sessions.endAll(tx, account.id);
    await this.use.passwordLinks.revokeAll(tx, account);
  }

  async letBackIn(tx: Transaction, account: Account): Promise<void> {
    if (!account.deactivatedAt) return;
    // A sign-in that raced the deactivation may have left a session, which must not wake up.
    await this.use.sessions.endAll(tx, account.id);
    account.deactivatedAt = null;
  }

  /** Leaves whoever accepted the invitation no way in. */
  async takeBack(tx: Transaction, account: Account): Promise<void> {
    await this.use.sessions.endAll(tx, account.id);
    await turnOffTwoStep(tx, account);
    tx.assign(account, { passwordHash: null, acceptedAt: null });
  }
}
