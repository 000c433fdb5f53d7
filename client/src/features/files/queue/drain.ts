import { currentCredentials } from '../../../lib/session/credentials';
import { NotSignedIn } from '../../../lib/session/as-owner';
import { SMALLEST_CHUNK } from './chunk-sizer';
import { beginsBatch, nextBatchTime, noteBatchStart } from './pacing';
import type { QueuedFile } from './queued-file';
import { sendCancellation, sendFile } from './send-file';
import { asSender } from './sender-lock';
import { editFile, getFile, listFiles } from './store';
import { tidy } from './tidy';

// A small file is all round trip, so a few go side by side.
const SMALL_FILES_AT_ONCE = 4;

export type DrainResult =
  | { next: 'nothing' }
  /** The files left belong to someone who is not signed in. */
  | { next: 'sign-in' }
  | { next: 'retry' }
  | { next: 'wait'; until: number };

const needsServer = ({ state }: QueuedFile): boolean => state === 'queued' || state === 'cancelled';

const isDue = ({ state, waitUntil = 0 }: QueuedFile): boolean => state === 'queued' && waitUntil <= Date.now();

/** Sends the file that opens a batch, alone, unless that would meet the server's limit on batches. */
async function beginBatch(file: QueuedFile, keepGoing: () => boolean): Promise<void> {
  const waitUntil = await nextBatchTime(file);
  if (waitUntil > Date.now()) return editFile(file.uploadId, () => ({ waitUntil }));
  // Noted on both sides of the request, because the server's minute starts somewhere in between.
  await noteBatchStart(file);
  await sendFile(file, keepGoing).finally(() => noteBatchStart(file));
}

/** Each lane takes the next file as soon as it is free. After a failure none takes another. */
async function sendSideBySide(files: QueuedFile[], keepGoing: () => boolean): Promise<void> {
  const waiting = files.map(({ uploadId }) => uploadId);
  const failures: unknown[] = [];
  async function lane(): Promise<void> {
    for (let id = waiting.shift(); id && failures.length === 0 && keepGoing(); id = waiting.shift()) {
      // It may have been cancelled, or told to wait, since the list was read.
      const file = await getFile(id);
      if (file && isDue(file)) await sendFile(file, keepGoing);
    }
  }
  await Promise.all(Array.from({ length: SMALL_FILES_AT_ONCE }, () => lane().catch((error) => failures.push(error))));
  if (failures.length > 0) throw failures[0];
}

async function sendAll(ownerId: string, keepGoing: () => boolean): Promise<DrainResult> {
  while (keepGoing()) {
    const own = (await listFiles()).filter((file) => file.ownerId === ownerId);
    for (const file of own) if (file.state === 'cancelled') await sendCancellation(file);

    const queued = own.filter((file) => file.state === 'queued');
    if (queued.length === 0) return { next: 'nothing' };
    const due = queued.filter(isDue).toSorted((a, b) => (a.faultedAt ?? 0) - (b.faultedAt ?? 0));
    const [first] = due;
    if (!first) return { next: 'wait', until: Math.min(...queued.map(({ waitUntil = 0 }) => waitUntil)) };

    const small = due.filter(({ size, batchId }) => size <= SMALLEST_CHUNK && batchId === first.batchId);
    if (beginsBatch(first, own)) await beginBatch(first, keepGoing);
    else await sendSideBySide(small[0] === first ? small : [first], keepGoing);
  }
  return { next: 'retry' };
}

/** Sends what the signed-in person has queued, and says what to do next. It runs in the page and in the service worker. */
export async function drain(keepGoing: () => boolean = () => true): Promise<DrainResult> {
  try {
    return await asSender(async () => {
      await tidy().catch(() => undefined);
      if (!(await listFiles()).some(needsServer)) return { next: 'nothing' };
      const credentials = await currentCredentials();
      return credentials ? sendAll(credentials.viewer.id, keepGoing) : { next: 'sign-in' };
    });
  } catch (error) {
    return { next: error instanceof NotSignedIn ? 'sign-in' : 'retry' };
  }
}
