import { backoffMs, SECOND_MS } from '#common/limits';
import { finishSignOut, forgetCredentials } from '../session/credentials';
import type { Kind } from './kind';
import { sendOutbox } from './send';

// Chromium ends a sync event at three minutes.
const BUDGET_MS = 150 * SECOND_MS;

/** The work of a sync event. It throws if anything is still owed, which asks the browser to try again later. */
export async function sendInBackground(kinds: Kind[]): Promise<void> {
  const deadline = Date.now() + BUDGET_MS;
  for (let failures = 1; ; failures++) {
    // The page may have signed someone else in since this worker last looked.
    forgetCredentials();
    const result = (await finishSignOut()) ? await sendOutbox(kinds, () => Date.now() < deadline) : undefined;
    if (result?.next === 'nothing' || result?.next === 'sign-in') return;
    const resumeAt = result?.next === 'wait' ? result.until : Date.now() + backoffMs(failures);
    if (resumeAt > deadline || !navigator.onLine) throw new Error('Something is still waiting to be sent.');
    await new Promise((resolve) => setTimeout(resolve, resumeAt - Date.now()));
  }
}
