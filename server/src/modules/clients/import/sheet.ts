import { checkImportSize, importLimits } from '#common/client-import';
import { formatCount } from '#common/text';
import { Refusal, refuseIf } from '../../../platform/refusal';

/** A row with something in it. */
export interface SheetRow {
  /** As a spreadsheet shows it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  name?: string;
  /** Stops at `MAX_ROWS_READ`, which is enough to know that there are too many. */
  rows: () => Promise<SheetRow[]>;
}

/** How far down a title can push the headings. */
export const HEADING_ROWS = 50;
export const MAX_ROWS_READ = HEADING_ROWS + importLimits.rows + 1;
// Outlook writes about 90 columns, and no field that is kept comes near this length.
export const MAX_COLUMNS = 500;
export const MAX_CELL_LENGTH = 1000;

export const unreadable = (message: string): Refusal =>
  new Refusal({ code: 'IMPORT_UNREADABLE', field: 'file', message });

export const tooLarge = (message: string): Refusal => new Refusal({ code: 'IMPORT_TOO_LARGE', field: 'file', message });

export const tooManyRows = (): Refusal =>
  tooLarge(`The file has more than ${formatCount(importLimits.rows)} rows. Split it, and import each part.`);

/** Refuses as soon as the size limit is passed, without reading the rest. */
export async function collect(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of stream) {
    refuseIf(checkImportSize((length += piece.length)));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
