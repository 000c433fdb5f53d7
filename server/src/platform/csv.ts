import { type Options, stringify } from 'csv-stringify/sync';
import { formatSortable } from '#common/time';

export type Cell = string | number | Date | null | undefined;

/** Each column's heading, and how to read its cell from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

type Batches<Row> = Iterable<Row[]> | AsyncIterable<Row[]>;

const OPTIONS: Options = {
  escape_formulas: true,
  // A spreadsheet set to split on semicolons would otherwise find a formula in the middle of a cell.
  quoted_string: true,
  record_delimiter: 'windows',
  cast: { date: formatSortable },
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
