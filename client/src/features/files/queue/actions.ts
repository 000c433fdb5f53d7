// What a person can do to the queue, from the page.
import { uploadLimits } from '#common/limits';
import { uuid } from '../../../lib/uuid';
import { askForBackgroundSync, wakeQueue } from './in-page';
import { isUnsent, type Labels, type QueuedFile } from './queued-file';
import { type Batch, saveBatch } from './save';
import { editFile, listFiles, removeFile } from './store';

export const belongsTo =
  (ownerId: string) =>
  (file: QueuedFile): boolean =>
    file.ownerId === ownerId;

async function saveAndSend(batch: Batch): Promise<void> {
  function onReady(): void {
    wakeQueue();
    void askForBackgroundSync();
  }
  await saveBatch({ ...batch, onReady });
}

/** Resolves once every file is saved on this device, or held to be sent directly. */
export function enqueue(ownerId: string, sources: File[], labels: Labels, shared?: QueuedFile[]): Promise<void> {
  return saveAndSend({ ownerId, sources, labels, shared });
}

let sitting = { batchId: uuid(), count: 0 };

/** A checklist's files share a batch, so that staff get one notice and the limit on batches holds nobody up. */
export function enqueueForItem(
  ownerId: string,
  sources: File[],
  problems: Batch['problems'],
  labels: Labels,
): Promise<void> {
  if (sitting.count + sources.length > uploadLimits.filesPerBatch) sitting = { batchId: uuid(), count: 0 };
  sitting.count += sources.length;
  return saveAndSend({ ownerId, sources, problems, labels, joins: sitting.batchId });
}

export async function retry({ uploadId }: QueuedFile): Promise<void> {
  const again = { state: 'queued' as const, problem: undefined, waitUntil: undefined };
  await editFile(uploadId, ({ state }) => (state === 'refused' || state === 'queued') && again);
  wakeQueue();
}

/** Deletes this device's copy. If the server may hold part of the file, it is told when it can be reached. */
export async function discard({ uploadId }: QueuedFile): Promise<void> {
  let serverMayKnow = false;
  await editFile(uploadId, (file) => {
    serverMayKnow = Boolean(file.attempted) && file.state !== 'received';
    return serverMayKnow && { state: 'cancelled', sending: false };
  }).catch(() => (serverMayKnow = false));
  if (serverMayKnow) wakeQueue();
  else await removeFile(uploadId);
}

export async function unsentFiles(ownerId: string): Promise<QueuedFile[]> {
  return (await listFiles()).filter(belongsTo(ownerId)).filter(isUnsent);
}

/** For signing out. The server frees a discarded upload's room when it finds it abandoned. */
export async function clearQueue(ownerId: string, { discardUnsent }: { discardUnsent: boolean }): Promise<void> {
  for (const file of (await listFiles()).filter(belongsTo(ownerId))) {
    if (discardUnsent || !isUnsent(file)) await removeFile(file.uploadId);
  }
}
