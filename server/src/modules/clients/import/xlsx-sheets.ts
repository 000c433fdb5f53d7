import { importLimits } from '#common/client-import';
import type { Refusal } from '../../../platform/refusal';
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS_READ, type Sheet, type SheetRow, tooLarge, unreadable } from './sheet';
import { relationshipId, XlsxPackage } from './xlsx-package';

// A few bytes can name a long string, or a whole sheet, once more. So what is read is counted, as well as what is unpacked.
const MAX_CHARACTERS = 2 * importLimits.bytes;
const MAX_STRINGS = 1_000_000;
const MAX_SHEETS = 1000;
const LAST_ROW = 1_048_576;

interface Allowance {
  characters: number;
}

const tooMuchText = (): Refusal => tooLarge('This workbook holds too much text. Save the list of clients as CSV.');

/** Gathers a string from its runs of rich text, leaving out the pronunciation guides in `rPh`. */
class Runs {
  private value = '';
  private inText = false;
  private inGuide = false;

  mark(name: string, opening: boolean): void {
    if (name === 'rPh') this.inGuide = opening;
    if (name === 't' || name === 'v') this.inText = opening;
  }

  add(text: string): void {
    if (this.inText && !this.inGuide) this.value = (this.value + text).slice(0, MAX_CELL_LENGTH);
  }

  take(): string {
    const { value } = this;
    this.value = '';
    // Excel writes a control character as _x000D_.
    return value.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  }
}

async function readSharedStrings(book: XlsxPackage, path: string): Promise<string[]> {
  const strings: string[] = [];
  const runs = new Runs();
  await book.visit(path, {
    open: (name) => runs.mark(name, true),
    text: (text) => runs.add(text),
    close: (name) => (name === 'si' ? strings.push(runs.take()) : runs.mark(name, false)),
    done: () => strings.length > MAX_STRINGS,
  });
  if (strings.length > MAX_STRINGS) throw tooMuchText();
  return strings;
}

/** "C7" is column 2 of row 7. */
function locate(reference: string): { column: number; row: number } {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)/.exec(reference) ?? [];
  return {
    column: Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    row: Number(row),
  };
}

function rowAfter(last: number, stated: string | undefined): number {
  const row = Number(stated);
  return Number.isInteger(row) && row > 0 && row <= LAST_ROW ? row : last + 1;
}

/** A formula's cell holds its last result, which is what the person saw. */
function shown(type: string, value: string, strings: string[]): string {
  if (value === '' || type === 'e') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  // A phone number typed without punctuation may be stored as 3.065550101E9.
  return type === 'n' && Number.isFinite(Number(value)) ? String(Number(value)) : value;
}

/** A link counts only where the cell shows no address, because editing the text leaves the old link behind. */
function withLink(text = '', link = ''): string {
  const counts = /^mailto:/i.test(link) && !/@|<mailto:/i.test(text);
  return counts ? `${text} <${link.slice(0, MAX_CELL_LENGTH)}>` : text;
}

async function readRows(book: XlsxPackage, path: string, strings: string[], left: Allowance): Promise<SheetRow[]> {
  const links = await book.relationshipsOf(path);
  const rows = new Map<number, string[]>();
  const runs = new Runs();
  let [row, column, type, formula, inFormula] = [0, -1, 'n', '', false];
  let cells: string[] = [];
  function put(into: string[], at: number, text: string): void {
    if (!text.trim() || at < 0 || at >= MAX_COLUMNS) return;
    if ((left.characters -= text.length) < 0) throw tooMuchText();
    into[at] = text;
  }
  await book.visit(path, {
    open(name, attributes) {
      runs.mark(name, true);
      inFormula = name === 'f';
      // Positions are optional, and then count up from the last.
      if (name === 'row') [row, column, cells] = [rowAfter(row, attributes.r), -1, []];
      if (name === 'c') [column, type] = [attributes.r ? locate(attributes.r).column : column + 1, attributes.t ?? 'n'];
      if (name !== 'hyperlink') return;
      const at = locate(attributes.ref ?? '');
      const linked = rows.get(at.row);
      if (linked) put(linked, at.column, withLink(linked[at.column], links.get(relationshipId(attributes))?.target));
    },
    text: (text) => (inFormula ? (formula = text) : runs.add(text)),
    close(name) {
      runs.mark(name, false);
      inFormula = false;
      if (name === 'row' && cells.length > 0) rows.set(row, cells);
      if (name !== 'c') return;
      const link = /^HYPERLINK\("([^"]+@[^"]+)"/i.exec(formula.slice(0, MAX_CELL_LENGTH))?.[1];
      put(cells, column, withLink(shown(type, runs.take(), strings), link));
      formula = '';
    },
    done: () => rows.size >= MAX_ROWS_READ,
  });
  return [...rows].map(([number, sparse]) => ({ number, cells: Array.from(sparse, (cell) => cell ?? '') }));
}

/** The sheets that are not hidden, in the order of their tabs. */
export async function xlsxSheets(bytes: Buffer): Promise<Sheet[]> {
  const book = await XlsxPackage.open(bytes);
  const main = [...(await book.relationshipsOf('')).values()].find(({ type }) => type === 'officeDocument');
  const path = main?.target.endsWith('.xml') ? main.target : 'xl/workbook.xml';
  const parts = await book.relationshipsOf(path);
  const shared = [...parts.values()].find(({ type }) => type === 'sharedStrings');
  const strings = shared ? await readSharedStrings(book, shared.target) : [];
  const sheets: Sheet[] = [];
  const left = { characters: MAX_CHARACTERS };
  await book.visit(path, {
    open(name, attributes) {
      const part = name === 'sheet' && parts.get(relationshipId(attributes));
      if (!part || (attributes.state ?? 'visible') !== 'visible') return;
      sheets.push({ name: attributes.name?.slice(0, 100), rows: () => readRows(book, part.target, strings, left) });
    },
    done: () => sheets.length > MAX_SHEETS,
  });
  if (sheets.length === 0) throw unreadable('This is not an Excel workbook. Save the list as XLSX or CSV.');
  return sheets;
}
