// What a person can do with files, from the page.
import { uploadLimits } from '#common/limits';
import { dismiss } from '../../../lib/outbox/commands';
import { FLUSHED } from '../../../lib/outbox/database';
import { wakeOutbox } from '../../../lib/outbox/in-page';
import { editAction, holdInMemory } from '../../../lib/outbox/store';
import { uuid } from '../../../lib/uuid';
import { type FileAction, filesOf, type Labels } from './file-action';
import { replacedBy } from './replacing';
import { type Picked, saveFiles } from './save';

/** Saves files that wait until their owner says to send them, which they may do while one is still being copied. */
export function choose(
  picked: Pick<Picked, 'ownerId' | 'labels' | 'sources' | 'problems' | 'hasOriginal'>,
): Promise<void> {
  return saveFiles({ ...picked, draft: true, onReady: wakeOutbox });
}

export async function sendChosen(ownerId: string, chosen: FileAction[], labels: Labels, whose?: string): Promise<void> {
  const batch = { labels, whose, batchId: uuid(), batchSize: chosen.length, draft: false };
  const own = await filesOf(ownerId).catch(() => []);
  for (const file of chosen) {
    const changes = { ...batch, replaces: replacedBy(file.name, labels, own) };
    const send = (): Promise<void> =>
      editAction<FileAction>(file.id, ({ draft }) => Boolean(draft) && changes, FLUSHED);
    await send().catch(() => holdInMemory({ action: file }).then(send));
    wakeOutbox();
  }
}

let sitting = { ownerId: '', batchId: '', count: 0 };

/** A checklist's files share a batch, so that staff get one notice and the limit on batches holds nobody up. */
export async function sendForItem(
  picked: Pick<Picked, 'ownerId' | 'labels' | 'whose' | 'sources' | 'problems'>,
): Promise<void> {
  const { ownerId, labels, sources } = picked;
  if (sitting.ownerId !== ownerId || sitting.count + sources.length > uploadLimits.filesPerBatch) {
    sitting = { ownerId, batchId: uuid(), count: 0 };
  }
  sitting.count += sources.length;
  const { batchId } = sitting;
  const own = await filesOf(ownerId).catch(() => []);
  await saveFiles({ ...picked, batchId, replacesFor: (name) => replacedBy(name, labels, own), onReady: wakeOutbox });
}

/** Takes a withdrawn file off the list of what this device has sent. */
export async function dismissReceipt(ownerId: string, file: { size: number; receivedAt: string }): Promise<void> {
  for (const sent of await filesOf(ownerId)) {
    if (sent.doneAt === Date.parse(file.receivedAt) && sent.size === file.size) await dismiss(sent);
  }
}
