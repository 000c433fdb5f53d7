import type { Transaction } from '../../../platform/database';
import { hashToken, randomCode } from '../../../platform/tokens';
import type { Account } from '../accounts/account.entity';
import { RecoveryCode } from './recovery-code.entity';

const COUNT = 10;
/** 118 bits. ASVS 6.5.2 allows a plain hash from 112, and a code this long needs no limit on guesses. */
export const RECOVERY_CODE_LENGTH = 24;

/** Replaces every earlier code. The new ones can be read only from what this returns. */
export async function issueRecoveryCodes(tx: Transaction, account: Account): Promise<string[]> {
  await tx.nativeDelete(RecoveryCode, { account });
  const codes = Array.from({ length: COUNT }, () => randomCode(RECOVERY_CODE_LENGTH));
  for (const code of codes) tx.create(RecoveryCode, { account, codeHash: hashToken(code) });
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}

export async function spendRecoveryCode(tx: Transaction, accountId: string, code: string): Promise<boolean> {
  return (await tx.nativeDelete(RecoveryCode, { account: accountId, codeHash: hashToken(code) })) > 0;
}
