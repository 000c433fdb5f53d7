import { parseAmount } from '#common/money';
import { foldForSearch } from '#common/text';

export interface Movement {
  day: string;
  /** In cents. Above zero, money in. */
  amount: number;
  description: string;
}

/** Its message names the cause, and is fit to show. */
export class Unreadable extends Error {}

export const DATE_ORDERS = ['MDY', 'DMY', 'YMD'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

// English and French.
const MONTHS = [
  /^jan/,
  /^fe[bv]/,
  /^mar/,
  /^a[pv]r/,
  /^ma[yi]/,
  /^jui?n/,
  /^jui?l/,
  /^a(?:ug|ou)/,
  /^sep/,
  /^oct/,
  /^nov/,
  /^dec/,
];
// No date or amount is longer, and the patterns for them slow down with the square of the length.
const LONGEST_FIGURE = 50;
const TIME = /[t ,]+\d{1,2}:\d\d.*$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;

function calendarDay(year: string, month: number | string, day: string): string | null {
  if (![2, 4].includes(year.length) || day.length > 2) return null;
  const text = `${year.padStart(4, '20')}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const time = /^20\d\d-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text) ? text : null;
}

/** `order` matters only where the cell does not settle it, by a month's name or a year of four digits in front. */
export function dayIn(cell: string, order: DateOrder): string | null {
  if (cell.length > LONGEST_FIGURE || !/\d.{2}|.{2}\d/.test(cell)) return null;
  const text = foldForSearch(cell)
    .replace(/^'|'$/g, '')
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b/, '');
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.split(/[-/., ]+/);
  const [a = '', b = '', c = ''] = parts;
  if (parts.length !== 3) return null;
  const named = parts.findIndex((part) => /^[a-z]+$/.test(part));
  const month = MONTHS.findIndex((name) => name.test(parts[named] ?? '')) + 1;
  if (named === 0) return calendarDay(c, month, b);
  if (a.length === 4) return calendarDay(a, month || b, c);
  if (named === 1) return calendarDay(c, month, a);
  return order === 'YMD' ? calendarDay(a, b, c) : order === 'DMY' ? calendarDay(c, b, a) : calendarDay(c, a, b);
}

export const isDate = (cell: string): boolean => DATE_ORDERS.some((order) => dayIn(cell, order));

/** Signed cents, or null for what is not surely an amount. */
export function centsIn(cell: string): number | null {
  if (cell.length > LONGEST_FIGURE) return null;
  const text = cell
    .trim()
    .replace(/^'/, '')
    .replace(/(\.\d\d)0{2,}$/, '$1');
  const isOut = /^[^\d]*[-−–(]|[-−–]$|dr$/i.test(text);
  const parsed = parseAmount(text.replace(/^([^\d]*)[-−–(]/, '$1').replace(/\)|[-−–]$|\s*[cd]r$/gi, ''));
  return parsed.kind === 'amount' ? (isOut ? 0 - parsed.cents : parsed.cents) : null;
}
