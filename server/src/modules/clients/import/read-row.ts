import { type ImportField, importFieldLabels } from '#common/client-import';
import type { ClientKind } from '#common/clients';
import { withoutSins } from '#common/sin';
import { cleanLine } from '#common/text';
import { type NewClient, newClientSchema, tagLine } from '#common/validation/client';
import { isPhone } from '#common/validation/fields';
import { cellText, readAddress, readPhone, valuesIn, withoutLink } from './cells';
import type { Columns } from './headings';
import { NAME_FIELDS } from './layout';
import { guessKind, readKind, settleNames } from './names';
import type { SheetRow } from './sheet';
import { readYearEnd } from './year-end';

/** One client, as a row gives it. */
export interface Listed {
  row: number;
  details: NewClient;
  /** Null where the kind in `details` is only a guess. */
  statedKind: ClientKind | null;
  spouse: string;
  household: string;
  assignee: string;
  warnings: string[];
}

const FOOTER =
  /^(?:(?:grand |sub-?)?totals?(?: ?[:(\d]| (?:for|clients|customers|rows|records)\b|$)|(?:mon|tues|wednes|thurs|fri|satur|sun)day, |(?:accrual|cash) basis\b|(?:generated|exported|printed|prepared) (?:on|by|from|at|\d)|(?:generated|exported|printed|source|notes?):|page \d|[\d,]+ (?:clients|customers|rows|records)$|end of report)/i;
const NO_ADDRESS = /^(?:none|no|no e-?mail|n\.?a\.?|nil|null|unknown|tbd|(?:on )?paper(?: only)?|aucune?)$/i;
// Google Contacts lists its own groups among a person's, each after an asterisk.
const isOwnTag = (tag: string): boolean => !tag.startsWith('* ');

/** A client, or the reason that the row is not one. */
export function readRow({ number, cells }: SheetRow, columns: Columns): Listed | string {
  const warnings: string[] = [];
  const written = (field: ImportField): string[] =>
    columns[field].map((at) => cellText(cells[at] ?? '')).filter(Boolean);
  const all = (field: ImportField): string[] =>
    written(field).flatMap((text) => {
      const kept = withoutSins(text, field === 'notes' ? '[number left out]' : '');
      if (kept !== text) warnings.push(`${importFieldLabels[field]} holds what may be a SIN, which is left out.`);
      return kept.trim() || [];
    });
  const first = (field: ImportField): string =>
    cleanLine((valuesIn(all(field)[0] ?? '')[0] ?? '').replace(/ ?,? ?\n/g, ', '));
  // Address books fill in a missing name with the address.
  const name = (field: ImportField): string =>
    cleanLine(
      all(field)
        .map(withoutLink)
        .find((text) => !/^[^\s@]+@\S+$/.test(text)) ?? '',
    );

  // Outlook's first column may hold an Exchange path and its second the address, but a typing mistake is reported.
  const addresses = written('email')
    .flatMap(valuesIn)
    .filter((text) => !NO_ADDRESS.test(text));
  const typed = addresses.find((text) => /@|mailto:/i.test(text)) ?? addresses[0] ?? '';
  const { email = '', name: beside = '' } = readAddress(typed);
  if (!email && FOOTER.test(cellText(cells.find((cell) => cell.trim()) ?? ''))) return 'A total or a footer.';
  if (typed && !email) return `"${cleanLine(withoutSins(typed, '…')).slice(0, 100)}" is not a valid email address.`;
  if (NAME_FIELDS.flatMap(written).some((text) => text.includes('@') && text.includes('\n'))) {
    return 'A stray quotation mark (") joins this row to the next. Remove it, and import the file again.';
  }

  const notes = all('notes');
  /** What cannot be read goes in the notes, so that the client still arrives and nothing is lost. */
  function understood<Value>(field: ImportField, text: string, value: Value): Value | null {
    if (!text || value) return value || null;
    warnings.push(`${importFieldLabels[field]} "${text.slice(0, 60)}" is not clear, and is kept in the notes.`);
    notes.push(`${importFieldLabels[field]}: ${text}`);
    return null;
  }
  const [kindText, yearEnd] = [first('kind'), first('yearEnd')];
  const statedKind = understood('kind', kindText, readKind(kindText)) ?? null;
  const phones = all('phone').flatMap(valuesIn).map(readPhone).filter(Boolean);
  const account = name('account');
  const given = {
    firstName: name('firstName'),
    lastName: name('lastName'),
    companyName: name('companyName'),
    person: name('person') || (account ? '' : beside),
    account,
  };
  const isBody = statedKind !== null && statedKind !== 'PERSON';
  // Many lists have nowhere but the name's own columns to put a corporation's.
  const whole = account || given.person || `${given.firstName} ${given.lastName}`.trim();
  const names =
    isBody && !given.companyName && !account
      ? { firstName: '', lastName: '', companyName: whole }
      : settleNames({ ...given, companyName: given.companyName || (isBody ? account : '') });
  if (!email && !Object.values(names).some(Boolean)) return 'No name or email address.';

  const { data, error } = newClientSchema.safeParse({
    ...names,
    email,
    kind: statedKind ?? guessKind(names),
    code: first('code').replace(/^(\d+)\.0$/, '$1'),
    phone: understood(
      'phone',
      first('phone'),
      phones.find((phone) => isPhone(phone) && phone.length <= 50),
    ),
    street: [first('street'), first('street2')].filter(Boolean).join(', '),
    city: first('city'),
    province: first('province'),
    postalCode: first('postalCode'),
    yearEnd: understood('yearEnd', yearEnd, readYearEnd(yearEnd)),
    tags: tagLine(all('tags').flatMap(valuesIn).filter(isOwnTag)).replace(/[;|\n]/g, ','),
    notes: notes.join('\n'),
  });
  if (!data) return error.issues.map(({ message }) => message).join(' ');
  const others = { spouse: first('spouse'), household: first('household'), assignee: first('assignee') };
  return { row: number, details: data, statedKind, ...others, warnings: [...new Set(warnings)] };
}
