import { foldForSearch } from '#common/text';
import { centsIn, isDate, Unreadable } from './cells';

/** Where a file keeps what is needed. Money is one signed column, or one for each way. */
export interface Layout {
  date: number;
  amount: number;
  /** Withdrawals, when `amount` holds only deposits. */
  out?: number;
  words: number[];
}

const DEPOSITS = /deposit|credit|depot|(?:funds|money|paid) ?in\b/;
const WITHDRAWALS = /withdraw|debit|retrait|(?:funds|money|paid) ?out\b/;
const FIGURE = /^[^\p{L}]*\d[.,]\d[^\p{L}]*(?:e\+\d+|[cd]r)?$|^[-(]\$?\d+\)?$/iu;
const AMOUNT = /amount|montant|^cad\b/;
const WORDS = /descri|name|\bnom\b|memo|payee|payer|detail|message|reference|libelle|^transaction$/;

/** Null unless the row names a date and money. */
export function layoutByHeadings(row: string[]): Layout | null {
  const headings = row.map(foldForSearch);
  const find = (wanted: RegExp, not: RegExp): number =>
    headings.findIndex((heading) => wanted.test(heading) && !not.test(heading));
  const date = find(/date/, /\d/);
  const [deposits, out] = [find(DEPOSITS, /date|type|card|debit/), find(WITHDRAWALS, /date|type|card|credit/)];
  const amount = deposits >= 0 ? deposits : find(AMOUNT, /balance|usd|withdraw|debit/);
  if (date < 0 || amount < 0) return null;
  const words = headings.flatMap((heading, at) => (WORDS.test(heading) && !/account|date/.test(heading) ? at : []));
  return { date, amount, words, ...(deposits >= 0 && out >= 0 && { out }) };
}

/** How many steps of a running balance these movements explain, with the oldest row first or last. */
function stepsExplained(moves: number[], balances: number[]): number {
  const steps = balances.slice(1).map((balance, at) => balance - Number(balances[at]));
  return Math.max(
    steps.filter((step, at) => step === moves[at + 1]).length,
    steps.filter((step, at) => -step === moves[at]).length,
  );
}

/** For a file with no headings. Of two money columns, banks put withdrawals first, and a running balance can overrule that. */
export function layoutByContent(rows: string[][]): Layout {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_none, at) => rows.map((row) => row[at] ?? ''));
  const places = [...columns.keys()];
  const cells = (at: number): string[] => columns[at] ?? [];
  const cents = (at: number): number[] => cells(at).map((cell) => centsIn(cell) ?? 0);
  const isMoney = (at: number): boolean =>
    at < width && cells(at).every((cell) => !cell || (centsIn(cell) !== null && !isDate(cell)));
  const isFull = (at: number): boolean => isMoney(at) && cells(at).every(Boolean);

  const date = places.find((at) => cells(at).every(isDate)) ?? -1;
  const words = places.filter(
    (at) => at > date && !isMoney(at) && cells(at).some((cell) => /\p{L}/u.test(cell) && !isDate(cell)),
  );
  const isPair = (at: number): boolean => {
    const [left, right] = [cents(at), cents(at + 1)];
    const isEither = left.every((one, row) => one === 0 || right[row] === 0) && [...left, ...right].some(Boolean);
    return (
      isMoney(at) &&
      isMoney(at + 1) &&
      isEither &&
      cells(at).every((cell, row) => cell || cells(at + 1)[row]) &&
      right.every((one) => one >= 0)
    );
  };
  const pair = places.find((at) => at > (words[0] ?? width) && isPair(at));
  if (date >= 0 && pair !== undefined) {
    const balance = places.findLast((at) => at > pair + 1 && isFull(at));
    const withdrawals = cents(pair);
    const moves = cents(pair + 1).map((deposit, row) => deposit - Math.abs(Number(withdrawals[row])));
    const isSwapped =
      balance !== undefined &&
      stepsExplained(
        moves.map((move) => -move),
        cents(balance),
      ) > stepsExplained(moves, cents(balance));
    return isSwapped ? { date, amount: pair, out: pair + 1, words } : { date, amount: pair + 1, out: pair, words };
  }
  // Only the first column of figures can be the amount. A later one that reads more cleanly is the running balance.
  const hasFigures = (at: number): boolean =>
    cells(at).some((cell) => FIGURE.test(cell.normalize('NFKC')) && !isDate(cell));
  const amount = places.find((at) => at > date && hasFigures(at)) ?? places.find((at) => at > date && isFull(at));
  if (date < 0 || amount === undefined || !isFull(amount)) {
    const odd = columns
      .slice(amount ?? width)
      .flat()
      .find((cell) => cell && centsIn(cell) === null);
    const cause = odd
      ? `"${odd}" is not an amount. Correct it`
      : 'The amounts in this file could not be told from its other figures. Download it again';
    throw new Unreadable(
      `${cause}, or add a first row that names the columns, such as Date, Description, Debit, Credit.`,
    );
  }
  return { date, amount, words };
}
