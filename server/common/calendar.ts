// Arithmetic on calendar dates, which are YYYY-MM-DD text.
import { daysAfter } from './due-dates';

export const partsOf = (date: string): [year: number, month: number, day: number] =>
  date.split('-').map(Number) as [number, number, number];

/** A month or day beyond its range carries over, so day 0 is the last of the month before. */
export const dateOf = (year: number, month: number, day: number): string =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

export const earlier = (a: string, b: string): string => (a < b ? a : b);
export const later = (a: string, b: string): string => (a > b ? a : b);

export function monthEnd(date: string, monthsOn = 0): string {
  const [year, month] = partsOf(date);
  return dateOf(year, month + monthsOn + 1, 0);
}

/** The same day number, or the last day of a month that is too short for it. */
export function monthsAfter(date: string, months: number): string {
  const [year, month, day] = partsOf(date);
  return earlier(dateOf(year, month + months, day), monthEnd(date, months));
}

/** As `monthsAfter`, except that a month's last day goes to a month's last day. */
export const wholeMonthsAfter = (date: string, months: number): string =>
  date === monthEnd(date) ? monthEnd(date, months) : monthsAfter(date, months);

const weekdayOf = (date: string): number => new Date(date).getUTCDay();

const mondayFrom = (date: string): string => daysAfter(date, (8 - weekdayOf(date)) % 7);

/** The Sunday after the Gregorian calendar's first full moon of spring. */
function easterOf(year: number): string {
  const [golden, century] = [year % 19, Math.floor(year / 100)];
  const drift = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  const age = (19 * golden + 15 + drift) % 30;
  const fullMoon = dateOf(year, 3, 21 + age - (age === 29 || (age === 28 && golden > 10) ? 1 : 0));
  return daysAfter(fullMoon, 7 - weekdayOf(fullMoon));
}

const FIXED_HOLIDAYS = ['01-01', '07-01', '09-30', '11-11', '12-25', '12-26'];
// The earliest that each can be: Victoria Day, the August holiday, Labour Day and Thanksgiving.
const MONDAY_HOLIDAYS = ['05-18', '08-01', '09-01', '10-08'];

/** Those that the CRA recognizes. Family Day is not one, and one on a weekend gets no substitute. */
function isHoliday(date: string): boolean {
  const [year] = partsOf(date);
  const easter = easterOf(year);
  const movable = [daysAfter(easter, -2), daysAfter(easter, 1)];
  movable.push(...MONDAY_HOLIDAYS.map((from) => mondayFrom(`${year}-${from}`)));
  return FIXED_HOLIDAYS.includes(date.slice(5)) || movable.includes(date);
}

/** The date itself, or else the next that is no Saturday, Sunday or holiday. */
export const businessDayFrom = (date: string): string =>
  weekdayOf(date) % 6 === 0 || isHoliday(date) ? businessDayFrom(daysAfter(date, 1)) : date;
