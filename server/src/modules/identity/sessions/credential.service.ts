import { normaliseEmail } from '#common/validation/fields';
import type { Viewer } from '../../../graphql/context';
import { KeyedMutex } from '../../../platform/keyed-mutex';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { AuditService, SecurityEventService } from '../../audit';
import type { MailService } from '../../mail';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { hashNewPassword, sameCredentials, verifyPassword } from '../accounts/passwords';
import { PasswordLink } from '../password-links/password-link.entity';
import type { TwoStepCheckService, TwoStepProof } from '../two-step/two-step-check.service';
import { passwordChangedMail } from './password.email';
import type { SessionService, SignIn } from './session.service';
import { AddressGuesses } from './sign-in-limits';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  twoStepChecks: TwoStepCheckService;
  mail: MailService;
  securityEvents: SecurityEventService;
  sessions: SessionService;
}

export interface Confirmation {
  password: string;
  secondFactor?: TwoStepProof | null;
}

const notCurrent = (field: string): Refusal =>
  new Refusal({ code: 'INVALID_CREDENTIALS', field, message: 'That is not your current password.' });

/** Checks and changes passwords, under the limit on guesses. */
export class CredentialService {
  private readonly turns = new KeyedMutex();
  private readonly addressGuesses: AddressGuesses;

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    this.addressGuesses = new AddressGuesses(platform.rateLimits);
  }

  /** Only the right password learns that two-step sign-in is on. */
  async verify({ email, password, secondFactor }: Confirmation & { email: string }, address: string): Promise<SignIn> {
    const account = await this.addressGuesses.count(address, () =>
      this.guess(normaliseEmail(email), password, address),
    );
    if (!account) {
      throw new Refusal({ code: 'INVALID_CREDENTIALS', message: 'Failed to sign in. Please check your credentials.' });
    }
    return { account, by: 'password', method: await this.use.twoStepChecks.require(account, secondFactor, address) };
  }

  async confirmPassword(viewer: Viewer, password: string, field = 'password'): Promise<Account> {
    const { email } = await this.use.accounts.get(viewer.id);
    const account = await this.guess(email, password, viewer.address);
    if (!account) throw notCurrent(field);
    return account;
  }

  /** Before a sensitive change: the password again, and a two-step method unless this session has just shown one. */
  async confirm(viewer: Viewer, { password, secondFactor }: Confirmation, field?: string): Promise<Account> {
    const { twoStepChecks, sessions } = this.use;
    const account = await this.confirmPassword(viewer, password, field);
    if (await sessions.provedTwoStepLately(viewer.sessionId)) return account;
    if (await twoStepChecks.require(account, secondFactor, viewer.address)) {
      await sessions.noteTwoStepProved(this.platform.db.em(), viewer.sessionId);
    }
    return account;
  }

  async change(viewer: Viewer, confirmation: Confirmation, newPassword: string): Promise<void> {
    const { accounts, mail, securityEvents, sessions } = this.use;
    const proved = await this.confirm(viewer, confirmation, 'currentPassword');
    const passwordHash = await hashNewPassword(newPassword, proved, 'newPassword');
    await this.platform.db.transaction(async (tx) => {
      const account = await accounts.lock(tx, viewer.id);
      // A reset, or the first of two clicks, has changed it meanwhile.
      if (!sameCredentials(account, proved)) throw notCurrent('currentPassword');
      tx.assign(account, { passwordHash, updatedAt: this.platform.clock.now() });
      await tx.nativeDelete(PasswordLink, { account });
      await sessions.endAll(tx, account.id, viewer.sessionId);
      await mail.queue(tx, passwordChangedMail(account));
      this.use.audit.record(tx, 'PASSWORD_CHANGED', viewer, { person: account });
      await securityEvents.record('password_changed', { accountId: account.id, address: viewer.address }, tx);
    });
  }

  /**
   * A guess is counted before it is checked, so parallel guesses cannot slip under the limit, and is taken back if it
   * was right. Taking turns keeps several right ones at once from adding up to a block.
   */
  private guess(email: string, password: string, address: string): Promise<Account | null> {
    const { db, rateLimits } = this.platform;
    return this.turns.run(email, async () => {
      const account = await db.em().findOne(Account, { email });
      // An address that has no account is never recorded: people type their password in that field too.
      const who = { accountId: account?.id, address };
      const attempt = { reason: 'Too many failed attempts.', who };
      // The hash is part of the key, so that a new password starts with a clean count.
      const anywhere = `${email} ${account?.passwordHash}`;
      const here = `${anywhere} ${address}`;
      await rateLimits.consume('signIn', here, attempt);
      await rateLimits.consume('signInAnywhere', anywhere, attempt);
      const right = await verifyPassword(account?.passwordHash, password);
      if (!right || !account || !this.use.accounts.isUsable(account)) {
        const detail = account ? (right ? 'Deactivated account' : 'Refused: password') : 'No such account';
        await this.use.securityEvents.record('auth_failed', { ...who, detail });
        return null;
      }
      await rateLimits.clear('signIn', here);
      await rateLimits.refund('signInAnywhere', anywhere);
      return account;
    });
  }
}
