import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unreadable } from './sheet';

const HOW_TO_SAVE = 'Save the list as "CSV UTF-8" or as XLSX, and import that.';

// What the decoder puts in place of bytes that are not text, and the zeros of a file that is not text at all.
const UNREAD = /[\ufffd\0]/;

/**
 * UTF-8, or UTF-16 where a byte order mark says so, as the Encoding Standard reads them. Anything else is refused, since
 * a wrong guess at it would misspell a client's name.
 */
export function decodeText(bytes: Buffer): string {
  const text = legacyHookDecode(bytes);
  const at = text.search(UNREAD);
  if (at < 0) return text;
  const lines = text.slice(0, at).split(/\r*\n|\r/);
  const before = lines.at(-1)?.match(/[\p{L}\d]{1,20}$/u)?.[0];
  const place = `Line ${lines.length} has a character that cannot be read${before ? `, after "${before}"` : ''}`;
  throw unreadable(`${place}. ${HOW_TO_SAVE}`);
}
