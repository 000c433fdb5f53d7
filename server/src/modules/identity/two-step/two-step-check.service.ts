import { normaliseCode } from '#common/text';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { SecurityEventService } from '../../audit';
import type { MailService } from '../../mail';
import type { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { type AuthenticatorService, WRONG_CODE } from './authenticator.service';
import type { PasskeyService } from './passkey.service';
import { RecoveryCode } from './recovery-code.entity';
import { RECOVERY_CODE_LENGTH, spendRecoveryCode } from './recovery-codes';
import { recoveryCodeUsedMail } from './two-step.email';

interface Collaborators {
  accounts: AccountService;
  authenticators: AuthenticatorService;
  mail: MailService;
  passkeys: PasskeyService;
  securityEvents: SecurityEventService;
}

export type TwoStepMethod = 'authenticator app' | 'passkey' | 'recovery code';

export interface TwoStepProof {
  code?: string | null;
  passkey?: string | null;
}

const REQUIRED = {
  code: 'SECOND_FACTOR_REQUIRED',
  message: 'Enter a code from your authenticator app or a recovery code, or use your passkey.',
};
const WRONG_RECOVERY_CODE = { ...WRONG_CODE, message: 'That recovery code is wrong or has already been used.' };
export const WRONG_PASSKEY = {
  code: 'SECOND_FACTOR_INVALID',
  message: 'That passkey was not accepted. Try again, or use another way.',
};

/** Every way into an account goes through two-step sign-in here. */
export class TwoStepCheckService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** For someone who is already past the first step. Null if the account does not use two-step sign-in. */
  async require(
    account: Account,
    proof: TwoStepProof | null | undefined,
    address: string,
  ): Promise<TwoStepMethod | null> {
    if (!account.twoStepSince) return null;
    const code = normaliseCode(proof?.code ?? '');
    if (proof?.passkey) {
      if ((await this.use.passkeys.prove(proof.passkey))?.id === account.id) return 'passkey';
      await this.noteFailure('passkey', account.id, address);
      throw new Refusal(WRONG_PASSKEY);
    }
    if (!code) throw new Refusal(REQUIRED);
    // A recovery code with a slip in it is nearer this length than six digits, and must not use up the app's guesses.
    const method = code.length > RECOVERY_CODE_LENGTH / 2 ? 'recovery code' : 'authenticator app';
    const right =
      method === 'recovery code'
        ? await this.recover(account, code)
        : await this.use.authenticators.spend(account.id, code, address);
    if (right) return method;
    await this.noteFailure(method, account.id, address);
    throw new Refusal(method === 'recovery code' ? WRONG_RECOVERY_CODE : WRONG_CODE);
  }

  /** Signing in with no password. */
  async byPasskey(answer: string, address: string): Promise<Account> {
    const account = await this.use.passkeys.prove(answer);
    if (account && this.use.accounts.isUsable(account)) return account;
    await this.noteFailure('passkey', account?.id, address);
    throw new Refusal(WRONG_PASSKEY);
  }

  private recover(account: Account, code: string): Promise<boolean> {
    return this.platform.db.transaction(async (tx) => {
      if (!(await spendRecoveryCode(tx, account.id, code))) return false;
      await this.use.mail.queue(
        tx,
        recoveryCodeUsedMail(account, await tx.count(RecoveryCode, { account: account.id })),
      );
      return true;
    });
  }

  private noteFailure(method: TwoStepMethod, accountId: string | undefined, address: string): Promise<void> {
    return this.use.securityEvents.record('auth_failed', { accountId, address, detail: `Refused: ${method}` });
  }
}
