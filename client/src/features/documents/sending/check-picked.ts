import { type Judged, judgeContent } from '#common/file-types';
import { checkFile } from '#common/files/rules';
import { SAMPLE_BYTES } from '#common/files/signatures';
import type { Problem } from '#common/problem';

const read = async (part: Blob): Promise<Uint8Array> => new Uint8Array(await part.arrayBuffer());

export const unreadable = (name: string): string => `Failed to prepare upload for ${name}. Please try again.`;

export const cannotRead = ({ name }: File): Problem => ({ code: 'BYTES_LOST', message: unreadable(name) });

/** The server's own rules, run while the person is still looking, since the file may not be sent for days. */
export async function judgePicked(file: File): Promise<Judged | { problem: Problem }> {
  const problem = checkFile(file);
  if (problem) return { problem };
  try {
    const sample = { head: await read(file.slice(0, SAMPLE_BYTES)), tail: await read(file.slice(-SAMPLE_BYTES)) };
    return judgeContent(file.name, sample);
  } catch {
    return { problem: cannotRead(file) };
  }
}

export async function checkPicked(file: File): Promise<Problem | null> {
  const verdict = await judgePicked(file);
  return 'problem' in verdict ? verdict.problem : null;
}
