import { tidyEmbedded } from './db/upkeep';
import type { Platform } from './platform/platform';
import type { Services } from './services';

export const CLEANUP_CRON = '*/5 * * * *';

/** The work that time alone makes due. One task's failure does not hold up the others. */
export async function cleanUp({ db, log, clock, rateLimits }: Platform, services: Services): Promise<void> {
  const tasks: Record<string, () => Promise<void>> = {
    'quiet batches': () => services.notices.announceQuietBatches(),
    'request follow-ups': () => services.requestNotices.sendScheduled(),
    'overlooked messages': () => services.messageNotices.announceOverlooked(),
    'abandoned uploads': () => services.discards.removeAbandoned(),
    'unscanned files': () => services.scans.resume(),
    'expired attachments': () => services.attachments.eraseExpired(),
    'overtaken and old mail': () => services.mail.tidy(),
    'expired proofs': () => services.verification.removeExpired(),
    'abandoned chats': () => services.chat.endAbandoned(),
    'old unanswered questions': () => services.unanswered.removeExpired(),
    'expired sessions': () => services.sessions.removeExpired(),
    'abandoned authenticators': () => services.authenticators.removeAbandoned(),
    'expired passkey challenges': () => services.passkeys.removeExpired(),
    'old security events': () => services.securityEvents.removeExpired(),
    'expired operations': () => services.operations.removeExpired(),
    'expired rate limits': () => rateLimits.removeExpired(clock.now()),
    'the embedded database': () => tidyEmbedded(db),
  };
  for (const [task, run] of Object.entries(tasks)) {
    await run().catch((err: unknown) => log.error({ err, task }, 'cleanup failed'));
  }
}
