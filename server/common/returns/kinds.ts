import { monthEnd, monthsAfter } from '../calendar';
import type { ClientKind } from '../clients';
import { daysAfter } from '../due-dates';
import { formatDay, formatShortDay } from '../time';

/** What staff call each kind of return, and what a client is told that it is. */
export const returnKinds = {
  T1: { label: 'T1', plain: 'Personal tax return' },
  T2: { label: 'T2', plain: 'Corporate tax return' },
  T3: { label: 'T3', plain: 'Trust return' },
  T5013: { label: 'T5013', plain: 'Partnership return' },
  GST: { label: 'GST', plain: 'GST return' },
  PST: { label: 'PST', plain: 'PST return' },
  PAYROLL: { label: 'Payroll', plain: 'Payroll remittance' },
  SLIPS: { label: 'Slips', plain: 'T4, T4A and T5 slips' },
  BOOKKEEPING: { label: 'Bookkeeping', plain: 'Bookkeeping' },
} as const;

export type ReturnKind = keyof typeof returnKinds;

/** Each kind of client's income return, which a rollover makes. */
export const incomeReturnOf = {
  PERSON: 'T1',
  CORPORATION: 'T2',
  TRUST: 'T3',
  PARTNERSHIP: 'T5013',
} as const satisfies Record<ClientKind, ReturnKind>;

export const incomeKinds: ReturnKind[] = Object.values(incomeReturnOf);

/** Those whose period is the client's own fiscal year. */
export const fiscalKinds: ReturnKind[] = ['T2', 'T3', 'T5013'];

/** Each of these makes its next period by itself. */
export const repeatingKinds = ['GST', 'PST', 'PAYROLL', 'SLIPS', 'BOOKKEEPING'] as const satisfies ReturnKind[];

export type RepeatingKind = (typeof repeatingKinds)[number];

export interface Period {
  periodStart: string;
  periodEnd: string;
}

/** "2026", "January 2027", "year to Jun 30, 2026" or "Jan 1 to Mar 31, 2027". */
export function periodLabel({ periodStart: start, periodEnd: end }: Period): string {
  const year = end.slice(0, 4);
  if (start === `${year}-01-01` && end === `${year}-12-31`) return year;
  if (start.endsWith('-01') && end === monthEnd(start)) return formatDay(start).replace(' 1,', '');
  if (daysAfter(monthsAfter(start, 12), -1) === end) return `year to ${formatShortDay(end)}`;
  return `${formatShortDay(start).replace(`, ${year}`, '')} to ${formatShortDay(end)}`;
}

/** For staff: "T1, 2026". */
export const returnTitle = (of: Period & { kind: ReturnKind }): string =>
  `${returnKinds[of.kind].label}, ${periodLabel(of)}`;

/** For a client: "Personal tax return, 2026". */
export const plainTitle = (of: Period & { kind: ReturnKind }): string =>
  `${returnKinds[of.kind].plain}, ${periodLabel(of)}`;
