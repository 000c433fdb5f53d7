import { displayName } from '#common/text';
import { type MailCase, mailKind, MailPriority, type Verdict } from '../../mail';
import { PasswordLink } from '../password-links/password-link.entity';
import { Account } from './account.entity';

/**
 * The present address of the account that a mail is for. Staff who have left are owed nothing. A client who cannot be
 * reached may still be, so staff are told. An invitation is often revoked because its address was wrong.
 */
export async function toPerson(mail: Pick<MailCase, 'em' | 'personId' | 'production'>): Promise<Verdict> {
  const { em, personId, production } = mail;
  const account = personId && (await em.findOne(Account, personId));
  if (!account || (account.isDemo && production)) return { moot: 'Its account is no longer in use.' };
  const name = displayName(account);
  if (account.isAdmin && (account.deactivatedAt || !account.acceptedAt)) return { moot: `${name} has left the staff.` };
  if (account.deactivatedAt) return { blocked: `${name} is deactivated.` };
  if (!account.acceptedAt && (await em.count(PasswordLink, { account, purpose: 'invitation' })) === 0) {
    return { blocked: `The invitation to ${name} was revoked. Check the address, and invite them again.` };
  }
  return { to: account.email };
}

/** For a notice that nobody misses once the account is shut. */
export async function toPersonIfOpen(mail: MailCase): Promise<Verdict> {
  const verdict = await toPerson(mail);
  return 'blocked' in verdict ? { moot: verdict.blocked } : verdict;
}

/** Tells someone of a change to how they sign in. */
export const SECURITY_NOTICE = mailKind({ name: 'security', priority: MailPriority.PROMPT, judge: toPersonIfOpen });

// Mail that release 0.1.0 left waiting for an account, whose reason was not recorded.
mailKind({ name: 'notice', judge: toPerson });
