// Due dates are calendar dates in the firm's time zone, as YYYY-MM-DD text, which sorts as dates do.
import { DAY_MS } from './limits';
import { plural } from './text';

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const daysUntil = (date: string, today: string): number => (Date.parse(date) - Date.parse(today)) / DAY_MS;

export interface FollowUpSchedule {
  /** Days before the due date, most first. 0 is the day itself. */
  followUpDaysBefore: number[];
  /** How often once it is late, or 0 for never. */
  followUpEveryDays: number;
}

export const defaultSchedule: FollowUpSchedule = { followUpDaysBefore: [45, 30, 14, 7, 0], followUpEveryDays: 7 };

/** The next follow-up of a request whose schedule has run out. */
export const NEVER = '9999-12-31';

/** The first follow-up after today. */
export function nextFollowUp(dueOn: string, today: string, schedule = defaultSchedule): string {
  const [left, every] = [daysUntil(dueOn, today), schedule.followUpEveryDays];
  const before = schedule.followUpDaysBefore.find((days) => days < left);
  if (before !== undefined) return daysAfter(dueOn, -before);
  return every > 0 ? daysAfter(dueOn, Math.max(1, Math.floor(-left / every) + 1) * every) : NEVER;
}

export function describeDue(dueOn: string, today: string): string {
  const days = daysUntil(dueOn, today);
  if (days < 0) return `${plural(-days, 'day')} overdue`;
  return days === 0 ? 'Due today' : days === 1 ? 'Due tomorrow' : `Due in ${plural(days, 'day')}`;
}
