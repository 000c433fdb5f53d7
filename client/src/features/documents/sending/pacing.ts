import { rates, SECOND_MS } from '#common/limits';
import { withDatabase } from '../../../lib/outbox/database';
import type { FileAction } from './file-action';

/** When each recent batch began, by its id. */
type BatchStarts = Record<string, number>;

// The server blocks for ten minutes at the sixth batch in one, so the device keeps a little further inside that.
const WINDOW_MS = rates.uploadBatch.windowMs + 2 * SECOND_MS;

// For a device too full to store them.
const remembered = new Map<string, BatchStarts>();

async function recentStarts(ownerId: string): Promise<BatchStarts> {
  const stored = await withDatabase((db) => db.get('batchStarts', ownerId)).catch(() => undefined);
  const starts = Object.entries({ ...stored, ...remembered.get(ownerId) });
  return Object.fromEntries(starts.filter(([, at]) => Math.abs(Date.now() - at) < WINDOW_MS));
}

/** Until the server has acknowledged a byte of a batch, any call may be the one it counts. It never counts the firm's. */
export function beginsBatch(file: FileAction, all: FileAction[]): boolean {
  if (file.labels.clientId) return false;
  return !all.some(
    ({ batchId, sentBytes, state }) => batchId === file.batchId && sentBytes > 0 && ['queued', 'done'].includes(state),
  );
}

/** The earliest time at which this file may begin a batch. */
export async function nextBatchTime(file: FileAction): Promise<number> {
  const { [file.batchId]: _own, ...others } = await recentStarts(file.ownerId);
  const oldestThatCounts = Object.values(others).toSorted((a, b) => b - a)[rates.uploadBatch.max - 1];
  return oldestThatCounts === undefined ? 0 : oldestThatCounts + WINDOW_MS;
}

export async function noteBatchStart(file: FileAction): Promise<void> {
  const starts = { ...(await recentStarts(file.ownerId)), [file.batchId]: Date.now() };
  remembered.set(file.ownerId, starts);
  await withDatabase((db) => db.put('batchStarts', starts, file.ownerId)).catch(() => undefined);
}
