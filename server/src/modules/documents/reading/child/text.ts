import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { SaxesParser } from 'saxes';
import { fromBufferPromise } from 'yauzl';
import { DOCX, XLSX } from '#common/file-types';
import { isText, SAMPLE_BYTES } from '#common/files/signatures';

// Where each keeps its words. A spreadsheet's numbers are elsewhere, and are not wanted.
const PARTS: Record<string, string> = { [DOCX]: 'word/document.xml', [XLSX]: 'xl/sharedStrings.xml' };
const ENDS_WITH: Record<string, string> = { p: '\n', si: '\n', br: '\n', tab: '\t' };

async function officeText(bytes: Uint8Array, part: string, most: number): Promise<string> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  let [text, isInside] = ['', false];
  const parser = new SaxesParser();
  const local = ({ name }: { name: string }): string => name.slice(name.indexOf(':') + 1);
  parser.on('opentag', (tag) => (isInside = local(tag) === 't'));
  parser.on('text', (piece) => (text += isInside ? piece : ''));
  parser.on('closetag', (tag) => ([text, isInside] = [text + (ENDS_WITH[local(tag)] ?? ''), false]));
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName !== part) continue;
    for await (const piece of (await zip.openReadStreamPromise(entry)).setEncoding('utf8')) {
      parser.write(piece);
      if (text.length > most) break;
    }
  }
  return text;
}

/** The words of a text, Word or Excel file, to a little past so many characters. Null if it has none that can be read. */
export async function textOf(bytes: Uint8Array, mediaType: string, most: number): Promise<string | null> {
  const part = PARTS[mediaType];
  if (part) return officeText(bytes, part, most).catch(() => null);
  return isText(bytes.subarray(0, SAMPLE_BYTES)) ? legacyHookDecode(bytes.subarray(0, 2 * most + 4)) : null;
}
