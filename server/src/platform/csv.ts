import { type Options, stringify } from 'csv-stringify/sync';
import { firm } from '#common/firm';

export type Cell = string | number | Date | null | undefined;

/** Each column's heading, and how to read its cell from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

type Batches<Row> = Iterable<Row[]> | AsyncIterable<Row[]>;

// Swedish writes an instant as 2026-04-30 17:05:00, which every spreadsheet reads as a date.
const localTime = new Intl.DateTimeFormat('sv-SE', {
  dateStyle: 'short',
  timeStyle: 'medium',
  timeZone: firm.timeZone,
});

const OPTIONS: Options = {
  escape_formulas: true,
  // A spreadsheet set to split on semicolons would otherwise find a formula in the middle of a cell.
  quoted_string: true,
  record_delimiter: 'windows',
  cast: { date: (instant) => localTime.format(instant) },
};

/** Text that a spreadsheet would run as a formula gains a leading apostrophe. Numbers stay numbers, negative or not. */
export async function* writeCsv<Row>(columns: Columns<Row>, batches: Batches<Row>): AsyncGenerator<string> {
  // Excel reads a file as UTF-8 only if it starts with a byte order mark.
  yield stringify([Object.keys(columns)], { ...OPTIONS, bom: true });
  const cells = Object.values(columns);
  for await (const rows of batches) {
    yield stringify(
      rows.map((row) => cells.map((cell) => cell(row))),
      OPTIONS,
    );
  }
}
