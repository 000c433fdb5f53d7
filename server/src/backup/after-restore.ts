import { type Role, roleLabels } from '#common/permissions';
import { holdRestoredMail } from '../modules/mail';
import type { Database, Transaction } from '../platform/database';

/** Jobs that would only repeat an answer to something long past. */
export const STALE_QUEUES = ['backup', 'mail', 'password-reset', 'push'];

// An invitation is left in place, expired, since one that is missing reads as revoked. An attachment's link
// takes a version that no later one is likely to have had, unless a held mail still carries it.
const END_ACCESS = `
  delete from session;
  delete from passkey_challenge;
  delete from recovery_code;
  delete from calendar_feed;
  delete from password_link where purpose <> 'invitation';
  update password_link set expires_at = created_at;
  update calculator_request set expires_at = issued_at;
  update invoice set link_version = link_version + 1 + floor(random() * 1e6)
    where attachment_expires_at is not null
      and not exists (select from mail where about_id = invoice.id::text and status in ('waiting', 'failed', 'held'))`;

/** A backup cannot know which sessions, links and codes were ended or spent after it, nor which mail has gone. */
export async function settleRestoredData(tx: Transaction): Promise<void> {
  await tx.execute(END_ACCESS);
  // The run that made this backup is in it, unfinished. And this server's backup folder may rightly be empty.
  await tx.execute('delete from backup_run where finished_at is null; update backup_series set place = null');
  await holdRestoredMail(tx);
}

/** Nor can it know who has left the firm since. Whoever restores it can, so they are shown who is let in. */
export async function staffLetIn(db: Database): Promise<string[]> {
  const { rows } = await db.query(
    'select email, role from account where role is not null and accepted_at is not null and deactivated_at is null order by email',
  );
  return rows.map(({ email, role }: { email: string; role: Role }) => `${email} (${roleLabels[role]})`);
}
