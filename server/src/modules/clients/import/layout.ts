import { foldForSearch } from '#common/text';
import { readAddress } from './cells';
import { HEADING_ROWS, type SheetRow } from './sheet';

const WHOSE = '(?:primary|main|default)?(?:contact|client|customer)?s?';

/**
 * Each field's headings, best first, without case, accents, spaces or punctuation. `person` is a whole name, and
 * `account` is what QuickBooks and Xero file a customer under, which may be a person or a business.
 */
const HEADINGS = {
  email: [
    `${WHOSE}(?:email1?(?:address(?:es)?|addr|id|value|s)?1?|mail)`,
    '(?:adresse(?:de)?)?(?:courriel|email|courrierelectronique)(?:principale?)?|adresse(?:mail|electronique|demessagerie)',
    '(?:work|business|company|billing|home|personal)email(?:address)?',
    'email[23](?:address|value)?|emailaddress[23]|(?:alt|alternate|other|secondary)email(?:address)?|adressedemessagerie[23]',
    'emaildisplayname',
  ],
  firstName: [`${WHOSE}(?:first|(?:first|given|f|fore)names?)`, 'prenom'],
  lastName: [`${WHOSE}(?:last|(?:last|family|l|sur)name)`, 'nomdefamille'],
  person: [
    '(?:contact)?fullname|firstandlastname|(?:primary|main)contact(?:name)?|contactperson|nomcomplet|personneressource',
  ],
  account: [
    '(?:client|customer)(?:full|display)?(?:name)?|nomduclient',
    'name|nom|displayname(?:as)?',
    'contact(?:name)?|nomducontact',
  ],
  companyName: [
    '(?:client|customer)?(?:company|business|organi[sz]ation1?|corporation|firm)(?:name)?|org',
    '(?:nomdel|nomdela)?(?:entreprise|societe|compagnie)|raisonsociale',
    'legalname',
  ],
  phone: [
    `${WHOSE}(?:phone1?|telephone|tel|ph)(?:numbers?|num|no|value)?|contact(?:number|no)|(?:numero|no)(?:de)?telephone`,
    '(?:business|work|office|daytime)(?:phone|telephone)(?:number)?|telephone(?:bureau|professionnel)',
    '(?:mobile|cell|cellular)(?:phone)?(?:number|no)?|(?:telephone|tel)?(?:cellulaire|mobile|portable)',
    '(?:home|company|companymain|other|alt)phone(?:number)?|telephonedomicile',
  ],
};

export type Field = keyof typeof HEADINGS;

export interface Layout {
  /** Where the headings are in the list of rows, or -1 for a bare list of addresses. */
  headingIndex: number;
  /** For each field, the columns that may hold it, best first. */
  columns: Record<Field, number[]>;
  /** How many fields have a heading. Email counts for a little more, so that its row wins a tie with a title. */
  score: number;
}

const PATTERNS = Object.entries(HEADINGS).map(
  ([field, sources]) => [field, sources.map((source) => new RegExp(`^(?:${source})$`))] as const,
);

const simplify = (heading: string): string =>
  foldForSearch(heading.slice(0, 100))
    .replace(/\((?:required|optional|obligatoire|facultatif)\)/, '')
    .replace(/[^a-z0-9]/g, '');

function columnsOf(cells: string[]): Layout['columns'] {
  // Tried again without a closing remark, as in "Name (Last, First)".
  const forms = cells.map((cell) => [simplify(cell), simplify(cell.replace(/\([^()]*\)\s*$/, ''))]);
  const matching = (pattern: RegExp): number[] =>
    forms.flatMap((both, column) => (both.some((form) => pattern.test(form)) ? [column] : []));
  const columns = Object.fromEntries(
    PATTERNS.map(([field, patterns]) => [field, patterns.flatMap(matching)]),
  ) as Layout['columns'];

  // Xero's ContactName is the customer. Beside a column of customers, though, it is the person to ask for.
  const [contact] = matching(/^(?:contact(?:name)?|nomducontact)$/);
  if (contact !== undefined && columns.account.length > 1) {
    columns.account = columns.account.filter((column) => column !== contact);
    columns.person.push(contact);
  }
  // Beside "Prénom", "Nom" is the family name.
  if (columns.firstName.length > 0 && columns.lastName.length === 0) {
    columns.lastName = matching(/^nom$/);
    columns.account = columns.account.filter((column) => !columns.lastName.includes(column));
  }
  return columns;
}

const holdsAddress = (cell: string | undefined): boolean => Boolean(cell?.includes('@') && readAddress(cell).email);

/** Under a heading that is not known, the one column that is mostly addresses. With two, it would be a guess. */
function addressColumn(rows: SheetRow[]): number[] {
  const candidates = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (holdsAddress(cell) ? [at] : []))),
  );
  const found = [...candidates].filter(
    (at) => rows.filter(({ cells }) => holdsAddress(cells[at])).length >= rows.length / 2,
  );
  return found.length === 1 ? found : [];
}

/** Finds the row of headings under any title, and what each column holds. Null if no column holds addresses. */
export function findLayout(rows: SheetRow[]): Layout | null {
  const top = rows.slice(0, HEADING_ROWS);
  const candidates = top.flatMap(({ cells }, headingIndex) => {
    if (cells.some(holdsAddress)) return [];
    const columns = columnsOf(cells);
    const score = Object.values(columns).filter((found) => found.length > 0).length;
    if (columns.email.length > 0) return [{ headingIndex, columns, score: score + 0.5 }];
    if (score > 0) columns.email = addressColumn(top.slice(headingIndex + 1));
    return columns.email.length > 0 ? [{ headingIndex, columns, score }] : [];
  });
  const [best] = candidates.toSorted((a, b) => b.score - a.score);
  if (best) return best;
  // With more than one column and no headings, nothing says which is the first name and which the last.
  const email = top.every(({ cells }) => cells.filter((cell) => cell.trim()).length === 1) ? addressColumn(top) : [];
  const bare = email.length > 0 && top.every(({ cells }) => !/[;|\t]/.test(cells.join('')));
  return bare ? { headingIndex: -1, columns: { ...columnsOf([]), email }, score: 0 } : null;
}
