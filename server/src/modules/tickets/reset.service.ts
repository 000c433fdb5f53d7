import * as z from 'zod';
import { email } from '#common/validation/fields';
import type { Queue } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { hashNewPassword, sameCredentials } from '../accounts/passwords';
import type { AuditService } from '../audit/audit.service';
import type { FactorCheckService } from '../factors/factor-check.service';
import type { MailService } from '../mail/mail.service';
import type { SecurityEventService } from '../security/security-event.service';
import type { Confirmation } from '../sessions/credential.service';
import { passwordChangedMail } from '../sessions/password.email';
import type { SessionService, SignIn } from '../sessions/session.service';
import type { Proof, TicketService } from './ticket.service';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  factorChecks: FactorCheckService;
  mail: MailService;
  securityEvents: SecurityEventService;
  sessions: SessionService;
  tickets: TicketService;
}

interface ResetRequest {
  email: string;
  address: string;
}

const requestSchema = z.object({ email });

export class ResetService {
  private readonly requests: Queue<ResetRequest>;

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    this.requests = platform.jobs.queue('password-reset', (request: ResetRequest) => this.answer(request));
  }

  /** The account is looked for in a job, so neither the reply nor the time it takes depends on there being one. */
  async request(input: unknown, address: string): Promise<void> {
    const { db, rateLimits } = this.platform;
    const asked = { ...parseInput(requestSchema, input), address };
    const attempt = { reason: 'Too many reset requests.', who: { address } };
    await rateLimits.consume('passwordReset', `${asked.email} ${address}`, attempt);
    await db.transaction((tx) => this.requests.add(tx, asked));
  }

  /** The mailbox stands in for the password only. Until the second factor is shown too, nothing changes. */
  async complete(input: Proof & Confirmation, address: string): Promise<SignIn> {
    const { factorChecks, mail, securityEvents, sessions, tickets } = this.use;
    const ticket = await tickets.prove(input, 'reset', address);
    const passwordHash = await hashNewPassword(input.password, ticket.account, 'password');
    const factor = await factorChecks.require(ticket.account, input.secondFactor, address);
    return this.platform.db.transaction(async (tx) => {
      const account = await tickets.spend(tx, ticket);
      if (!sameCredentials(account, ticket.account)) {
        throw new Refusal({ code: 'TRY_AGAIN', message: 'Your account changed just now. Please try again.' });
      }
      await sessions.endAll(tx, account.id);
      await mail.queue(tx, passwordChangedMail(account));
      await securityEvents.record('password_changed', { accountId: account.id, address, detail: 'By a reset' }, tx);
      this.use.audit.record(tx, 'PASSWORD_RESET', { ...account, address }, { person: account });
      tx.assign(account, { passwordHash, updatedAt: this.platform.clock.now() });
      return { account, by: 'password reset', factor };
    });
  }

  private answer(asked: ResetRequest): Promise<void> {
    const { accounts, securityEvents, tickets } = this.use;
    return this.platform.db.transaction(async (tx) => {
      const found = await tx.findOne(Account, { email: asked.email });
      const account = found && (await accounts.lock(tx, found.id));
      const event = { accountId: account?.id, address: asked.address, detail: account ? '' : 'No such account' };
      await securityEvents.record('reset_requested', event, tx);
      if (account?.email !== asked.email || !account.acceptedAt || !accounts.isUsable(account)) return;
      if (!(await tickets.justIssued(tx, account, 'reset'))) await tickets.issue(tx, account, 'reset');
    });
  }
}
