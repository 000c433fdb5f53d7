import { parse } from 'csv-parse/browser/esm/sync';
import { foldForSearch, formatCount } from '#common/text';
import { centsIn, DATE_ORDERS, type DateOrder, dayIn, isDate, type Movement, Unreadable } from './cells';
import { type Layout, layoutByContent, layoutByHeadings } from './columns';

/** The dates can be read in more than one way. Each choice shows how it reads `example`. */
export interface DateQuestion {
  example: string;
  choices: { order: DateOrder; day: string }[];
}

interface Row {
  line: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 60;
// Far beyond any bank's layout. The work goes by rows times columns, which a small file could otherwise make vast.
const MOST_ROWS = 20_000;
const MOST_COLUMNS = 60;
const CELL_LENGTH = 250;
const SUMMARY = /\b(?:total|(?:opening|closing|ending) balance|balance forward|solde)/;

function rowsOf(text: string, delimiter: string, to?: number): Row[] {
  const rows: Row[] = [];
  const lenient = {
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  };
  function take(record: string[], { empty_lines }: { empty_lines: number }): null {
    const cells = record.slice(0, MOST_COLUMNS).map((cell) => cell.trim().slice(0, CELL_LENGTH));
    rows.push({ line: rows.length + empty_lines + 1, cells });
    return null;
  }
  try {
    parse(text, { ...lenient, delimiter, to: to ?? MOST_ROWS + 1, on_record: take });
  } catch {
    if (!to)
      throw new Unreadable(
        'This file has a quotation mark that never closes, so it may stop part way. Download it again.',
      );
  }
  if (rows.length > MOST_ROWS)
    throw new Unreadable(`This file has more than ${formatCount(MOST_ROWS)} rows. Download a shorter period.`);
  return rows.filter(({ cells }) => cells.some(Boolean));
}

const isMovement = ({ cells }: Row): boolean =>
  cells.some(isDate) && cells.some((cell) => !isDate(cell) && centsIn(cell) !== null);

function amountIn({ line, cells }: Row, { amount, out, words }: Layout): number {
  const read = (at: number | undefined): number => {
    const cell = cells[at ?? -1] ?? '';
    const cents = /^[-–—]?$/.test(cell) ? 0 : centsIn(cell);
    if (cents === null)
      throw new Unreadable(`Row ${line} has "${cell}" where an amount should be. Write it like 1234.50.`);
    return cents;
  };
  // Some banks leave the amount unsigned, and say which way it went in a column of its own.
  const says = (pattern: RegExp): boolean =>
    cells.some((cell, at) => !words.includes(at) && pattern.test(foldForSearch(cell)));
  if (says(/^(?:pending|en attente)$/)) return 0;
  return says(/^(?:debit|dr|withdrawal|retrait)$/) ? -Math.abs(read(amount)) : read(amount) - Math.abs(read(out));
}

export function readCsv(whole: string, order?: DateOrder): Movement[] | DateQuestion {
  // A spreadsheet writes a row of delimiters for every row that was ever formatted.
  const text = whole.replace(/^[,;|\t ]+$/gm, '');
  const scores = DELIMITERS.map((delimiter) => rowsOf(text, delimiter, SAMPLE_ROWS).filter(isMovement).length);
  const all = rowsOf(text, DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',');
  const start = all.findIndex(({ cells }) => layoutByHeadings(cells) && !cells.some(isDate));
  const body = all.slice(start + 1).filter(({ cells }) => !layoutByHeadings(cells) || cells.some(isDate));
  if (!body.some(isMovement))
    throw new Unreadable(
      'No row has a date like 2026-04-30 and an amount like 1234.50. Download the account’s activity from the bank as CSV or OFX.',
    );
  const layout =
    layoutByHeadings(all[start]?.cells ?? []) ?? layoutByContent(body.filter(isMovement).map(({ cells }) => cells));

  const dateOf = ({ cells }: Row): string => cells[layout.date] ?? '';
  const isSummary = (row: Row): boolean => SUMMARY.test(foldForSearch(row.cells.join(' ')));
  const undated = body.find(
    (row) => !isDate(dateOf(row)) && centsIn(row.cells[layout.amount] ?? '') && !isSummary(row),
  );
  if (undated)
    throw new Unreadable(
      `Row ${undated.line} has "${dateOf(undated)}" where a date should be. Write it like 2026-04-30.`,
    );
  const rows = body.filter((row) => isDate(dateOf(row)));

  const readings = DATE_ORDERS.map((each) => ({
    order: each,
    days: rows.map((row) => dayIn(dateOf(row), each)),
  })).filter(({ days }) => days.every(Boolean));
  const chosen = readings.find((reading) => reading.order === order);
  const { days } = chosen ?? readings[0] ?? {};
  if (!days)
    throw new Unreadable(
      'Some dates in this file have the day first and others the month. Download it again, and do not save it from a spreadsheet.',
    );
  const differs = days.findIndex((day, at) => readings.some((reading) => reading.days[at] !== day));
  if (!chosen && differs >= 0) {
    return {
      example: dateOf(rows[differs] as Row),
      choices: readings.map((each) => ({ order: each.order, day: String(each.days[differs]) })),
    };
  }
  return rows.map((row, at) => {
    const words =
      layout.words.length > 0
        ? layout.words.map((place) => row.cells[place])
        : row.cells.filter((cell) => /\p{L}/u.test(cell));
    return { day: String(days[at]), amount: amountIn(row, layout), description: words.join(' ') };
  });
}
