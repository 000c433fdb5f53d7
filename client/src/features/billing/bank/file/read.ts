import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { invoiceLimits, MIB } from '#common/limits';
import { cleanLine } from '#common/text';
import { type DateOrder, type Movement, Unreadable } from './cells';
import { type DateQuestion, readCsv } from './csv';
import { readOfx } from './ofx';

export type BankReading = { deposits: Movement[]; others: number } | { question: DateQuestion } | { problem: string };

const MOST_BYTES = 2 * MIB;
const DESCRIPTION_LENGTH = 200;

/** Banks that do not write UTF-8 write Windows-1252. A wrong letter here can only weaken a suggestion. */
function textOf(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  return text.includes('\ufffd') ? legacyHookDecode(bytes, 'windows-1252') : text;
}

/** The deposits in a bank's CSV, OFX, QFX or QBO file, oldest first. */
export function readBankFile(bytes: Uint8Array, order?: DateOrder): BankReading {
  if (bytes.length > MOST_BYTES) return { problem: 'This file is over 2MB. Download a shorter period.' };
  const text = textOf(bytes);
  if (text.includes('\0') || text.startsWith('%PDF'))
    return { problem: 'This is not a CSV or OFX file. Download one of those from the bank.' };
  try {
    const read = /<OFX>/i.test(text) ? readOfx(text) : readCsv(text, order);
    if (!Array.isArray(read)) return { question: read };
    const deposits = read
      .filter(({ amount }) => amount > 0)
      .map((each) => ({
        ...each,
        // Cleaned last, since the cut may fall inside a character.
        description: cleanLine(each.description.replace(/\s+/g, ' ').trim().slice(0, DESCRIPTION_LENGTH)),
      }))
      .toSorted((a, b) => a.day.localeCompare(b.day));
    if (deposits.length > invoiceLimits.deposits)
      throw new Unreadable(`This file has more than ${invoiceLimits.deposits} deposits. Download a shorter period.`);
    return { deposits, others: read.length - deposits.length };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    throw error;
  }
}
