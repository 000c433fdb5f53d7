import { hash, verify } from '@node-rs/argon2';
import { firm } from '#common/firm/current';
import { newPassword } from '#common/validation/account';
import { Refusal } from '../../../platform/refusal';
import { thread } from '../../../platform/threads/thread';
import { randomToken } from '../../../platform/tokens';
import type { Account } from './account.entity';
import type * as Tasks from './passwords.thread';

// The library's defaults are argon2id with 19 MiB and two passes, as OWASP's password storage guidance asks.
// One keyboard sends é as one character and another as two, so both are composed first.
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFC'));

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so that timing does not tell who has an account. */
export async function verifyPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  const standIn = await (decoy ??= hash(randomToken()));
  const matches = await verify(passwordHash ?? standIn, password.normalize('NFC'));
  return matches && Boolean(passwordHash);
}

/** Whether what was proved of an account a moment ago still holds. */
export function sameCredentials(now: Account, proved: Account): boolean {
  return now.passwordHash === proved.passwordHash && Number(now.twoStepSince) === Number(proved.twoStepSince);
}

const contextWords = (): string[] => [
  firm.name,
  firm.shortName,
  'client portal',
  'accounting',
  'bookkeeping',
  'Saskatchewan',
  firm.address.city,
];

const estimator = thread<typeof Tasks>('passwords');

/** Hashes a password that someone has chosen, or refuses it at `field` with the reason. */
export async function hashNewPassword(
  password: string,
  { email, twoStepSince }: { email: string; twoStepSince?: Date | null },
  field: string,
): Promise<string> {
  const length = newPassword(Boolean(twoStepSince)).safeParse(password).error?.issues[0];
  if (length) throw new Refusal({ code: 'INVALID_INPUT', field, message: length.message });

  const obvious = [email, ...email.split('@'), ...contextWords()].flatMap((text) => [text, text.replace(/\W/g, '')]);
  if ((await estimator('strengthOf', password, obvious)) < 2) {
    const message = 'That password is too common or too easy to guess. Try a few unrelated words.';
    throw new Refusal({ code: 'PASSWORD_TOO_COMMON', field, message });
  }
  return hashPassword(password);
}
