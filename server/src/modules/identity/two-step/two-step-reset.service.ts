import type { FilterQuery } from '@mikro-orm/core';
import { normaliseEmail } from '#common/validation/fields';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal } from '../../../platform/refusal';
import type { AuditService, SecurityEventService } from '../../audit';
import type { MailService } from '../../mail';
import { Account, managedBy } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import type { IssuedLink, PasswordLinkService } from '../password-links/password-link.service';
import type { Confirmation, CredentialService } from '../sessions/credential.service';
import type { SessionService } from '../sessions/session.service';
import { turnOffTwoStep } from './turn-off';
import { twoStepResetMail } from './two-step.email';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  credentials: CredentialService;
  mail: MailService;
  securityEvents: SecurityEventService;
  sessions: SessionService;
  passwordLinks: PasswordLinkService;
}

/**
 * For someone who has lost their two-step methods. The password goes too, since it may be too short to stand alone,
 * so the way back in is the one that an invitation gives: the firm's say, and a link to the account's mailbox.
 */
export class TwoStepResetService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async byAdmin(viewer: Viewer, accountId: string, confirmation: Confirmation): Promise<void> {
    await this.use.credentials.confirm(viewer, confirmation);
    await this.reset({ id: idOrNone(accountId), ...managedBy(viewer) }, viewer);
  }

  byOperator(email: string): Promise<IssuedLink> {
    return this.reset({ email: normaliseEmail(email) }, null);
  }

  private reset(where: FilterQuery<Account>, viewer: Viewer | null): Promise<IssuedLink> {
    const { accounts, audit, mail, securityEvents, sessions, passwordLinks } = this.use;
    return this.platform.db.transaction(async (tx) => {
      const found = await tx.findOne(Account, where);
      if (!found) throw notFound('Account');
      const account = await accounts.lock(tx, found.id);
      if (account.id === viewer?.id) {
        throw new Refusal({ code: 'OWN_ACCOUNT', message: 'Change your own two-step sign-in under Profile.' });
      }
      if (!accounts.isUsable(account)) {
        throw new Refusal({ code: 'DEACTIVATED', message: `${account.email} is deactivated.` });
      }
      if (!account.twoStepSince) {
        const message = `${account.email} does not use two-step sign-in, and can reset a forgotten password from the sign-in page.`;
        throw new Refusal({ code: 'NO_SECOND_FACTOR', message });
      }
      await turnOffTwoStep(tx, account);
      tx.assign(account, { passwordHash: null, updatedAt: this.platform.clock.now() });
      await sessions.endAll(tx, account.id);
      const detail = viewer ? `By ${(await tx.findOneOrFail(Account, viewer.id)).email}` : 'From the command line';
      audit.record(tx, 'SECOND_FACTOR_RESET', viewer, { person: account, detail: viewer ? '' : detail });
      await securityEvents.record('factor_reset', { accountId: account.id, address: viewer?.address, detail }, tx);
      await mail.queue(tx, twoStepResetMail(account));
      return passwordLinks.issue(tx, account, 'reset');
    });
  }
}
