import { judgeContent } from '#common/file-types';
import { checkFile } from '#common/files/rules';
import { SAMPLE_BYTES } from '#common/files/signatures';
import type { Problem } from '#common/problem';
import { unreadable } from './file-action';

/** The server's own rules, run while the person is still looking, since the file may not be sent for days. */
export async function checkPicked(file: File): Promise<Problem | null> {
  const problem = checkFile(file);
  if (problem) return problem;
  try {
    const read = async (part: Blob): Promise<Uint8Array> => new Uint8Array(await part.arrayBuffer());
    const sample = { head: await read(file.slice(0, SAMPLE_BYTES)), tail: await read(file.slice(-SAMPLE_BYTES)) };
    const verdict = judgeContent(file.name, sample);
    return 'problem' in verdict ? verdict.problem : null;
  } catch {
    return { code: 'BYTES_LOST', message: unreadable(file.name) };
  }
}
