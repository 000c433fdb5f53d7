import * as z from 'zod';
import { email } from '#common/validation/fields';
import type { Queue } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService, SecurityEventService } from '../../audit';
import { MailPriority, type MailService } from '../../mail';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { hashNewPassword, sameCredentials } from '../accounts/passwords';
import type { Confirmation } from '../sessions/credential.service';
import { passwordChangedMail } from '../sessions/password.email';
import type { SessionService, SignIn } from '../sessions/session.service';
import type { TwoStepCheckService } from '../two-step/two-step-check.service';
import type { PasswordLinkService, Proof } from './password-link.service';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  twoStepChecks: TwoStepCheckService;
  mail: MailService;
  securityEvents: SecurityEventService;
  sessions: SessionService;
  passwordLinks: PasswordLinkService;
}

interface ResetAsked {
  email: string;
  address: string;
}

const requestSchema = z.object({ email });

export class ResetService {
  private readonly requests: Queue<ResetAsked>;

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    this.requests = platform.jobs.queue('password-reset', (request: ResetAsked) => this.answer(request));
  }

  /** The account is looked for in a job, so neither the reply nor the time it takes depends on there being one. */
  async request(input: unknown, address: string): Promise<void> {
    const { db, rateLimits } = this.platform;
    const asked = { ...parseInput(requestSchema, input), address };
    const attempt = { reason: 'Too many reset links were asked for.', who: { address } };
    await rateLimits.consume('passwordReset', `${asked.email} ${address}`, attempt);
    await db.transaction((tx) => this.requests.add(tx, asked));
  }

  /** The mailbox stands in for the password only. Until a two-step method is shown too, nothing changes. */
  async complete(input: Proof & Confirmation, address: string): Promise<SignIn> {
    const { twoStepChecks, mail, securityEvents, sessions, passwordLinks } = this.use;
    const link = await passwordLinks.prove(input, 'reset', address);
    const passwordHash = await hashNewPassword(input.password, link.account, 'password');
    const method = await twoStepChecks.require(link.account, input.secondFactor, address);
    return this.platform.db.transaction(async (tx) => {
      const account = await passwordLinks.spend(tx, link);
      if (!sameCredentials(account, link.account)) {
        throw new Refusal({ code: 'TRY_AGAIN', message: 'Your account changed just now. Please try again.' });
      }
      await sessions.endAll(tx, account.id);
      await mail.queue(tx, passwordChangedMail(account));
      await securityEvents.record('password_changed', { accountId: account.id, address, detail: 'By a reset' }, tx);
      this.use.audit.record(tx, 'PASSWORD_RESET', { ...account, address }, { person: account });
      tx.assign(account, { passwordHash, updatedAt: this.platform.clock.now() });
      return { account, by: 'password reset', method };
    });
  }

  private answer(asked: ResetAsked): Promise<void> {
    const { accounts, securityEvents, passwordLinks } = this.use;
    return this.platform.db.transaction(async (tx) => {
      const found = await tx.findOne(Account, { email: asked.email });
      const account = found && (await accounts.lock(tx, found.id));
      const event = { accountId: account?.id, address: asked.address, detail: account ? '' : 'No such account' };
      await securityEvents.record('reset_requested', event, tx);
      if (account?.email !== asked.email || (await passwordLinks.contactable(tx, [account])).length === 0) return;
      // Someone who has yet to accept has no password to reset, and needs their invitation again.
      const purpose = account.acceptedAt ? 'reset' : 'invitation';
      if (await passwordLinks.justIssued(tx, account, purpose)) return;
      await passwordLinks.issue(tx, account, purpose, MailPriority.URGENT);
    });
  }
}
