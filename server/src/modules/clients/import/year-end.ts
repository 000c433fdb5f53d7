import { DAY_MS } from '#common/limits';
import { foldForSearch } from '#common/text';

const MONTHS = [
  'jan',
  'feb|fev',
  'mar',
  'apr|avr',
  'may|mai',
  'june?$|juin',
  'jul|juil',
  'aug|aou',
  'sep',
  'oct',
  'nov',
  'dec',
].map((start) => new RegExp(`^(?:${start})`));
const LAST_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
// Day 0 of a spreadsheet, which keeps a date as a count of days.
const EPOCH = Date.UTC(1899, 11, 30);

type Day = [month: number, day: number];

const lastDayOf = (month: number): number => LAST_DAYS[month - 1] ?? 0;
const exists = ([month, day]: Day): boolean => day >= 1 && day <= (month === 2 ? 29 : lastDayOf(month));
const endsMonth = ([month, day]: Day): boolean => day >= lastDayOf(month);

function readings(text: string): Day[] {
  const [word] = /[a-z]{3,}/.exec(text) ?? [];
  const numbers = text.replace(/[ t]\d\d?:\d\d.*$/, '').match(/\d+/g) ?? [];
  const [first = 0, second = 0, third = 0] = numbers.filter(({ length }) => length <= 2).map(Number);
  if (word) {
    const month = MONTHS.findIndex((pattern) => pattern.test(word)) + 1;
    // Excel writes December 2025 as "Dec-25".
    const mayBeYear = /^[a-z]+-\d\d$/.test(text);
    return mayBeYear ? [[month, first] as Day].filter(endsMonth) : [[month, first || lastDayOf(month)]];
  }
  if (/^\d{5}(?:\.0)?$/.test(text)) {
    const date = new Date(EPOCH + Number(text) * DAY_MS);
    return [[date.getUTCMonth() + 1, date.getUTCDate()]];
  }
  if (/^\d{8}$/.test(text)) return [[Number(text.slice(4, 6)), Number(text.slice(6))]];
  if (!second) return [[first, lastDayOf(first)]];
  if (numbers[0]?.length === 4) return [[first, second]];
  const either: Day[] = [
    [first, second],
    [second, first],
  ];
  return third ? [...either, [second, third]] : either;
}

/** As MM-DD. Where the order is in doubt, a month's last day settles it. Null if nothing does. */
export function readYearEnd(cell: string): string | null {
  const possible = readings(foldForSearch(cell)).filter(exists);
  const likely = possible.some(endsMonth) ? possible.filter(endsMonth) : possible;
  const distinct = new Set(likely.map((day) => day.map((part) => String(part).padStart(2, '0')).join('-')));
  return distinct.size === 1 ? String([...distinct][0]) : null;
}
