import { DAY_MS } from '#common/limits';
import { isHeld } from '../../../lib/locks';
import { editAction, removeAction } from '../../../lib/outbox/store';
import { adoptOldFiles } from './old-files';
import { asLost, listFiles } from './file-action';
import { dropUnclaimed } from './unclaimed';

/** Puts right what a closed page left half done. Nothing unsent of a client's expires. */
export async function tidy(): Promise<void> {
  await adoptOldFiles().catch(() => undefined);
  await dropUnclaimed();
  for (const { id, name, state, draft, labels, saverLock, spare, pickedAt, madeFrom } of await listFiles()) {
    if (spare && Date.now() - pickedAt > DAY_MS) await removeAction(id);
    // What staff have chosen for a client is a draft of theirs, and so does not outlast the page. A scan has no other copy.
    const isStaffDraft = draft && labels.clientId && !madeFrom;
    if (!(isStaffDraft || state === 'saving') || (await isHeld(saverLock))) continue;
    const lost = asLost(`The app closed before ${name} was saved or sent. Please pick it again.`);
    await (isStaffDraft ? removeAction(id) : editAction(id, (now) => now.state === 'saving' && lost));
  }
}
