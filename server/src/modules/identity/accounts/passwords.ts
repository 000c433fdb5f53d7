import { hash, verify } from '@node-rs/argon2';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { firm } from '#common/firm/current';
import { newPassword } from '#common/validation/account';
import { Refusal } from '../../../platform/refusal';
import { randomToken } from '../../../platform/tokens';
import type { Account } from './account.entity';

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

let estimator: Promise<ZxcvbnFactory> | undefined;

/** The word lists are large, and most runs of the server never need them. */
async function loadEstimator(): Promise<ZxcvbnFactory> {
  const [core, common] = await Promise.all([import('@zxcvbn-ts/core'), import('@zxcvbn-ts/language-common')]);
  return new core.ZxcvbnFactory({ dictionary: common.dictionary, graphs: common.adjacencyGraphs, maxLength: 64 });
}

/** Hashes a password that someone has chosen, or refuses it at `field` with the reason. */
export async function hashNewPassword(
  password: string,
  { email, twoStepSince }: { email: string; twoStepSince?: Date | null },
  field: string,
): Promise<string> {
  const length = newPassword(Boolean(twoStepSince)).safeParse(password).error?.issues[0];
  if (length) throw new Refusal({ code: 'INVALID_INPUT', field, message: length.message });

  const obvious = [email, ...email.split('@'), ...contextWords()].flatMap((text) => [text, text.replace(/\W/g, '')]);
  const { score } = (await (estimator ??= loadEstimator())).check(password, obvious);
  if (score < 2) {
    const message = 'That password is too common or too easy to guess. Try a few unrelated words.';
    throw new Refusal({ code: 'PASSWORD_TOO_COMMON', field, message });
  }
  return hashPassword(password);
}
