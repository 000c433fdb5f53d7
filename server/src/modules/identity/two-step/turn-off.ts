import type { Transaction } from '../../../platform/database';
import type { Account } from '../accounts/account.entity';
import { Authenticator } from './authenticator.entity';
import { Passkey } from './passkey.entity';
import { RecoveryCode } from './recovery-code.entity';

/** The caller holds the account's lock, and sees to it that no short password is left standing alone. */
export async function turnOffTwoStep(tx: Transaction, account: Account): Promise<void> {
  await tx.nativeDelete(Authenticator, { account });
  await tx.nativeDelete(Passkey, { account });
  await tx.nativeDelete(RecoveryCode, { account });
  account.twoStepSince = null;
}
