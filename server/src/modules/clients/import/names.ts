import type { ClientKind } from '#common/clients';
import { foldForSearch, searchWords } from '#common/text';

export interface Names {
  firstName: string;
  lastName: string;
  companyName: string;
}

const BUSINESS =
  /\d|(?:^|[\s,])(?:inc|incorporated|ltd|lt[eé]e|limited|limit[eé]e|llc|llp|ulc|corp|corporation|company|co(?=\.)|& co|& sons|co-?op|holdings|enterprises|ventures|farms?|ranch|services|consulting|construction|contracting|trucking|group|partners|partnership|associates|association|society|foundation|clinic|caf[eé]|bakery|studio|estate of)(?![\p{L}'’-])/iu;
const HONORIFIC = /^(?:mr|mrs|ms|miss|mx|dr|dre|rev|prof|mme|mlle)\.? (?:(?:&|and) mrs?\.? )?(?=\S)/i;
const SUFFIX = /,? (?:jr|sr|ii|iii|iv|cpa|md|phd|kc|qc)\.?$/i;
const PARTICLE = /^(?:van|von|de|del|della|der|den|des|di|da|dos|du|la|le|st\.?|ste\.?|ter|ten|al|el|bin)$/i;

/** "Last, First" or "First Middle Last", with "van der" and "Jr." kept on the last name. */
function splitName(whole: string): Omit<Names, 'companyName'> {
  const suffix = SUFFIX.exec(whole)?.[0] ?? '';
  const name = whole.slice(0, whole.length - suffix.length);
  const ending = suffix.replace(',', '');
  const comma = name.indexOf(',');
  if (comma >= 0) {
    const firstName = name.slice(comma + 1).trim();
    return { firstName: firstName.replace(HONORIFIC, ''), lastName: name.slice(0, comma).trim() + ending };
  }
  const words = name.replace(HONORIFIC, '').split(' ');
  if (words.length === 1 && !HONORIFIC.test(name)) return { firstName: whole, lastName: '' };
  let start = words.length - 1;
  while (start > 1 && PARTICLE.test(words[start - 1] ?? '')) start--;
  return { firstName: words.slice(0, start).join(' '), lastName: words.slice(start).join(' ') + ending };
}

export function sharesAWord(one: string, other: string): boolean {
  const words = searchWords(one.replaceAll(',', ' '));
  return searchWords(other).some((word) => words.includes(word));
}

/** Settles who the person is and what the business is called, from whichever of these a row has. */
export function settleNames(given: Names & { person: string; account: string }): Names {
  const { firstName, lastName, person, account, companyName } = given;
  const isBusiness = (name: string): boolean => name === companyName || BUSINESS.test(name);
  const whole = [person, account].find((name) => name && !isBusiness(name));
  const split = whole ? splitName(whole) : { firstName: '', lastName: '' };
  // A lone "First name" beside "Name" leaves the last name to be found in the latter.
  const rest = whole && sharesAWord(whole, firstName) ? split.lastName : '';
  const names = firstName || lastName ? { firstName, lastName: lastName || rest } : split;
  const filedUnder = account && !sharesAWord(account, `${names.firstName} ${names.lastName}`) ? account : '';
  return {
    ...names,
    companyName: companyName || [account, person].find((name) => name && isBusiness(name)) || filedUnder,
  };
}

const KINDS: [ClientKind, RegExp][] = [
  ['TRUST', /\b(?:trust|estate|t3|fiducie|succession)\b/],
  ['PARTNERSHIP', /\b(?:partnership|llp|t5013|senc|societe de personnes)\b/],
  [
    'PERSON',
    /\b(?:person|personal|individual|indiv|ind|t1|sole prop\w*|proprietor\w*|self-employed|particulier)\b|^i$/,
  ],
  [
    'CORPORATION',
    /\b(?:corp|corporation|corporate|company|business|inc|ltd|ccpc|t2|societe|compagnie|entreprise)\b|^c$/,
  ],
];

/** What a cell such as "T2" or "Individual" means. */
export const readKind = (cell: string): ClientKind | undefined =>
  KINDS.find(([, words]) => words.test(foldForSearch(cell)))?.[0];

/** For a list that does not say. A row that names a person is that person, whatever their company. */
export function guessKind({ firstName, lastName, companyName }: Record<keyof Names, string | null>): ClientKind {
  if (firstName || lastName || !companyName) return 'PERSON';
  if (/\b(?:inc|ltd|corp)\b/i.test(companyName)) return 'CORPORATION';
  if (/\b(?:trust|estate of)\b/i.test(companyName)) return 'TRUST';
  return /\b(?:partnership|llp)\b/i.test(companyName) ? 'PARTNERSHIP' : 'CORPORATION';
}
