import { KIB } from '../limits';

/** How much of each end of a file is needed to tell what it is. */
export const SAMPLE_BYTES = 64 * KIB;

export interface Sample {
  head: Uint8Array;
  tail: Uint8Array;
}

export type Content =
  | 'pdf'
  | 'jpeg'
  | 'png'
  | 'heic'
  | 'avif'
  | 'gif'
  | 'webp'
  | 'tiff'
  | 'office-legacy'
  | 'office'
  | 'zip'
  | 'program'
  | 'text'
  | 'unknown';

// One character for each byte, which is all that a search for ASCII markers needs.
const latin1 = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

const begins = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));

// Tab, line feed, vertical tab, form feed and return; then the DOS end-of-file mark, and escape.
const isControl = (code: number): boolean => code < 32 && !(code >= 9 && code <= 13) && code !== 26 && code !== 27;

/** Compressed data is about one tenth control bytes, and text nearly none. UTF-16 has many, and says what it is. */
export function isText(head: Uint8Array): boolean {
  if (begins(head, '\xff\xfe') || begins(head, '\xfe\xff')) return true;
  return head.length > 0 && head.filter(isControl).length <= Math.ceil(head.length / 50);
}

const SIGNATURES: [Content, string][] = [
  ['jpeg', '\xff\xd8\xff'],
  ['png', '\x89PNG\r\n\x1a\n'],
  ['tiff', 'II*\x00'],
  ['tiff', 'MM\x00*'],
  // A compound file: DOC and XLS, and also any DOCX or XLSX that has a password.
  ['office-legacy', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'],
  // Excel 2, 3 and 4 sheets, which accounting packages still export, have no container.
  ['office-legacy', '\x09\x00\x04\x00'],
  ['office-legacy', '\x09\x02\x06\x00'],
  ['office-legacy', '\x09\x04\x06\x00'],
  ['program', '\x7fELF'],
  ['program', '\xcf\xfa\xed\xfe'],
  ['program', '\xce\xfa\xed\xfe'],
  ['program', '\xca\xfe\xba\xbe'],
];

export function identify(sample: Sample): Content {
  const head = latin1(sample.head);
  const known = SIGNATURES.find(([, signature]) => begins(sample.head, signature));
  if (known) return known[0];
  if (head.startsWith('PK\x03\x04')) {
    return (head + latin1(sample.tail)).includes('[Content_Types].xml') ? 'office' : 'zip';
  }
  const text = isText(sample.head);
  // These signatures are ordinary letters, with which a text file may also begin.
  if (head.startsWith('MZ') && (!text || head.includes('\0'))) return 'program';
  if (!text && /^GIF8[79]a/.test(head)) return 'gif';
  if (/^RIFF[^]{4}WEBP/.test(head)) return 'webp';
  if (/^[^]{4}ftypavi[fs]/.test(head)) return 'avif';
  if (/^[^]{4}ftyp(?:hei[cxms]|hev[cxms]|m[is]f1)/.test(head)) return 'heic';
  // Scanners and bank sites put headers or blank lines before the PDF's own.
  if (head.slice(0, 4 * KIB).includes('%PDF-')) return 'pdf';
  return text ? 'text' : 'unknown';
}

const wide = (name: string): string => [...name].join('\0');

/** What tells one kind of Office or text file from another: a part's name, a stream's, or a bank statement's header. */
const MARKERS: Partial<Record<Content, Record<string, string>>> = {
  office: { docx: 'word/document', xlsx: 'xl/workbook' },
  'office-legacy': { doc: wide('WordDocument'), xls: wide('Workbook') },
  text: { ofx: 'OFXHEADER' },
};

export function markedExtension(content: Content, { head, tail }: Sample): string | undefined {
  const ends = latin1(head) + latin1(tail);
  return Object.entries(MARKERS[content] ?? {}).find(([, marker]) => ends.includes(marker))?.[0];
}
