import type { FileCategory } from '#common/files/categories';
import type { Slip, SlipKind } from '#common/files/slips';
import { foldForSearch } from '#common/text';
import { locate, squash } from '#common/phrases';

interface Line {
  label: string;
  hint: string | null;
}

/** How checklists ask for each kind, besides by its code. */
const ASKED_AS: Partial<Record<SlipKind, RegExp>> = {
  T4: /\bemployment (?:slip|income)/,
  'T4A(P)': /\bcpp\b|canada pension/,
  'T4A(OAS)': /\boas\b|old age security/,
  T4E: /employment insurance|\bei (?:benefit|slip)/,
  T4FHSA: /\bfhsa\b/,
  T4RIF: /\brrif\b/,
  T2202: /\btuition\b/,
  'RRSP receipt': /\b(?:rr?sp|reer)s?\b(?! (?:income|withdraw|room|limit))/,
  'Notice of assessment': /notices? of (?:re)?assessment|\bnoa\b/,
  'Donation receipt': /\bdonations?\b|\bcharit/,
};

const CODE = /\bt\d[\da-z]*(?: ?\((?:p|oas)\))?/g;

const bare = (code: string): string => code.toLowerCase().replace(/[ ()]/g, '');

function asksFor(kind: SlipKind, text: string): boolean {
  const folded = foldForSearch(text);
  const codes = (folded.match(CODE) ?? []).map(bare);
  // A summary is the employer's return, and no slip.
  if (/\bt\d\w* summary/.test(folded) && codes.length === 1) return false;
  return (
    codes.some((code) => code === bare(kind) || code === `${bare(kind)}s`) || Boolean(ASKED_AS[kind]?.test(folded))
  );
}

const coreOf = (name: string): string =>
  squash(foldForSearch(name).replace(/\b(?:the|ltd|ltee|limited|inc|corp|corporation|co)\b/g, ''));

function isOneIssuer(a: string, b: string): boolean {
  const [shorter = '', longer = ''] = [coreOf(a), coreOf(b)].sort((x, y) => x.length - y.length);
  return shorter.length > 2 && Boolean(locate(shorter, longer));
}

/** How well a slip answers an item, or 0 if it does not. One that names an issuer, as in "T4 from …", takes only theirs. */
export function fitOf({ kind, issuer }: Slip, { label, hint }: Line): number {
  const from = /\bfrom (?!(?:each|every|all|any|your|the year|last)\b)(\p{Lu}.*|\d+ .*)/u.exec(label)?.[1];
  if (!asksFor(kind, from ? label.slice(0, -from.length) : label)) return hint && !from && asksFor(kind, hint) ? 1 : 0;
  if (!from) return 2;
  return issuer && isOneIssuer(from, issuer) ? 3 : 0;
}

interface Dated {
  title: string;
  dueOn: string;
  /** It must be loaded. */
  taxReturn?: { taxYear: number; periodStart: string } | null;
}

/** The years that a checklist may be for, the likeliest first. Unless its return or title says, late in a year it could be either. */
export function yearsOf({ title, dueOn, taxReturn }: Dated): [number, ...number[]] {
  // A fiscal year takes in the slips of two calendar years.
  if (taxReturn) return [taxReturn.taxYear, Number(taxReturn.periodStart.slice(0, 4))];
  const [year = 0, month = 0] = dueOn.split('-').map(Number);
  const named = Number(/(?<!\d)20\d\d(?!\d)/.exec(title)?.[0]);
  // "Tax season 2027", due that spring, is for the year before.
  if (named) return named === year && month <= 6 ? [year, year - 1] : [named];
  return month <= 6 ? [year - 1] : month <= 9 ? [year - 1, year] : [year, year - 1];
}

/** The years that an item wants a slip for: its checklist's, unless it names its own. */
export function yearsWanted({ label }: Line, { kind }: Slip, ofChecklist: number[]): number[] {
  const named = (label.match(/(?<!\d)20\d\d(?!\d)/g) ?? []).map(Number);
  if (named.length === 0) return ofChecklist;
  // "RRSP receipts to March 2027" names a date, and "2025 notice of assessment" the year before the return's.
  if (kind === 'RRSP receipt') return [...ofChecklist, ...named];
  return kind === 'Notice of assessment' ? named.map((year) => year + 1) : named;
}

const CATEGORIES: [RegExp, FileCategory][] = [
  [/\bt\d|slip|notice|rrsp|donation|tuition|instalment|\bcra\b|\b[gp]st\b/, 'TAX_DOCUMENTS'],
  [/invoice|receivable|payable|sales/, 'INVOICES'],
  [/receipt|expense/, 'RECEIPTS'],
  [/statement|ledger|balance|reconcil/, 'FINANCIAL_STATEMENTS'],
  [/lease|contract|agreement/, 'CONTRACTS'],
];

/** The category of a file that is sent for an item. */
export const categoryFor = ({ label }: Line): FileCategory =>
  CATEGORIES.find(([words]) => words.test(foldForSearch(label)))?.[1] ?? 'TAX_DOCUMENTS';
