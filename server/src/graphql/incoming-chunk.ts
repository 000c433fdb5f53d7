import type { FileUpload } from 'graphql-upload/GraphQLUpload.mjs';
import { MIB, uploadLimits } from '#common/limits';
import { Refusal } from '../platform/refusal';

const invalid = (code: string, message: string): Refusal => new Refusal({ code, field: 'chunk', message });

/** The multipart parser reports the sender's faults as HTTP errors. */
function explain(error: unknown): unknown {
  if (!(error instanceof Error && 'status' in error)) return error;
  return error.status === 413
    ? invalid('CHUNK_TOO_LARGE', `A chunk can have at most ${uploadLimits.chunkBytes / MIB} MiB.`)
    : invalid('CHUNK_INCOMPLETE', 'The chunk did not arrive whole. Please send it again.');
}

/** The bytes of a chunk as they arrive. Refuses one that is empty, or longer than the `room` left in the file. */
export async function* readChunk(upload: Promise<FileUpload>, room: number): AsyncGenerator<Buffer> {
  let length = 0;
  try {
    for await (const piece of await upload) {
      length += piece.length;
      if (length > room) throw invalid('SIZE_MISMATCH', 'The chunk runs past the size given for the file.');
      yield piece;
    }
  } catch (error) {
    throw explain(error);
  }
  if (length === 0) throw invalid('CHUNK_EMPTY', 'The chunk is empty.');
}
