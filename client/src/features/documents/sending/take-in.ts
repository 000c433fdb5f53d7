import { addedExtensions, extensionOf } from '#common/file-types';
import type { Problem } from '#common/problem';
import { cannotRead, judgePicked } from './check-picked';
import type { Unpacked } from './open-zip';
import { withoutPosition } from './remove-position';

export interface TakenIn {
  sources: File[];
  /** For each source, why it cannot be sent. */
  problems: (Problem | null)[];
}

/** Pages, Numbers and OpenDocument files are ZIPs too, and their parts are of no use to anyone. */
async function isArchive(file: File): Promise<boolean> {
  const extension = extensionOf(file.name);
  if ((extension !== 'zip' && extension !== '') || addedExtensions().includes(`.${extension}`)) return false;
  return ['PK\x03\x04', 'PK\x05\x06'].includes(await file.slice(0, 4).text());
}

/** One file as it will be sent: judged, and without its position if it is a photo. */
export async function prepare(file: File): Promise<Unpacked> {
  const verdict = await judgePicked(file);
  if ('problem' in verdict) return { file, problem: verdict.problem };
  if (!verdict.mediaType.startsWith('image/')) return { file, problem: null };
  const cleared = await withoutPosition(file).catch(() => null);
  return cleared ? { file: cleared, problem: null } : { file, problem: cannotRead(file) };
}

async function filesIn(picked: File): Promise<Unpacked[]> {
  const unpacked = (await isArchive(picked)) && (await (await import('./open-zip')).openZip(picked));
  if (!unpacked) return [await prepare(picked)];
  const files: Unpacked[] = [];
  for (const entry of unpacked) {
    const { file, problem } = entry.problem ? entry : await prepare(entry.file);
    const from = file.name === picked.name ? '' : `Left out of "${picked.name}": `;
    files.push({ file, problem: problem && { ...problem, message: from + problem.message } });
  }
  return files;
}

/** What is picked, dropped or shared, as it will be sent: ZIPs opened, each file judged, and no photo with a position. */
export async function takeIn(picked: File[]): Promise<TakenIn> {
  const files: Unpacked[] = [];
  // One at a time, since a photo is read whole.
  for (const file of picked) files.push(...(await filesIn(file).catch(() => [{ file, problem: cannotRead(file) }])));
  return { sources: files.map(({ file }) => file), problems: files.map(({ problem }) => problem) };
}
