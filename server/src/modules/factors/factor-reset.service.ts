import { normaliseEmail } from '#common/validation/fields';
import type { Viewer } from '../../graphql/context';
import { idOrNone } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound, Refusal } from '../../platform/refusal';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import type { AuditService } from '../audit/audit.service';
import type { MailService } from '../mail/mail.service';
import type { SecurityEventService } from '../security/security-event.service';
import type { Confirmation, CredentialService } from '../sessions/credential.service';
import type { SessionService } from '../sessions/session.service';
import type { IssuedTicket, TicketService } from '../tickets/ticket.service';
import { eraseFactors } from './erase-factors';
import { factorResetMail } from './factor.email';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  credentials: CredentialService;
  mail: MailService;
  securityEvents: SecurityEventService;
  sessions: SessionService;
  tickets: TicketService;
}

/**
 * For someone who has lost their second factor. The password goes with it, since it may be too short to stand alone,
 * so the way back in is the one that an invitation gives: the firm's say, and a link to the account's mailbox.
 */
export class FactorResetService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async byAdmin(viewer: Viewer, accountId: string, confirmation: Confirmation): Promise<void> {
    await this.use.credentials.confirm(viewer, confirmation);
    await this.reset({ id: idOrNone(accountId) }, viewer);
  }

  byOperator(email: string): Promise<IssuedTicket> {
    return this.reset({ email: normaliseEmail(email) }, null);
  }

  private reset(where: { id: string } | { email: string }, viewer: Viewer | null): Promise<IssuedTicket> {
    const { accounts, audit, mail, securityEvents, sessions, tickets } = this.use;
    return this.platform.db.transaction(async (tx) => {
      const found = await tx.findOne(Account, where);
      if (!found) throw notFound('Account');
      const account = await accounts.lock(tx, found.id);
      if (account.id === viewer?.id) {
        throw new Refusal({ code: 'OWN_ACCOUNT', message: 'Change your own second factor under Profile.' });
      }
      if (!accounts.isUsable(account)) {
        throw new Refusal({ code: 'DEACTIVATED', message: `${account.email} is deactivated.` });
      }
      if (!account.secondFactorSince) {
        const message = `${account.email} has no second factor, and can reset a forgotten password from the sign-in page.`;
        throw new Refusal({ code: 'NO_SECOND_FACTOR', message });
      }
      await eraseFactors(tx, account);
      tx.assign(account, { passwordHash: null, updatedAt: this.platform.clock.now() });
      await sessions.endAll(tx, account.id);
      const detail = viewer ? `By ${(await tx.findOneOrFail(Account, viewer.id)).email}` : 'From the command line';
      audit.record(tx, 'SECOND_FACTOR_RESET', viewer, { person: account, detail: viewer ? '' : detail });
      await securityEvents.record('factor_reset', { accountId: account.id, address: viewer?.address, detail }, tx);
      await mail.queue(tx, factorResetMail(account));
      return tickets.issue(tx, account, 'reset');
    });
  }
}
