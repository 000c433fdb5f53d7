import type { Problem } from '#common/problem';
import { FileUploadCancelDocument, type ReceiptFragment } from '../../../gql/graphql';
import { ApiError } from '../../../lib/api-error';
import type { Action } from '../../../lib/outbox/action';
import { readBytes } from '../../../lib/outbox/bytes';
import { SERVER_FAULT } from '../../../lib/outbox/mutation-kind';
import { editAction, editWhileQueued, getAction, markDone, removeAction } from '../../../lib/outbox/store';
import { post } from '../../../lib/post';
import { asOwner } from '../../../lib/session/as-owner';
import { asLost, type FileAction, filesOf } from './file-action';
import { afterRefusal, uploadFailed, waitFor } from './refusals';
import { settleReplaced } from './replacing';
import { sendChunk, sizer } from './send-chunk';

const isQueued = (file: Action | undefined): boolean => file?.state === 'queued';

/** Progress that a full device cannot record is no loss, since the server says where to resume. */
const note = (file: FileAction, changes: Partial<FileAction>): Promise<void> =>
  editWhileQueued(file, changes).catch(() => undefined);

/** The only place where a document leaves the device without its owner asking: the server has it, with the same hash. */
async function release(file: FileAction, { sha256, receivedAt }: ReceiptFragment): Promise<void> {
  if (sha256 !== file.sha256) {
    return refuse(file, { code: 'UPLOAD_CHANGED', message: uploadFailed(file) });
  }
  await markDone<FileAction>(file.id, { doneAt: Date.parse(receivedAt), sentBytes: file.size });
  await settleReplaced(file).catch(() => undefined);
}

async function refuse(file: FileAction, problem: Problem): Promise<void> {
  await editWhileQueued(file, afterRefusal(file, problem));
  const wait = waitFor(problem);
  if (!wait) return;
  for (const other of await filesOf(file.ownerId)) {
    if (!other.draft && other.sentBytes === 0) await editWhileQueued(other, wait);
  }
}

async function sendChunks(start: FileAction, keepGoing: () => boolean): Promise<void> {
  const file = { ...start };
  do {
    const chunk = await readBytes(file, file.sentBytes, Math.min(file.size, file.sentBytes + sizer.bytes));
    if (!chunk) return editWhileQueued(file, asLost(`${file.name} is no longer on this device. Please pick it again.`));
    const reply = await asOwner(file.ownerId, (token) => sendChunk(file, chunk, token));
    if (reply.file) return release(file, reply.file);

    const [problem] = reply.userErrors;
    if (problem?.code === 'CHUNK_INCOMPLETE' || (!problem && reply.receivedBytes === file.sentBytes)) {
      throw new TypeError('The chunk did not arrive.');
    }
    file.sentBytes = reply.receivedBytes;
    await note(file, { sentBytes: file.sentBytes, attempted: true, problem: undefined });
    if (problem) return refuse(file, problem);
  } while (keepGoing() && isQueued(await getAction(file.id)));
}

/** Sends a file until it is received, refused or told to wait. It throws when the same thing should be tried again later. */
export async function sendFile(file: FileAction, keepGoing: () => boolean): Promise<void> {
  // A fault stays on show through the retries, so that it is announced once.
  const problem = file.problem?.code === SERVER_FAULT ? file.problem : undefined;
  // With no signal at all, it cannot leave.
  await note(file, { attempted: file.attempted || navigator.onLine, sending: true, waitUntil: undefined, problem });
  try {
    await sendChunks(file, keepGoing);
  } catch (error) {
    if (!isQueued(await getAction(file.id))) return;
    if (!(error instanceof ApiError)) throw error;
    const { code, message, retryAfterSeconds } = error;
    if (code !== SERVER_FAULT) return await refuse(file, { code, message, retryAfterSeconds });
    await note(file, { faultedAt: Date.now(), problem: { code, message: uploadFailed(file) } });
    throw error;
  } finally {
    await editAction(file.id, (now) => now.sending && { sending: false }).catch(() => undefined);
  }
}

/** Frees the room that a cancelled upload held on the server. If it had already arrived, it shows as received. */
export async function sendCancellation(file: FileAction): Promise<void> {
  const input = { uploadId: file.id };
  const reply = await asOwner(file.ownerId, (token) => post(FileUploadCancelDocument, { input }, { token }));
  const arrived = reply.fileUploadCancel.file;
  await (arrived?.sha256 === file.sha256 ? release(file, arrived) : removeAction(file.id));
}
