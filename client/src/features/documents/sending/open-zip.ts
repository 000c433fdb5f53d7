import { unzipRaw, type ZipEntry } from 'unzipit';
import { extensionOf } from '#common/file-types';
import { checkFile } from '#common/files/rules';
import { MIB, uploadLimits } from '#common/limits';
import type { Problem } from '#common/problem';
import { crc32 } from './crc32';

/** All of it is in memory until it has been saved. */
const MOST_BYTES = 200 * MIB;
const MOST_NAME_PARTS = 10;

// What macOS, Windows and Office leave in a folder, unseen by whoever zipped it.
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.[^./]|~\$|(?:thumbs\.db|desktop\.ini|icon\r)$)/i;
// Windows writes names in a DOS code page. These are the letters from 0x80 that pages 437 and 850 share.
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ';
const BY_HAND = 'Open it on your device, and pick the files that are in it.';

/** A file from a ZIP. One that is left out has a problem, and no bytes. */
export interface Unpacked {
  file: File;
  problem: Problem | null;
}

function pathOf({ name, nameBytes }: ZipEntry): string {
  const fromDos = (byte: number): string => (byte < 128 ? String.fromCharCode(byte) : (DOS_LETTERS[byte - 128] ?? '_'));
  return (name.includes('\uFFFD') ? Array.from(nameBytes, fromDos).join('') : name).replaceAll('\\', '/');
}

/** Folders are dropped, except where they are all that tells "Ann/T4.pdf" from "Bob/T4.pdf". */
function nameOf(path: string, paths: string[]): string {
  const parts = path.split('/').filter((part) => !/^\.*$/.test(part));
  const isShared = (tail: string): boolean => paths.some((other) => other !== path && `/${other}`.endsWith(`/${tail}`));
  let kept = 1;
  while (kept < Math.min(parts.length, MOST_NAME_PARTS) && isShared(parts.slice(-kept).join('/'))) kept++;
  return parts.slice(-kept).join(' – ');
}

const leftOut = (name: string, message: string): Unpacked => ({
  file: new File([], name),
  problem: { code: 'ZIP_NOT_OPENED', message },
});

async function unpack(entry: ZipEntry, name: string): Promise<Unpacked> {
  const problem = checkFile({ name, size: entry.size });
  if (problem) return { file: new File([], name), problem };
  if (extensionOf(name) === 'zip') return leftOut(name, `"${name}" is a ZIP inside a ZIP. ${BY_HAND}`);
  if (entry.encrypted)
    return leftOut(name, `"${name}" has a password. Open the ZIP on your device, and pick it there.`);
  // The library stops at the size that an entry declares. It reads the checksum, but neither checks nor publishes it.
  const bytes = await entry.arrayBuffer().catch(() => null);
  const expected = (Reflect.get(entry, '_rawEntry') as { crc32: number }).crc32;
  if (bytes && crc32(new Uint8Array(bytes)) === expected) return { file: new File([bytes], name), problem: null };
  return leftOut(name, `"${name}" is damaged, or is packed in a way that this browser cannot open.`);
}

/** Null for a Word or Excel file, which is a ZIP that must stay whole. */
export async function openZip(zip: File): Promise<Unpacked[] | null> {
  const refuse = (reason: string): Unpacked[] => [leftOut(zip.name, `"${zip.name}" ${reason}`)];
  const { entries: all } = (await unzipRaw(zip).catch(() => null)) ?? {};
  if (!all) return refuse('is damaged or incomplete, so it could not be opened. Please download or make it again.');
  if (all.some(({ name }) => name === '[Content_Types].xml')) return null;

  const entries = all.filter((entry) => !pathOf(entry).endsWith('/') && !LITTER.test(pathOf(entry)));
  if (entries.length === 0) return refuse('has no files in it.');
  if (entries.every(({ encrypted }) => encrypted)) return refuse(`has a password. ${BY_HAND}`);
  if (entries.length > uploadLimits.filesPerBatch) {
    return refuse(`holds ${entries.length} files, and a ZIP can hold up to ${uploadLimits.filesPerBatch}. ${BY_HAND}`);
  }
  if (entries.reduce((sum, { size }) => sum + (size > uploadLimits.fileBytes ? 0 : size), 0) > MOST_BYTES) {
    return refuse(`holds more than ${MOST_BYTES / MIB}MB. ${BY_HAND}`);
  }
  const paths = entries.map(pathOf);
  const unpacked: Unpacked[] = [];
  for (const entry of entries) unpacked.push(await unpack(entry, nameOf(pathOf(entry), paths)));
  return unpacked;
}
