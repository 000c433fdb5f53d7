import { DAY_MS } from '#common/limits';
import { isHeld } from '../../../lib/locks';
import { asLost } from './queued-file';
import { editFile, listFiles, removeFile } from './store';
import { dropUnclaimed } from './unclaimed';

/** Puts right what a closed page left half done. Nothing unsent that has an owner expires. The caller holds the sender's lock. */
export async function tidy(): Promise<void> {
  await dropUnclaimed();
  for (const { uploadId, name, state, saverLock, sending, receivedAt } of await listFiles()) {
    if (state === 'saving' && !(await isHeld(saverLock))) {
      const lost = asLost(`The app closed before ${name} was saved or sent. Please pick it again.`);
      await editFile(uploadId, (now) => now.state === 'saving' && lost);
    } else if (sending) await editFile(uploadId, () => ({ sending: false }));
    else if (receivedAt && Date.now() - Date.parse(receivedAt) > DAY_MS) await removeFile(uploadId);
  }
}
