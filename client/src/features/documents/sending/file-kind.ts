import { FileUploadDocument, MyFilesDocument, type MyFilesQueryVariables } from '../../../gql/graphql';
import type { Kind, Turn } from '../../../lib/outbox/kind';
import { editAction, getAction } from '../../../lib/outbox/store';
import { tabPath } from '../../../lib/portal-paths';
import { SMALLEST_CHUNK } from './chunk-sizer';
import { FILE, type FileAction, filesAmong } from './file-action';
import { beginsBatch, nextBatchTime, noteBatchStart } from './pacing';
import { sendCancellation, sendFile } from './send-file';
import { tidy } from './tidy';

// A small file is all round trip, so a few go side by side.
const SMALL_FILES_AT_ONCE = 4;

/** The page of a client's files that the device keeps. */
export const FIRST_PAGE: MyFilesQueryVariables = { filter: {}, first: 50 };

export const fileLists = (): [{ query: typeof MyFilesDocument; variables: MyFilesQueryVariables }] => [
  { query: MyFilesDocument, variables: FIRST_PAGE },
];

/** Sends the file that opens a batch, alone, unless that would meet the server's limit on batches. */
async function beginBatch(file: FileAction, keepGoing: () => boolean): Promise<void> {
  const waitUntil = await nextBatchTime(file);
  if (waitUntil > Date.now()) return editAction(file.id, () => ({ waitUntil }));
  // Noted on both sides of the call, because the server's minute starts somewhere in between.
  await noteBatchStart(file);
  await sendFile(file, keepGoing).finally(() => noteBatchStart(file));
}

/** Each sender takes the next file as soon as it is free. After a failure none takes another. */
async function sendSideBySide(files: FileAction[], keepGoing: () => boolean): Promise<void> {
  const waiting = files.map(({ id }) => id);
  const failures: unknown[] = [];
  async function sender(): Promise<void> {
    for (let id = waiting.shift(); id && failures.length === 0 && keepGoing(); id = waiting.shift()) {
      // It may have been cancelled, or told to wait, since the list was read.
      const file = await getAction<FileAction>(id);
      if (file?.state === 'queued' && (file.waitUntil ?? 0) <= Date.now()) await sendFile(file, keepGoing);
    }
  }
  await Promise.all(Array.from({ length: SMALL_FILES_AT_ONCE }, () => sender().catch((error) => failures.push(error))));
  if (failures.length > 0) throw failures[0];
}

function send(first: FileAction, { own, ready, keepGoing }: Turn): Promise<void> {
  if (beginsBatch(first, filesAmong(own))) return beginBatch(first, keepGoing);
  const small = filesAmong(ready).filter(({ size, batchId }) => size <= SMALLEST_CHUNK && batchId === first.batchId);
  return sendSideBySide(small[0] === first ? small : [first], keepGoing);
}

export const fileKind: Kind<FileAction> = {
  name: FILE,
  noun: 'file',
  mutation: FileUploadDocument,
  bulky: true,
  send,
  cancel: sendCancellation,
  tidy,
  hasOwnList: true,
  describe: ({ name }) => ({ title: `“${name}”`, path: tabPath('files') }),
  lists: fileLists,
};
