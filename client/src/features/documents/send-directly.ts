import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { backoffMs, MIB } from '#common/limits';
import type { Problem } from '#common/problem';
import { DirectUploadDocument } from '../../gql/graphql';
import { ApiError } from '../../lib/api-error';
import { post } from '../../lib/post';
import { asOwner, NotSignedIn } from '../../lib/session/as-owner';
import { ChunkSizer } from './sending/chunk-sizer';
import type { Labels } from './sending/file-action';
import { prepare } from './sending/take-in';

const MOST_FAILURES = 4;

interface Transfer {
  ownerId: string;
  /** The same on a second try, which then resumes. */
  uploadId: string;
  file: File;
  /** Told of each step. Returning false stops the upload. */
  onProgress: (sentBytes: number) => boolean;
}

async function hashOf(file: File): Promise<string> {
  const hash = sha256.create();
  for (let start = 0; start < file.size; start += MIB) {
    hash.update(new Uint8Array(await file.slice(start, start + MIB).arrayBuffer()));
  }
  return bytesToHex(hash.digest());
}

type Sent = Promise<{ fileId?: string; wasHere?: boolean | null; userErrors: Problem[] }>;

/** Sends a file of staff's while they wait. It skips the outbox, which would keep a copy on the device. */
export async function sendDirectly(transfer: Transfer, labels: Labels): Sent {
  const { ownerId, uploadId, onProgress } = transfer;
  const { file, problem } = await prepare(transfer.file);
  if (problem) return { userErrors: [problem] };
  const about = { uploadId, batchId: uploadId, name: file.name, size: file.size, sha256: await hashOf(file) };
  const sizer = new ChunkSizer();

  for (let offset = 0, failures = 0; onProgress(offset);) {
    const chunk = file.slice(offset, offset + sizer.bytes);
    const input = { ...labels, ...about, offset, chunk };
    const started = performance.now();
    try {
      const { fileUpload: reply } = await asOwner(ownerId, (token) =>
        post(DirectUploadDocument, { input }, { token, chunk, signal: AbortSignal.timeout(sizer.patienceMs) }),
      );
      if (reply.userErrors[0]?.code === 'CHUNK_INCOMPLETE') throw new TypeError('The chunk did not arrive.');
      if (reply.file || reply.userErrors.length > 0)
        return { fileId: reply.file?.id, wasHere: reply.wasHere, userErrors: reply.userErrors };
      sizer.sent(chunk.size, performance.now() - started, reply.waitedMs);
      [offset, failures] = [reply.receivedBytes, 0];
    } catch (error) {
      if (error instanceof ApiError || error instanceof NotSignedIn || ++failures === MOST_FAILURES) throw error;
      sizer.failed(error instanceof Error && error.name === 'TimeoutError');
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)));
    }
  }
  return { userErrors: [{ code: 'CANCELLED', message: 'The attachment was removed, so nothing was sent.' }] };
}

export const sendAttachment = (transfer: Transfer): Sent => sendDirectly(transfer, { asAttachment: true });
