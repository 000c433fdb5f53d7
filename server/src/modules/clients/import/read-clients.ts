import type * as z from 'zod';
import { importLimits } from '#common/client-import';
import { cleanLine } from '#common/text';
import { inviteSchema } from '#common/validation/account';
import { cellText, readAddress, readPhone, withoutLink } from './cells';
import { csvSheet } from './csv-sheet';
import { type Field, findLayout, type Layout } from './layout';
import { settleNames } from './names';
import { type Sheet, type SheetRow, tooManyRows, unreadable } from './sheet';
import { xlsxSheets } from './xlsx-sheets';

type Details = z.output<typeof inviteSchema>;

export interface Reading {
  clients: (Details & { row: number })[];
  skipped: { row: number; reason: string }[];
  /** Which sheet was read, if there are several. */
  note?: string;
}

const NO_HEADINGS =
  'No column of email addresses was found. The list needs a row of headings, such as Email, First name and Last name.';
const NAME_FIELDS: Field[] = ['firstName', 'lastName', 'person', 'account', 'companyName'];
const FOOTER = /^(?:(?:grand |sub-?)?total\b|(?:mon|tues|wednes|thurs|fri|satur|sun)day, |(?:accrual|cash) basis\b)/i;

/** A client, or the reason that the row is not one. */
function readRow({ cells }: SheetRow, columns: Layout['columns']): Details | string {
  const all = (field: Field): string[] => columns[field].map((at) => cellText(cells[at] ?? '')).filter(Boolean);
  // Address books fill in a missing name with the address.
  const names = (field: Field): string[] =>
    all(field)
      .map(withoutLink)
      .filter((text) => !/^[^\s@]+@\S+$/.test(text));
  const first = (field: Field): string => cleanLine(names(field)[0] ?? '');

  // Outlook's first column may hold an Exchange path and its second the address, but a typing mistake is reported.
  const written = all('email').find((text) => /@|mailto:/i.test(text)) ?? all('email')[0];
  if (!written) {
    return FOOTER.test(cellText(cells.find((cell) => cell.trim()) ?? ''))
      ? 'A total or a footer.'
      : 'No email address.';
  }
  const { email, name = '' } = readAddress(written);
  if (!email) return `"${cleanLine(written).slice(0, 100)}" is not a valid email address.`;
  if (NAME_FIELDS.flatMap(all).some((text) => text.includes('@') && text.includes('\n'))) {
    return 'A stray quotation mark (") joins this row to the next. Remove it, and import the file again.';
  }

  const { firstName, lastName, companyName } = settleNames({
    firstName: first('firstName'),
    lastName: first('lastName'),
    companyName: first('companyName'),
    person: first('person') || (first('account') ? '' : name),
    account: first('account'),
  });
  const phone = all('phone').map(readPhone).find(Boolean);
  const { data, error } = inviteSchema.safeParse({ email, firstName, lastName, companyName, phone });
  if (!data) return error.issues.map(({ message }) => message).join(' ');
  return {
    email,
    firstName: data.firstName,
    lastName: data.lastName,
    companyName: data.companyName,
    phone: data.phone,
  };
}

function readList(rows: SheetRow[], { headingIndex, columns }: Layout): Reading {
  const body = rows.slice(headingIndex + 1);
  if (body.length > importLimits.rows) throw tooManyRows();
  const headings = rows[headingIndex]?.cells.join();
  // Sorting a list can carry its headings down among the clients, and then those above must not vanish unremarked.
  const above = rows
    .slice(0, Math.max(headingIndex, 0))
    .filter((row) => row.cells.filter(Boolean).length > 1 && typeof readRow(row, columns) !== 'string');
  const skipped = above.map(({ number }) => ({ row: number, reason: 'Above the row of headings.' }));
  const reading: Reading = { clients: [], skipped };
  const seen = new Map<string, number>();
  for (const row of body) {
    const skip = (reason: string): void => void reading.skipped.push({ row: row.number, reason });
    const client = row.cells.join() === headings ? 'The headings again.' : readRow(row, columns);
    if (typeof client === 'string') skip(client);
    else if (seen.has(client.email)) skip(`${client.email} is already in row ${seen.get(client.email)}.`);
    else {
      seen.set(client.email, row.number);
      reading.clients.push({ ...client, row: row.number });
    }
  }
  return reading;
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
export async function readClients(bytes: Buffer): Promise<Reading> {
  const sheets = await sheetsOf(bytes);
  const likely = ({ name = '' }: Sheet): number => Number(/^(?:all |active |my )?(?:client|customer)/i.test(name));
  let empty: Reading | undefined;
  for (const sheet of sheets.toSorted((a, b) => likely(b) - likely(a))) {
    const rows = await sheet.rows();
    const layout = findLayout(rows);
    if (!layout) continue;
    const reading = readList(rows, layout);
    if (sheets.length > 1)
      reading.note = `Only the sheet "${sheet.name}" was read. To import another, save it as a file of its own.`;
    if (reading.clients.length > 0) return reading;
    empty ??= reading;
  }
  if (!empty) throw unreadable(NO_HEADINGS);
  return empty;
}
