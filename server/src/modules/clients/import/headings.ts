import type { ImportField } from '#common/client-import';
import { foldForSearch } from '#common/text';

/** For each field, the columns that may hold it, best first. */
export type Columns = Record<ImportField, number[]>;

const WHOSE = '(?:primary|main|default)?(?:contact|client|customer)?s?';
// A whole address is taken from one place, so its parts are listed in the same order.
const partOfAddress = (part: string): string[] =>
  ['(?:mailing|postal|billing|po|address1)?', 'home', 'business'].map((place) => `${WHOSE}${place}(?:${part})`);

/**
 * Each field's headings, best first, without case, accents, spaces or punctuation. `person` is a whole name, and
 * `account` is what QuickBooks and Xero file a customer under, which may be a person or a business.
 */
const HEADINGS: Record<ImportField, string[]> = {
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
  // A bare "No." counts the rows, and would name another client once the list was sorted.
  code: [
    '(?:client|customer|file)(?:code|id|no|num|number|ref|reference)|code(?:du)?client|(?:no|numero)(?:de|du)?(?:client|dossier)',
    'code|id|account(?:number|no|code)',
  ],
  kind: ['(?:client|customer|entity|taxpayer|return)?(?:type|kind)|entity|typede(?:client|declaration|entite)'],
  street: partOfAddress('(?:street)?address(?:line)?1?|street1?|adresse(?:postale)?1?|rue'),
  street2: partOfAddress('(?:address(?:line)?|street|adresse)2'),
  city: partOfAddress('city|town|citytown|ville'),
  province: partOfAddress('prov(?:ince)?|state|region|provincestate|stateprovince|provinceterritory'),
  postalCode: partOfAddress('postal(?:code)?|postcode|zip(?:code)?|postalzip(?:code)?|zippostal(?:code)?|codepostal'),
  yearEnd: ['(?:fiscal|financial|tax)?yearend(?:date|month)?|f?ye|fin(?:de|d)(?:l)?exercice'],
  spouse: ['spouses?(?:name|fullname|firstname|code)?|spousepartner|conjointe?|nomduconjoint'],
  household: ['(?:household|family|familygroup|clientgroup)(?:id|code)?|householdname|menage|famille'],
  assignee: ['assignee|assignedto|preparer|accountant|staff|responsable'],
  tags: ['tags?|labels?|categor(?:y|ies)|groups?|groupmembership|etiquettes?'],
  notes: ['notes?|comments?|remarks|memo|commentaires?|remarques?'],
};

const PATTERNS = Object.entries(HEADINGS).map(
  ([field, sources]) => [field, sources.map((source) => new RegExp(`^(?:${source})$`))] as const,
);

export const simplify = (heading: string): string =>
  foldForSearch(heading.slice(0, 100))
    .replace(/\((?:required|optional|obligatoire|facultatif)\)/, '')
    .replace('#', 'no')
    .replace(/[^a-z0-9]/g, '');

export function columnsOf(cells: string[]): Columns {
  // Tried again without a closing remark, as in "Name (Last, First)".
  const forms = cells.flatMap((cell, column) =>
    cell ? { column, both: [simplify(cell), simplify(cell.replace(/\([^()]*\)\s*$/, ''))] } : [],
  );
  const matching = (pattern: RegExp): number[] =>
    forms.filter(({ both }) => both.some((form) => pattern.test(form))).map(({ column }) => column);
  const columns = Object.fromEntries(
    PATTERNS.map(([field, patterns]) => [field, patterns.flatMap(matching)]),
  ) as Columns;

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
