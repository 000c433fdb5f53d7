// A position is overwritten where it lies, so no offset in the file moves, and its pixels and orientation are untouched.
// Blocks are found by their own signatures, not through the container: a phone's JPEG can carry a second picture and a
// short video after its end, each with a position of its own.
import { crc32 } from './crc32';

type Bytes = Uint8Array<ArrayBuffer>;

const GPS_TAG = 0x8825;
const ENTRY_BYTES = 12;
const LAST_GPS_TAG = 31;
const MOST_PAGES = 1000;
// Pixels can look like a block's signature, over and over. No real photo comes near either of these.
const MOST_BLOCKS = 1000;
const MOST_ENTRIES = 1_000_000;
/** By the type's number in TIFF 6.0. */
const TYPE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8];

// It gives one character for each byte, so a place in the text is a place in the file.
const singleBytes = new TextDecoder('latin1');
const viewOf = (bytes: Bytes): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function* placesOf(bytes: Bytes, marker: string, most = Infinity): Generator<number> {
  const codes = Array.from(marker, (character) => character.charCodeAt(0));
  for (let at = -1, found = 0; found < most && (at = bytes.indexOf(codes[0] ?? 0, at + 1)) >= 0;) {
    if (bytes[at + 1] !== codes[1] || codes.some((code, index) => bytes[at + index] !== code)) continue;
    found++;
    yield at;
  }
}

/** Empties each GPS directory of what may be a TIFF structure, which is what EXIF is. */
function clearTiff(tiff: Bytes, budget: { entries: number }): boolean {
  const [view, little] = [viewOf(tiff), tiff[0] === 0x49];
  const short = (at: number): number => (at + 2 <= tiff.length ? view.getUint16(at, little) : 0);
  const long = (at: number): number => (at + 4 <= tiff.length ? view.getUint32(at, little) : 0);
  function entriesOf(directory: number): number[] {
    const length = Math.max(0, Math.min(short(directory), 512, (tiff.length - directory) / ENTRY_BYTES));
    budget.entries -= length + 1;
    return Array.from({ length }, (_, index) => directory + 2 + index * ENTRY_BYTES);
  }
  const endOf = (directory: number): number => directory + 2 + short(directory) * ENTRY_BYTES;

  let cleared = false;
  const pages = new Set<number>();
  for (let at = long(4); at >= 8 && !pages.has(at) && budget.entries > 0; at = long(endOf(at))) {
    if (pages.add(at).size > MOST_PAGES) break;
    const pointer = entriesOf(at).find((entry) => short(entry) === GPS_TAG && long(entry + 4) === 1);
    const gps = pointer ? long(pointer + 8) : 0;
    const entries = gps >= 8 ? entriesOf(gps) : [];
    // Otherwise the pointer is broken, and may lead into the picture.
    const isGps = (entry: number): boolean => short(entry) <= LAST_GPS_TAG && Boolean(TYPE_BYTES[short(entry + 2)]);
    if (endOf(gps) > tiff.length || entries.filter(isGps).length <= entries.length / 2) continue;
    for (const entry of entries) {
      const size = (TYPE_BYTES[short(entry + 2)] ?? 0) * long(entry + 4);
      if (size > 4 && size <= 256 && long(entry + 8) >= 8) tiff.fill(0, long(entry + 8), long(entry + 8) + size);
    }
    tiff.fill(0, gps, endOf(gps));
    cleared = true;
  }
  return cleared;
}

/** In a JPEG, EXIF ends with its segment. */
function blockAt(bytes: Bytes, at: number): Bytes {
  const isSegment = bytes[at - 10] === 0xff && bytes[at - 9] === 0xe1;
  return bytes.subarray(at, isSegment ? at - 8 + viewOf(bytes).getUint16(at - 8) : undefined);
}

const XMP_POSITION = /[\w-]{1,40}:GPS\w+\s*=\s*(?:"[^"]*"|'[^']*')|<([\w-]{1,40}:GPS\w+)>[^]{0,500}?<\/\1>/gi;

function clearXmp(bytes: Bytes): boolean {
  let [cleared, readTo] = [false, 0];
  for (const start of placesOf(bytes, '<rdf:RDF')) {
    if (start < readTo) continue;
    const [length] = placesOf(bytes.subarray(start), '</rdf:RDF>');
    if (!length) break;
    readTo = start + length;
    for (const { index, 0: found } of singleBytes.decode(bytes.subarray(start, readTo)).matchAll(XMP_POSITION)) {
      bytes.fill(0x20, start + index, start + index + found.length);
      cleared = true;
    }
  }
  return cleared;
}

/** A motion photo's video has its position in a QuickTime atom, which becomes a free one. */
function clearVideo(bytes: Bytes): boolean {
  let cleared = false;
  for (const at of placesOf(bytes, '\xa9xyz')) {
    const size = at >= 4 ? viewOf(bytes).getUint32(at - 4) : 0;
    if (size < 16 || size > 128 || !/^[+-]\d\d/.test(singleBytes.decode(bytes.subarray(at + 8, at + 11)))) continue;
    bytes.fill(0, at, at + size - 4).set(new TextEncoder().encode('free'), at);
    cleared = true;
  }
  return cleared;
}

function clear(bytes: Bytes): boolean {
  const starts = ['II*\0', 'MM\0*'].flatMap((marker) => [...placesOf(bytes, marker, MOST_BLOCKS)]);
  // Real directories do not overlap, so they come to a twelfth of this at most.
  const budget = { entries: Math.min(bytes.length, MOST_ENTRIES) };
  const blocks = starts.toSorted((a, b) => a - b).map((at) => clearTiff(blockAt(bytes, at), budget));
  return [...blocks, clearXmp(bytes), clearVideo(bytes)].includes(true);
}

// Editors copy EXIF and XMP into text chunks, packed or in hexadecimal, where a position cannot be overwritten.
const PACKED_COPY =
  /^(?:(?:tE|zT|iT)Xt(?:Raw profile type (?:exif|app1|xmp)|exif:GPS)|zTXtXML:com\.adobe\.xmp|iTXtXML:com\.adobe\.xmp\0[^\0])/i;

function clearPng(bytes: Bytes): Bytes[] | null {
  const view = viewOf(bytes);
  const parts: Bytes[] = [];
  let [cleared, keptFrom] = [false, 0];
  for (let at = 8, end = 0; at + 12 <= bytes.length; at = end) {
    end = at + 12 + view.getUint32(at);
    if (end > bytes.length) break;
    const chunk = bytes.subarray(at + 4, end - 4);
    const opening = singleBytes.decode(chunk.subarray(0, 40));
    if (PACKED_COPY.test(opening)) {
      parts.push(bytes.subarray(keptFrom, at));
      [cleared, keptFrom] = [true, end];
    } else if (/^(?:eXIf|iTXt|tEXt)/.test(opening) && clear(chunk)) {
      view.setUint32(end - 4, crc32(chunk));
      cleared = true;
    }
  }
  return cleared ? [...parts, bytes.subarray(keptFrom)] : null;
}

/** A JPEG, HEIC, AVIF, PNG, WebP or TIFF without its GPS position. One that has none is returned as it is. */
export async function withoutPosition(photo: File): Promise<File> {
  const bytes = new Uint8Array(await photo.arrayBuffer());
  const parts = bytes[0] === 0x89 ? clearPng(bytes) : clear(bytes) && [bytes];
  return parts ? new File(parts, photo.name) : photo;
}
