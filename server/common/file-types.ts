import { type Content, identify, isText, type Sample } from './files/signatures';
import type { Problem } from './problem';

// Phones and chat apps save one kind of photo under another's extension all the time.
const IMAGE: Content[] = ['jpeg', 'png', 'heic', 'avif', 'gif', 'webp'];
const OFFICE: Content[] = ['office', 'office-legacy'];

const TYPES = new Map<string, { holds: Content[]; mediaType: string }>([
  ['pdf', { holds: ['pdf'], mediaType: 'application/pdf' }],
  // Banks and payroll systems export HTML, RTF or tab-separated text as DOC and XLS, and Office opens them.
  ['doc', { holds: [...OFFICE, 'text'], mediaType: 'application/msword' }],
  ['docx', { holds: OFFICE, mediaType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document' }],
  ['xls', { holds: [...OFFICE, 'text'], mediaType: 'application/vnd.ms-excel' }],
  ['xlsx', { holds: OFFICE, mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' }],
  ['jpg', { holds: IMAGE, mediaType: 'image/jpeg' }],
  ['jpeg', { holds: IMAGE, mediaType: 'image/jpeg' }],
  ['png', { holds: IMAGE, mediaType: 'image/png' }],
  ['txt', { holds: ['text'], mediaType: 'text/plain' }],
  ['csv', { holds: ['text'], mediaType: 'text/csv' }],
  ['heic', { holds: IMAGE, mediaType: 'image/heic' }],
]);

export const acceptedExtensions = [...TYPES.keys()].map((extension) => `.${extension}`);
export const acceptedMediaTypes = [...new Set([...TYPES.values()].map((type) => type.mediaType))];

const DESCRIPTIONS: Partial<Record<Content, string>> = {
  pdf: 'a PDF',
  jpeg: 'a JPG image',
  png: 'a PNG image',
  heic: 'a HEIC image',
  avif: 'an AVIF image',
  gif: 'a GIF image',
  webp: 'a WebP image',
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

export function checkExtension(name: string): Problem | null {
  const extension = extensionOf(name);
  if (TYPES.has(extension)) return null;
  return {
    code: 'FILE_TYPE_NOT_ALLOWED',
    field: 'name',
    message:
      `File type "${extension.slice(0, 20) || 'unknown'}" is not allowed. ` +
      'Please upload PDF, DOC, DOCX, XLS, XLSX, JPG, JPEG, PNG, or TXT files. CSV and HEIC files are also accepted.',
  };
}

/** Judges a file by its extension and its bytes. The type a browser reports is often blank or wrong, and is never used. */
export function judgeContent(name: string, sample: Sample): { mediaType: string } | { problem: Problem } {
  const extension = extensionOf(name);
  const type = TYPES.get(extension);
  const content = identify(sample);
  if (type?.holds.includes(content)) {
    return { mediaType: IMAGE.includes(content) ? `image/${content}` : type.mediaType };
  }
  // A note that merely quotes a PDF's header is still a note.
  if (content === 'pdf' && type?.holds.includes('text') && isText(sample.head)) return { mediaType: type.mediaType };

  const actual = DESCRIPTIONS[content];
  const claim = `File "${name}" is named as a ${extension.toUpperCase()} file`;
  const again = { csv: 'save it as "CSV UTF-8"', txt: 'save it as UTF-8 text' }[extension] ?? 'save or export it again';
  const message = actual
    ? `${claim}, but it is ${actual}. Please upload the original document under its own extension.`
    : `${claim}, but its contents are damaged or of another type. Please ${again}.`;
  return { problem: { code: 'FILE_CONTENT_MISMATCH', field: 'name', message } };
}
