import { CsvError, parse } from 'csv-parse/sync';
import { identify, SAMPLE_BYTES } from '#common/files/signatures';
import { decodeText } from './decode';
import { findLayout } from './layout';
import {
  HEADING_ROWS,
  MAX_CELL_LENGTH,
  MAX_COLUMNS,
  MAX_ROWS_READ,
  type Sheet,
  type SheetRow,
  tooManyRows,
  unreadable,
} from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 100_000;
// Rows of empty quotes are not counted against the limit, but they take time all the same.
const MAX_RECORDS = 5 * MAX_ROWS_READ;

class Enough extends Error {}

function readRows(text: string, delimiter: string, limit: number): { rows: SheetRow[]; brokenAt?: number } {
  const rows: SheetRow[] = [];
  let records = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      on_record(record: string[], { empty_lines }) {
        if (++records > MAX_RECORDS) throw tooManyRows();
        const cells = record.slice(0, MAX_COLUMNS).map((cell) => cell.slice(0, MAX_CELL_LENGTH));
        // Records and not lines, since a quoted line break stays inside its row.
        if (cells.some((cell) => cell.trim())) rows.push({ number: records + empty_lines, cells });
        if (rows.length >= limit) throw new Enough();
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenAt: records + Number(error.empty_lines) + 1 };
    if (!(error instanceof Enough)) throw error;
  }
  return { rows };
}

/** The one under which most headings are recognised. Counting them would be misled by titles and addresses. */
function guessDelimiter(text: string): string {
  const tries = DELIMITERS.map((delimiter) => {
    const { rows } = readRows(text.slice(0, SAMPLE_LENGTH), delimiter, HEADING_ROWS);
    return { delimiter, score: findLayout(rows)?.score ?? -Infinity };
  });
  return tries.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

/** Excel writes a row of delimiters for every row that was ever formatted. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;|\t\r\n '.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function csvSheet(bytes: Buffer): Sheet {
  const content = identify({ head: bytes.subarray(0, SAMPLE_BYTES), tail: bytes.subarray(-SAMPLE_BYTES) });
  if (content !== 'text' && content !== 'unknown') throw unreadable('This is not a CSV or XLSX file.');
  const whole = withoutBlankEnd(decodeText(bytes));
  if (/^\s*BEGIN:VCARD/i.test(whole)) {
    throw unreadable('This is a vCard file. Export your contacts again, choosing CSV in place of vCard.');
  }
  // Excel obeys this line and hides it, so it is not a row.
  const [hint = '', declared] = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n|\n|\r)/i.exec(whole) ?? [];
  // The parser passes over an empty line many times faster than over a row of empty cells.
  const text = whole.slice(hint.length).replace(/^[,;|\t ]+$/gm, '');
  return {
    async rows() {
      const { rows, brokenAt } = readRows(text, declared ?? guessDelimiter(text), MAX_ROWS_READ);
      if (brokenAt) throw unreadable(`Row ${brokenAt} opens a quotation mark (") that is never closed.`);
      return rows;
    },
  };
}
