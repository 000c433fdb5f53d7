import { RUNNABLE } from './files/programs';
import { type Content, identify, isText, markedExtension, type Sample } from './files/signatures';
import { firm } from './firm/current';
import type { Problem } from './problem';
import { listed } from './text';

export const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const OFFICE: Content[] = ['office', 'office-legacy'];

/** Of those that hold one kind of content, the first is the extension that it is given. */
const TYPES = new Map<string, { holds: Content[]; mediaType: string }>([
  ['pdf', { holds: ['pdf'], mediaType: 'application/pdf' }],
  // Banks and payroll systems export HTML, RTF or tab-separated text as DOC and XLS, and Office opens them.
  ['doc', { holds: [...OFFICE, 'text'], mediaType: 'application/msword' }],
  ['docx', { holds: OFFICE, mediaType: DOCX }],
  ['xls', { holds: [...OFFICE, 'text'], mediaType: 'application/vnd.ms-excel' }],
  ['xlsx', { holds: OFFICE, mediaType: XLSX }],
  ['jpg', { holds: ['jpeg'], mediaType: 'image/jpeg' }],
  ['jpeg', { holds: ['jpeg'], mediaType: 'image/jpeg' }],
  ['png', { holds: ['png'], mediaType: 'image/png' }],
  ['txt', { holds: ['text'], mediaType: 'text/plain' }],
  ['csv', { holds: ['text'], mediaType: 'text/csv' }],
  ['ofx', { holds: ['text'], mediaType: 'application/x-ofx' }],
  ['qfx', { holds: ['text'], mediaType: 'application/x-ofx' }],
  ['qbo', { holds: ['text'], mediaType: 'application/x-ofx' }],
  ['heic', { holds: ['heic'], mediaType: 'image/heic' }],
  ['heif', { holds: ['heic'], mediaType: 'image/heic' }],
  ['jfif', { holds: ['jpeg'], mediaType: 'image/jpeg' }],
  ['webp', { holds: ['webp'], mediaType: 'image/webp' }],
  ['tif', { holds: ['tiff'], mediaType: 'image/tiff' }],
  ['tiff', { holds: ['tiff'], mediaType: 'image/tiff' }],
]);

export const acceptedExtensions = [...TYPES.keys()].map((extension) => `.${extension}`);
export const acceptedMediaTypes = [...new Set([...TYPES.values()].map((type) => type.mediaType))];

/** Those that the owner has added, such as a bookkeeping program's backups. */
export const addedExtensions = (): string[] => firm.extraExtensions.map((extension) => `.${extension}`);

const DESCRIPTIONS: Partial<Record<Content, string>> = {
  avif: 'an AVIF image',
  gif: 'a GIF image',
  'office-legacy': 'a Word or Excel file',
  office: 'a Word or Excel file',
  zip: 'a ZIP archive',
  program: 'a program',
  text: 'plain text',
};

export function extensionOf(name: string): string {
  const dot = name.lastIndexOf('.');
  if (dot < 0) return '';
  // A name copied from a chat or a web page can end in a mark that nobody sees.
  const extension = name.slice(dot + 1).replace(/\p{Cf}/gu, '');
  return extension.trim().toLowerCase();
}

function notAllowed(name: string): Problem {
  const also = ['CSV', 'OFX', 'QFX', 'QBO', 'HEIC', 'HEIF', 'JFIF', 'WebP', 'TIFF'];
  const added = firm.extraExtensions.map((extension) => extension.toUpperCase());
  return {
    code: 'FILE_TYPE_NOT_ALLOWED',
    field: 'name',
    message:
      `File type "${extensionOf(name).slice(0, 20) || 'unknown'}" is not allowed. ` +
      'Please upload PDF, DOC, DOCX, XLS, XLSX, JPG, JPEG, PNG, or TXT files. ' +
      `${listed([...also, ...added])} files are also accepted. "${name}" was not sent.`,
  };
}

/** Only a program or a script is refused by its name alone. Any other file may prove to be of an accepted kind. */
export function checkExtension(name: string): Problem | null {
  return RUNNABLE.has(extensionOf(name)) ? notAllowed(name) : null;
}

export interface Judged {
  /** With the extension that its content calls for. */
  name: string;
  mediaType: string;
}

/** Text could be anything, such as the error page of a download that failed, so it passes only if it has no extension. */
function extensionFor(content: Content, sample: Sample, given: string): string | undefined {
  const marked = markedExtension(content, sample);
  if (marked || OFFICE.includes(content)) return marked;
  if (content === 'text') return given ? undefined : 'txt';
  return [...TYPES].find(([, { holds }]) => holds.includes(content))?.[0];
}

function mismatch(name: string, content: Content): Problem {
  const extension = extensionOf(name);
  const actual = DESCRIPTIONS[content];
  const claim = `File "${name}" is named as a ${extension.toUpperCase()} file`;
  const again = { csv: 'save it as "CSV UTF-8"', txt: 'save it as UTF-8 text' }[extension] ?? 'save or export it again';
  const message = actual
    ? `${claim}, but it is ${actual}. Please upload the original document under its own extension.`
    : `${claim}, but its contents are damaged or of another type. Please ${again}.`;
  return { code: 'FILE_CONTENT_MISMATCH', field: 'name', message };
}

/** Judges a file by its extension and its bytes. The type a browser reports is often blank or wrong, and is never used. */
export function judgeContent(name: string, sample: Sample): Judged | { problem: Problem } {
  const extension = extensionOf(name);
  const type = TYPES.get(extension);
  const content = identify(sample);
  if (RUNNABLE.has(extension)) return { problem: notAllowed(name) };
  if (type?.holds.includes(content)) return { name, mediaType: type.mediaType };
  // A note that merely quotes a PDF's header is still a note.
  if (content === 'pdf' && type?.holds.includes('text') && isText(sample.head))
    return { name, mediaType: type.mediaType };
  // Chat apps save these under a photo's extension, and every browser shows them.
  if ((content === 'gif' || content === 'avif') && type?.mediaType.startsWith('image/')) {
    return { name, mediaType: `image/${content}` };
  }
  const isAdded = !type && firm.extraExtensions.includes(extension);
  if (isAdded && content !== 'program') return { name, mediaType: 'application/octet-stream' };

  const right = extensionFor(content, sample, extension);
  const mediaType = TYPES.get(right ?? '')?.mediaType;
  if (!mediaType) return { problem: type || isAdded ? mismatch(name, content) : notAllowed(name) };
  // What follows the dot in "T4.2026" is part of the name.
  const stem = type ? name.slice(0, name.lastIndexOf('.')) : name.replace(/\.$/, '');
  return { name: `${stem}.${right}`, mediaType };
}

export const isTextType = (mediaType: string): boolean => /^text\/|\/x-ofx$/.test(mediaType);

/** How a file is shown: as it is, or as the picture or text that /files/{id}/view makes of it. */
export function shownAs(mediaType: string): 'pdf' | 'image' | 'converted' | null {
  if (mediaType === 'application/pdf') return 'pdf';
  if (/^image\/(?:heic|tiff)$/.test(mediaType) || isTextType(mediaType) || mediaType === DOCX) return 'converted';
  return mediaType.startsWith('image/') ? 'image' : null;
}
