import { IMPORT_FIELDS, type ImportField } from '#common/client-import';
import { readAddress } from './cells';
import { groupBy } from './groups';
import { type Columns, columnsOf } from './headings';
import { HEADING_ROWS, type SheetRow } from './sheet';

export interface Layout {
  /** Where the headings are in the list of rows, or -1 for a bare list of addresses. */
  headingIndex: number;
  columns: Columns;
  /**
   * How many fields have a heading. Email counts for a little more, so that its row wins a tie with a title. Under 0,
   * no heading was recognised.
   */
  score: number;
}

/** Staff's own word on a column, counted from 0. With no field, it is left out. */
export interface ColumnChoice {
  index: number;
  field?: ImportField | null;
}

export const NAME_FIELDS: ImportField[] = ['firstName', 'lastName', 'person', 'account', 'companyName'];

/** Whether these columns are enough to tell who a row is. */
export const namesClients = (columns: Columns): boolean =>
  columns.email.length > 0 || NAME_FIELDS.some((field) => columns[field].length > 0);

const addressesIn = ({ cells }: SheetRow): number[] =>
  [...cells.keys()].filter((at) => cells[at]?.includes('@') && readAddress(cells[at]).email);

/** Under a heading that is not known, the one column that is mostly addresses. With two, it would be a guess. */
function addressColumn(addresses: number[][]): number[] {
  const byColumn = groupBy(addresses.flat(), (at) => [String(at)]);
  const found = [...byColumn].filter(([, { length }]) => length >= addresses.length / 2);
  return found.length === 1 ? found.map(([at]) => Number(at)) : [];
}

const filled = ({ cells }: SheetRow): number => cells.filter((cell) => cell.trim()).length;

/** Finds the row of headings under any title, and what each column holds. Null if no row could be headings. */
export function findLayout(rows: SheetRow[]): Layout | null {
  const top = rows.slice(0, HEADING_ROWS);
  const addresses = top.map(addressesIn);
  const candidates = top.flatMap(({ cells }, headingIndex) => {
    if (addresses[headingIndex]?.length) return [];
    const columns = columnsOf(cells);
    const score = Object.values(columns).filter((found) => found.length > 0).length;
    if (columns.email.length > 0) return [{ headingIndex, columns, score: score + 0.5 }];
    if (score > 0) columns.email = addressColumn(addresses.slice(headingIndex + 1));
    return namesClients(columns) ? [{ headingIndex, columns, score }] : [];
  });
  const [best] = candidates.toSorted((a, b) => b.score - a.score);
  if (best) return best;
  // With more than one column and no headings, nothing says which is the first name and which the last.
  const email = top.every((row) => filled(row) === 1) ? addressColumn(addresses) : [];
  if (email.length > 0 && top.every(({ cells }) => !/[;|\t]/.test(cells.join('')))) {
    return { headingIndex: -1, columns: { ...columnsOf([]), email }, score: 0 };
  }
  const headingIndex = top.findIndex((row) => filled(row) > 1);
  const row = top[headingIndex];
  return row && !addresses[headingIndex]?.length
    ? { headingIndex, columns: columnsOf([]), score: -1 / filled(row) }
    : null;
}

/** Gives each column one field at most: the one that staff chose, or else the first that fits. */
export function withChoices(guessed: Columns, choices: ColumnChoice[]): Columns {
  const fields = new Map(choices.map(({ index, field }) => [index, field]));
  for (const field of IMPORT_FIELDS)
    for (const index of guessed[field]) if (!fields.has(index)) fields.set(index, field);
  const chosen = choices.map(({ index }) => index);
  const columnsFor = (field: ImportField): number[] =>
    [...new Set([...chosen, ...guessed[field]])].filter((index) => fields.get(index) === field);
  return Object.fromEntries(IMPORT_FIELDS.map((field) => [field, columnsFor(field)])) as Columns;
}
