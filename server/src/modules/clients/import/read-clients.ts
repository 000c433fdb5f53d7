import { GATHERED_FIELDS, IMPORT_FIELDS, type ImportField, importLimits } from '#common/client-import';
import { withoutSins } from '#common/sin';
import { cleanLine } from '#common/text';
import { csvSheet } from './csv-sheet';
import { findHouseholds, type ProposedHousehold } from './find-households';
import type { Columns } from './headings';
import { type ColumnChoice, findLayout, type Layout, namesClients, withChoices } from './layout';
import { nameKey } from './matching';
import { type Listed, readRow } from './read-row';
import { type Sheet, type SheetRow, tooManyRows, unreadable } from './sheet';
import { holdsSins } from './sin-column';
import { xlsxSheets } from './xlsx-sheets';

export interface ReadColumn {
  index: number;
  heading: string;
  sample: string;
  /** Null if it is left out. */
  field: ImportField | null;
  /** It is used only in rows where another column for the same field is empty. */
  isFallback: boolean;
  holdsSins: boolean;
}

export interface Reading {
  /** Those that have something in them. */
  columns: ReadColumn[];
  /** False until some column is known to hold a name or an address. */
  isUnderstood: boolean;
  clients: Listed[];
  households: ProposedHousehold[];
  skipped: { row: number; reason: string }[];
  /** Which sheet was read, if there are several. */
  note?: string;
}

export const NO_HEADINGS =
  'No column of names or email addresses was found. The list needs a row of headings, such as Email, First name and Last name.';

const SHEETS_TRIED = 25;

function settleColumns(
  headings: string[],
  body: SheetRow[],
  guessed: Columns,
  choices: ColumnChoice[],
): [Columns, ReadColumn[]] {
  const filled: string[][] = [];
  for (const { cells } of body)
    for (const [index, cell] of cells.entries()) if (cell.trim()) (filled[index] ??= []).push(cell);
  const found = filled.flatMap((cells, index) => {
    const heading = cleanLine(headings[index] ?? '').slice(0, 100) || `Column ${index + 1}`;
    const isSins = holdsSins(heading, cells);
    const sample = isSins ? '' : withoutSins(cleanLine(cells[0] ?? ''), '…').slice(0, 60);
    return { index, heading, sample, holdsSins: isSins };
  });
  const columns = withChoices(guessed, [
    ...choices,
    ...found.flatMap((column) => (column.holdsSins ? { index: column.index } : [])),
  ]);
  const described = found.map((column) => {
    const field = IMPORT_FIELDS.find((each) => columns[each].includes(column.index)) ?? null;
    const isLater = field !== null && columns[field].find((index) => filled[index]) !== column.index;
    return { ...column, field, isFallback: isLater && !GATHERED_FIELDS.includes(field) };
  });
  return [columns, described];
}

/** What a second row for the same client would share with the first, and how to speak of it. */
function identityOf({ details, statedKind }: Listed): [key: string, what: string] {
  const { code, email, phone, street } = details;
  if (code) return [code.toLowerCase(), `Code ${code}`];
  return [JSON.stringify([nameKey(details), statedKind, email || [phone, street]]), email || 'This name'];
}

function readList(rows: SheetRow[], layout: Layout, choices: ColumnChoice[]): Reading {
  const { headingIndex } = layout;
  const [headings, body] = [rows[headingIndex]?.cells ?? [], rows.slice(headingIndex + 1)];
  if (body.length > importLimits.rows) throw tooManyRows();
  const [columns, described] = settleColumns(headings, body, layout.columns, choices);
  // Sorting a list can carry its headings down among the clients, and then those above must not vanish unremarked.
  const above = rows
    .slice(0, Math.max(headingIndex, 0))
    .filter((row) => row.cells.filter(Boolean).length > 1 && typeof readRow(row, columns) !== 'string');
  const skipped = above.map(({ number }) => ({ row: number, reason: 'Above the row of headings.' }));
  const clients: Listed[] = [];
  const [seen, headingLine] = [new Map<string, number>(), headings.join()];
  for (const row of body) {
    const client = row.cells.join() === headingLine ? 'The headings again.' : readRow(row, columns);
    if (typeof client === 'string') {
      skipped.push({ row: row.number, reason: client });
      continue;
    }
    const [key, what] = identityOf(client);
    if (seen.has(key)) skipped.push({ row: row.number, reason: `${what} is already in row ${seen.get(key)}.` });
    else {
      seen.set(key, row.number);
      clients.push(client);
    }
  }
  return {
    columns: described,
    isUnderstood: namesClients(columns),
    clients,
    households: findHouseholds(clients),
    skipped,
  };
}

/** Goes by content, since a file's name often lies. */
async function sheetsOf(bytes: Buffer): Promise<Sheet[]> {
  if (bytes.length === 0) throw unreadable('The file is empty.');
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') {
    throw unreadable('This is an old Office file (XLS), or has a password. Save it as XLSX or CSV, with no password.');
  }
  return signature === '504b0304' ? xlsxSheets(bytes) : [csvSheet(bytes)];
}

/** Reads one sheet only, because the next may list suppliers, who must not be invited. */
export async function readClients(bytes: Buffer, choices: ColumnChoice[] = []): Promise<Reading> {
  const sheets = await sheetsOf(bytes);
  const likely = ({ name = '' }: Sheet): number => Number(/^(?:all |active |my )?(?:client|customer)/i.test(name));
  let best: { sheet: Sheet; rows: SheetRow[]; layout: Layout } | undefined;
  // The sheet is chosen before staff's choices apply, so that they cannot lead to another.
  for (const sheet of sheets.toSorted((a, b) => likely(b) - likely(a)).slice(0, SHEETS_TRIED)) {
    const rows = await sheet.rows();
    const layout = findLayout(rows);
    if (!layout) continue;
    const isList = layout.score >= 0 && rows.length > layout.headingIndex + 1;
    if (!best || isList) best = { sheet, rows, layout };
    if (isList) break;
  }
  if (!best) throw unreadable(NO_HEADINGS);
  const reading = readList(best.rows, best.layout, choices);
  if (sheets.length > 1)
    reading.note = `Only the sheet "${best.sheet.name}" was read. To import another, save it as a file of its own.`;
  return reading;
}
