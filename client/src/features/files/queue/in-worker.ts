import { backoffMs, SECOND_MS } from '#common/limits';
import { deviceStore } from '../../../lib/idb/device-store';
import { tabPath } from '../../../lib/portal-paths';
import { finishSignOut, forgetCredentials } from '../../../lib/session/credentials';
import { drain } from './drain';
import { keepUnsent } from './keep-unsent';
import { NOBODY, SHARE_PARAM } from './unclaimed';

// Chromium ends a sync event at three minutes.
const BUDGET_MS = 150 * SECOND_MS;

/** The work of a sync event. It throws if files still wait, which asks the browser to try again later. */
export async function sendInBackground(): Promise<void> {
  const deadline = Date.now() + BUDGET_MS;
  // The page may have signed someone else in since this worker last ran.
  forgetCredentials();
  await finishSignOut();
  for (let failures = 1; ; failures++) {
    const result = await drain(() => Date.now() < deadline);
    if (result.next === 'nothing' || result.next === 'sign-in') return;
    const resumeAt = result.next === 'wait' ? result.until : Date.now() + backoffMs(failures);
    if (resumeAt > deadline || !navigator.onLine) throw new Error('Some files are still waiting to be sent.');
    await new Promise((resolve) => setTimeout(resolve, resumeAt - Date.now()));
  }
}

/**
 * Saves files from another app's Share menu, and returns the address to open. Any site can post here, so none is sent
 * until the person says so.
 */
export async function receiveShared(request: Request): Promise<string> {
  const ownerId = (await deviceStore.get('viewer'))?.id ?? NOBODY;
  const files = (await request.formData()).getAll('files').filter((entry) => entry instanceof File);
  const batchId = await keepUnsent(ownerId, files);
  return tabPath('files', ownerId === NOBODY ? { [SHARE_PARAM]: batchId } : {});
}
