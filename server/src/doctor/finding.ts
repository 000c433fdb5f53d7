import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '#common/limits';
import type { Finding } from '../platform/doctor';
import { errorMessage } from '../platform/errors';

const PATIENCE_MS = 45 * SECOND_MS;

export const note = (subject: string, detail: string): Finding => ({ status: 'note', subject, detail });

export function failure(subject: string, error: unknown): Finding {
  // fetch says only "fetch failed", and keeps the reason in its cause.
  const reason = error instanceof TypeError && error.cause ? error.cause : error;
  return { status: 'FAILED', subject, detail: errorMessage(reason).replace(/\s+/g, ' ') };
}

/** `look` says what it saw, gives a note, or throws what is wrong. */
export async function examine(subject: string, look: () => Promise<string | Finding>): Promise<Finding> {
  const tooSlow = sleep(PATIENCE_MS, failure(subject, `No answer in ${PATIENCE_MS / SECOND_MS} s.`), { ref: false });
  const looked = look().then(
    (seen): Finding => (typeof seen === 'string' ? { status: 'ok', subject, detail: seen } : seen),
    (error: unknown) => failure(subject, error),
  );
  return Promise.race([looked, tooSlow]);
}
