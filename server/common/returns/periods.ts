// Which periods a client's returns cover, and when each is due.
import { dateOf, monthEnd, partsOf, wholeMonthsAfter } from '../calendar';
import type { ClientKind } from '../clients';
import { dueDate, type Frequency } from '../deadlines';
import { daysAfter } from '../due-dates';
import { fiscalKinds, type Period, type RepeatingKind, type ReturnKind } from './kinds';
import type { Profile } from './profile';

/** All that a client's dates depend on. */
export interface Taxpayer {
  kind: ClientKind;
  /** MM-DD. */
  yearEnd: string | null;
  profile: Profile;
}

export interface Work extends Period {
  kind: ReturnKind;
  frequency: Frequency;
}

export interface Dates {
  fileBy: string;
  /** Null where nothing is paid. */
  payBy: string | null;
}

const MONTHS: Record<Frequency, number> = { monthly: 1, quarterly: 3, annual: 12 };

/** February 28 and 29 both mean the end of February, in any year. */
function yearEndIn(year: number, yearEnd: string | null): string {
  return yearEnd && ['02-28', '02-29'].includes(yearEnd) ? dateOf(year, 3, 0) : `${year}-${yearEnd ?? '12-31'}`;
}

/** The whole period that a day falls in. GST follows the fiscal year, and other repeating work the calendar. */
export function periodAround(day: string, kind: ReturnKind, frequency: Frequency, yearEnd: string | null): Work {
  const anchor = yearEndIn(partsOf(day)[0] - 2, kind === 'GST' || fiscalKinds.includes(kind) ? yearEnd : null);
  const end = (count: number): string => wholeMonthsAfter(anchor, count * MONTHS[frequency]);
  let count = 1;
  while (end(count) < day) count++;
  return { kind, frequency, periodStart: daysAfter(end(count - 1), 1), periodEnd: end(count) };
}

export const periodEnding = (periodEnd: string, kind: ReturnKind, frequency: Frequency): Work => ({
  kind,
  frequency,
  periodStart: daysAfter(wholeMonthsAfter(periodEnd, -MONTHS[frequency]), 1),
  periodEnd,
});

/** The year that ends in `taxYear`. */
export const yearEnding = (taxYear: number, kind: ReturnKind, yearEnd: string | null): Work =>
  periodEnding(yearEndIn(taxYear, fiscalKinds.includes(kind) ? yearEnd : null), kind, 'annual');

export function frequencyOf(kind: RepeatingKind, profile: Profile): Frequency | null {
  const often = profile[kind.toLowerCase() as Lowercase<RepeatingKind>];
  return often === 'none' ? null : often;
}

export function datesOf({ kind, frequency, periodEnd }: Work, { kind: clientKind, profile }: Taxpayer): Dates {
  const [taxYear] = partsOf(periodEnd);
  const personal = { taxYear, selfEmployed: profile.business !== 'no', dateOfDeath: profile.dateOfDeath };
  const gst = { frequency, periodEnd, soleProprietor: clientKind === 'PERSON' && profile.business === 'self' };
  const [yearEnd, months] = [periodEnd, profile.balanceMonths === 'three' ? 3 : 2];
  const both = (day: string): [string, string] => [day, day];
  const rules: Record<ReturnKind, () => [string, string?]> = {
    T1: () => [dueDate('t1_filing', personal), dueDate('t1_balance', personal)],
    T2: () => [dueDate('t2_filing', { yearEnd }), dueDate('t2_balance', { yearEnd, months })],
    T3: () => both(dueDate('t3', { yearEnd })),
    T5013: () => [dueDate('t5013', { yearEnd, partners: profile.partners })],
    GST: () => [dueDate('gst_filing', gst), dueDate('gst_payment', gst)],
    PST: () => both(dueDate('sk_pst', { periodEnd, electronic: profile.pstMethod === 'electronic' })),
    PAYROLL: () => both(dueDate('payroll', { remitter: frequency, payDate: periodEnd })),
    SLIPS: () => [dueDate('slips', { year: taxYear })],
    // The firm's own target, since no law sets one.
    BOOKKEEPING: () => [monthEnd(periodEnd, 1)],
  };
  const [fileBy, payBy = null] = rules[kind]();
  return { fileBy, payBy };
}

/** Where repeating work starts: the oldest period that is not yet late. */
export function firstPeriod(kind: ReturnKind, frequency: Frequency, taxpayer: Taxpayer, today: string): Work {
  const around = (day: string): Work => periodAround(day, kind, frequency, taxpayer.yearEnd);
  let first = around(today);
  for (;;) {
    const before = around(daysAfter(first.periodStart, -1));
    if (datesOf(before, taxpayer).fileBy < today) return first;
    first = before;
  }
}

/** A person's instalment dates in the year from today. None is due after a death. */
export function instalmentsFrom(today: string, { kind, profile }: Omit<Taxpayer, 'yearEnd'>): string[] {
  if (kind !== 'PERSON' || profile.instalments === 'none' || profile.dateOfDeath) return [];
  const [year] = partsOf(today);
  const farmer = profile.instalments === 'farmer';
  const quarters = farmer ? [4] : [1, 2, 3, 4];
  return [year - 1, year, year + 1]
    .flatMap((taxYear) => quarters.map((quarter) => dueDate('t1_instalment', { taxYear, quarter, farmer })))
    .filter((day) => day >= today)
    .slice(0, quarters.length);
}
