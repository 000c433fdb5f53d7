export const frequencyLabels = { MONTHLY: 'Monthly', QUARTERLY: 'Quarterly', YEARLY: 'Yearly' } as const;

export type Frequency = keyof typeof frequencyLabels;

const MONTHS: Record<Frequency, number> = { MONTHLY: 1, QUARTERLY: 3, YEARLY: 12 };

export interface Recurrence {
  frequency: Frequency;
  startsOn: string;
  /** Each month's last day, for one that starts in a month too short to say so. */
  atMonthEnd: boolean;
  endsOn: string | null;
}

function monthsAfter(day: string, months: number, dayOfMonth: number): string {
  const [year, month] = [Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + months];
  const last = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return new Date(Date.UTC(year, month, Math.min(dayOfMonth, last))).toISOString().slice(0, 10);
}

export const firstOfNextMonth = (day: string): string => monthsAfter(day, 1, 1);

/** Its first date on or after `from`. Each is counted from the start, never from the one before, so none drifts. */
export function firstFrom({ frequency, startsOn, atMonthEnd, endsOn }: Recurrence, from: string): string | null {
  for (let months = 0; ; months += MONTHS[frequency]) {
    const day = monthsAfter(startsOn, months, atMonthEnd ? 31 : Number(startsOn.slice(8)));
    if (endsOn && day > endsOn) return null;
    if (day >= from) return day;
  }
}

/** No two of its dates share a month. */
export const nextAfter = (recurrence: Recurrence, day: string): string | null =>
  firstFrom(recurrence, firstOfNextMonth(day));

const monthName = new Intl.DateTimeFormat('en-CA', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** Fills in {month}, {last month}, {year} and {last year}. */
export function forPeriod(text: string, day: string): string {
  return text.replace(/\{(last )?(month|year)\}/gi, (_all, last: string | undefined, unit: string) =>
    unit.toLowerCase() === 'year'
      ? String(Number(day.slice(0, 4)) - (last ? 1 : 0))
      : monthName.format(new Date(monthsAfter(day, last ? -1 : 0, 1))),
  );
}
