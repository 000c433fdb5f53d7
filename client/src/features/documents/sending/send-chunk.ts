import { FileUploadDocument, type FileUploadMutation } from '../../../gql/graphql';
import { onChange } from '../../../lib/outbox/changes';
import { getAction } from '../../../lib/outbox/store';
import { post } from '../../../lib/post';
import { ChunkSizer } from './chunk-sizer';
import type { FileAction } from './file-action';

export const sizer = new ChunkSizer();

/** One call. A stall aborts it, and so does a cancel from any tab. */
export async function sendChunk(
  file: FileAction,
  chunk: Blob,
  token: string,
): Promise<FileUploadMutation['fileUpload']> {
  const { id: uploadId, batchId, batchSize, name, size, sha256, labels, sentBytes: offset } = file;
  const input = { ...labels, uploadId, batchId, batchSize, name, size, sha256, offset, chunk };
  const call = new AbortController();
  let stalled = false;
  const timer = setTimeout(() => {
    stalled = true;
    call.abort();
  }, sizer.patienceMs);
  const stopWatching = onChange(async () => {
    if ((await getAction(uploadId).catch(() => file))?.state !== 'queued') call.abort();
  });

  const [started, wasOnline] = [performance.now(), navigator.onLine];
  try {
    const { fileUpload } = await post(FileUploadDocument, { input }, { token, chunk, signal: call.signal });
    sizer.sent(chunk.size, performance.now() - started, fileUpload.waitedMs);
    return fileUpload;
  } catch (error) {
    // A try with no signal at all wasted nothing, and says nothing of the link that comes next.
    if (wasOnline) sizer.failed(stalled);
    throw error;
  } finally {
    clearTimeout(timer);
    stopWatching();
  }
}
