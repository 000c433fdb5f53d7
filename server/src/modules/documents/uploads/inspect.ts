import { createHash } from 'node:crypto';
import { type Judged, judgeContent } from '#common/file-types';
import { SAMPLE_BYTES } from '#common/files/signatures';
import type { Problem } from '#common/problem';
import { DamagedObjectError } from '../../../platform/storage/storage';

type Verdict = Judged | { problem: Problem };

/** Judges a finished upload by reading back what was stored, so a receipt vouches for the disk and not just the wire. */
export async function inspect(file: { name: string; sha256: string }, stored: AsyncIterable<Buffer>): Promise<Verdict> {
  const message = `File "${file.name}" was damaged on the way. Please send it again.`;
  const mismatch = { problem: { code: 'HASH_MISMATCH', field: 'sha256', message } };
  const hash = createHash('sha256');
  let head: Buffer = Buffer.alloc(0);
  let tail = head;
  try {
    for await (const piece of stored) {
      hash.update(piece);
      if (head.length < SAMPLE_BYTES) head = Buffer.concat([head, piece]).subarray(0, SAMPLE_BYTES);
      tail = (piece.length < SAMPLE_BYTES ? Buffer.concat([tail, piece]) : piece).subarray(-SAMPLE_BYTES);
    }
  } catch (error) {
    // The device still has its copy, so starting again is the cure for this too.
    if (error instanceof DamagedObjectError) return mismatch;
    throw error;
  }
  return hash.digest('hex') === file.sha256 ? judgeContent(file.name, { head, tail }) : mismatch;
}
