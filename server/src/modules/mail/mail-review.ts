import type { EntityManager } from '@mikro-orm/postgresql';
import type { Platform } from '../../platform/platform';
import { dropParts } from './mail-attachment.entity';
import { judge } from './mail-kind';
import { Mail, MailStatus, UNSENT } from './mail.entity';

/** Ends mail that has not gone, and returns how many there were. Its content goes with it. */
export async function cancel(em: EntityManager, ids: string[], reason: string): Promise<number> {
  if (ids.length === 0) return 0;
  const ending = { status: MailStatus.CANCELLED, lastError: reason, body: null };
  const count = await em.nativeUpdate(Mail, { id: ids, status: UNSENT }, ending);
  await dropParts(em, ids);
  return count;
}

/** Judges a mail as things stand now, and records the verdict. Returns the address if it may go. */
export async function review({ clock, config }: Platform, em: EntityManager, mail: Mail): Promise<string | null> {
  const { id, kind, recipient, personId, clientId, aboutId } = mail;
  const now = clock.now();
  const verdict = await judge(kind, {
    // Not what the caller has loaded, which may since have been deleted by a statement.
    em: em.fork({ keepTransactionContext: true }),
    now,
    production: config.mode === 'production',
    recipient,
    personId,
    clientId,
    aboutId,
  });
  if ('moot' in verdict) {
    await cancel(em, [id], verdict.moot);
    return null;
  }
  if ('blocked' in verdict) {
    const owed = { id, status: [MailStatus.WAITING, MailStatus.FAILED] };
    await em.nativeUpdate(Mail, owed, { status: MailStatus.FAILED, lastError: verdict.blocked });
    return null;
  }
  if (verdict.to !== recipient) {
    // What the old address refused or put off says nothing of the new one.
    const fresh = { recipient: verdict.to, attempts: 0, lastError: null, nextTryAt: now };
    await em.nativeUpdate(Mail, { id, recipient, status: UNSENT }, fresh);
    await em.nativeUpdate(Mail, { id, status: MailStatus.FAILED }, { status: MailStatus.WAITING });
  }
  return verdict.to;
}
