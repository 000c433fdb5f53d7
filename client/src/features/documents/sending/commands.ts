// What a person can do with files, from the page.
import { uploadLimits } from '#common/limits';
import { dismiss } from '../../../lib/outbox/commands';
import { FLUSHED } from '../../../lib/outbox/database';
import { wakeOutbox } from '../../../lib/outbox/in-page';
import { editAction, holdInMemory, removeAction } from '../../../lib/outbox/store';
import { uuid } from '../../../lib/uuid';
import { type FileAction, filesOf, type Labels } from './file-action';
import { asRepeat, checkRepeat, inTurn, type Lately } from './repeats';
import { replacedBy } from './replacing';
import { type Picked, saveFiles } from './save';

/** Saves files that wait until their owner says to send them, which they may do while one is still being copied. */
export function choose(
  picked: Pick<Picked, 'ownerId' | 'labels' | 'sources' | 'problems' | 'hasOriginal' | 'madeFrom' | 'lately'>,
): Promise<void> {
  return saveFiles({ ...picked, draft: true, onReady: wakeOutbox });
}

async function sendBatch(
  ownerId: string,
  shown: FileAction[],
  labels: Labels,
  whose?: string,
  lately?: Lately,
): Promise<void> {
  const own = await filesOf(ownerId).catch(() => []);
  const chosen = shown.map((file) => own.find(({ id }) => id === file.id) ?? file).filter(({ draft }) => draft);
  // One that is still being copied has no hash yet, and is checked when it has.
  const repeats = chosen.map(
    (file) => file.state === 'queued' && checkRepeat({ ...file, labels, draft: false }, own, lately),
  );
  const batch = { labels, whose, batchId: uuid(), batchSize: repeats.filter((repeat) => !repeat).length, draft: false };
  for (const [index, file] of chosen.entries()) {
    const repeat = repeats[index];
    const changes = { ...batch, replaces: replacedBy(file.name, labels, own), ...(repeat && asRepeat(repeat)) };
    const send = (): Promise<void> =>
      editAction<FileAction>(file.id, ({ draft }) => Boolean(draft) && changes, FLUSHED);
    await send().catch(() => holdInMemory({ action: file }).then(send));
    wakeOutbox();
  }
}

export const sendChosen = (...given: Parameters<typeof sendBatch>): Promise<void> => inTurn(() => sendBatch(...given));

let sitting = { ownerId: '', batchId: '', count: 0 };

/** A checklist's files share a batch, so that staff get one notice and the limit on batches holds nobody up. */
export async function sendForItem(
  picked: Pick<Picked, 'ownerId' | 'labels' | 'whose' | 'sources' | 'problems' | 'madeFrom' | 'lately'>,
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

/** Takes a withdrawn file off the list of what this device has sent, with any repeat that says that we have it. */
export async function dismissReceipt(
  ownerId: string,
  file: { size: number; receivedAt: string; sha256?: string },
): Promise<void> {
  for (const sent of await filesOf(ownerId)) {
    if (sent.doneAt === Date.parse(file.receivedAt) && sent.size === file.size) await dismiss(sent);
    else if (sent.spare && sent.sha256 === file.sha256) await removeAction(sent.id);
  }
}
