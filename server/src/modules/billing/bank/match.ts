import { spread } from '#common/invoices/ledger';
import { sum } from '#common/invoices/lines';
import { foldForSearch } from '#common/text';

export interface Candidate {
  id: string;
  number: string;
  balance: number;
  issuedOn: string;
  /** The same for all the invoices that one payment may cover. */
  household: string;
  /** Whatever its payer may be called. */
  names: string[];
}

/** A client, whether or not they owe anything. */
export interface Payer {
  id: string;
  names: string[];
}

export interface Match {
  invoices: Candidate[];
  /** Set in place of invoices, for a client who is named and has none open. */
  payer?: Payer;
  shares: { invoiceId: string; amount: number }[];
  /** What agreed, of "number", "name" and "amount". */
  by: string[];
  /** Two things agree, and nothing else fits as well. */
  sure: boolean;
}

interface Deposit {
  day: string;
  amount: number;
  description: string;
}

const NO_PART_OF_A_NAME = new Set(['and', 'co', 'corp', 'corporation', 'inc', 'limited', 'ltd', 'ltee', 'the']);

/** Letters and digits are split apart, and zeros dropped, since people write INV-0012 as inv12 and INV 0012. */
const wordsOf = (text: string): string[] =>
  (
    foldForSearch(text)
      .replaceAll("'", '')
      .match(/\p{L}+|\d+/gu) ?? []
  ).map((word) => word.replace(/^0+(?=\d)/, ''));

interface Prepared extends Candidate {
  numberPattern: string;
  nameWords: string[][];
}

const nameWordsOf = (names: string[]): string[][] =>
  names.map((name) => wordsOf(name).filter((word) => !NO_PART_OF_A_NAME.has(word))).filter((words) => words.length > 0);

const prepare = (invoice: Candidate): Prepared => ({
  ...invoice,
  numberPattern: ` ${wordsOf(invoice.number).join(' ')} `,
  nameWords: nameWordsOf(invoice.names),
});

const BANK_WORDS = new Set(
  'e etransfer etfr transfer tfr trf interac autodeposit deposit dep from payment received credit inv invoice virement de'.split(
    ' ',
  ),
);

/** "Smith Co." is one word of a name, and so is not meant by "Ann Smith". */
function standsAlone(word: string, words: string[]): boolean {
  const isNoName = (other = ''): boolean =>
    !/^\p{L}/u.test(other) || BANK_WORDS.has(other) || NO_PART_OF_A_NAME.has(other);
  return words.some((each, at) => each === word && isNoName(words[at - 1]) && isNoName(words[at + 1]));
}

/** Banks cut names short, so the last word may stop early. */
function isNamed(words: string[], { nameWords }: Pick<Prepared, 'nameWords'>): boolean {
  const last = words.at(-1) ?? '';
  return nameWords.some((name) =>
    name.every((part) =>
      name.length > 1 ? words.includes(part) || (last.length > 2 && part.startsWith(last)) : standsAlone(part, words),
    ),
  );
}

type PayersIn = (words: string[]) => Payer[];

/** Looks up by word, since a year's deposits against every client would stall the server. */
function indexOf(payers: Payer[]): PayersIn {
  const byWord = new Map<string, { payer: Payer; nameWords: string[][] }[]>();
  for (const payer of payers) {
    const entry = { payer, nameWords: nameWordsOf(payer.names) };
    for (const word of new Set(entry.nameWords.flat())) {
      if (!byWord.get(word)?.push(entry)) byWord.set(word, [entry]);
    }
  }
  return (words) =>
    [...new Set(words.flatMap((word) => byWord.get(word) ?? []))]
      .filter((entry) => isNamed(words, entry))
      .map(({ payer }) => payer);
}

function matchOne({ day, amount, description }: Deposit, all: Prepared[], payersIn?: PayersIn): Match | null {
  const words = wordsOf(description);
  const text = ` ${words.join(' ')} `;
  const open = all.filter(({ balance, issuedOn }) => balance > 0 && issuedOn <= day);
  const found = (invoices: Prepared[], by: string[], sure: boolean): Match => ({
    invoices,
    shares: spread(amount, invoices),
    by,
    sure,
  });
  const owing = (invoices: Prepared[]): number => sum(invoices.map(({ balance }) => balance));
  const isOnePayer = (invoices: Prepared[]): boolean => new Set(invoices.map(({ household }) => household)).size === 1;

  const numbered = open.filter(({ numberPattern }) => numberPattern.length > 4 && text.includes(numberPattern));
  if (isOnePayer(numbered)) {
    const also = [
      ...(numbered.some((each) => isNamed(words, each)) ? ['name'] : []),
      ...(owing(numbered) === amount ? ['amount'] : []),
    ];
    return found(numbered, ['number', ...also], also.length > 0 && amount <= owing(numbered));
  }
  const named = open.filter((each) => isNamed(words, each));
  const exact = named.filter(({ balance }) => balance === amount);
  if (isOnePayer(exact)) return found(exact.slice(0, 1), ['name', 'amount'], true);
  if (isOnePayer(named)) {
    const household = open.filter((each) => each.household === named[0]?.household);
    const runs = [named, household].flatMap((list) => list.map((_each, at) => list.slice(0, at + 1)));
    const whole = [...runs, ...household.map((each) => [each])].find((run) => owing(run) === amount);
    return whole ? found(whole, ['name', 'amount'], true) : found(named, ['name'], false);
  }
  if (named.length > 0) return null;
  // Money from a client who owes nothing is not put to someone else's invoice for the same amount.
  const [payer, namesake] = payersIn?.(words) ?? [];
  if (payer) return namesake ? null : { ...found([], ['name'], false), payer };
  const equal = open.filter(({ balance }) => balance === amount);
  return isOnePayer(equal) ? found(equal.slice(0, 1), ['amount'], false) : null;
}

/** Each deposit's likeliest invoices, which come oldest first. The strongest matches choose first, so that a guess cannot take their invoice. */
export function matchAll(deposits: Deposit[], candidates: Candidate[], payers: Payer[] = []): (Match | null)[] {
  const [open, payersIn] = [candidates.map(prepare), indexOf(payers)];
  const matches: (Match | null)[] = deposits.map(() => null);
  const rounds: ((match: Match) => boolean)[] = [
    ({ sure, by }) => sure && by.includes('number'),
    ({ sure }) => sure,
    () => true,
  ];
  for (const accepts of rounds) {
    for (const [at, deposit] of deposits.entries()) {
      const match = matches[at] ? null : matchOne(deposit, open, accepts === rounds.at(-1) ? payersIn : undefined);
      if (!match || !accepts(match)) continue;
      matches[at] = match;
      for (const invoice of match.invoices)
        invoice.balance -= match.shares.find(({ invoiceId }) => invoiceId === invoice.id)?.amount ?? 0;
    }
  }
  return matches;
}
