import { firm } from './firm/current';

export const OPEN_DAYS: Record<string, string> = {
  'Mon-Thu': 'Monday to Thursday',
  'Mon-Fri': 'Monday to Friday',
  'Mon-Sat': 'Monday to Saturday',
  'Mon-Sun': 'Monday to Sunday',
  'Tue-Fri': 'Tuesday to Friday',
  'Tue-Sat': 'Tuesday to Saturday',
};

export const openDays = (): string => OPEN_DAYS[firm.days] ?? firm.days;

/** "08:00" as "8am", "17:30" as "5:30pm". */
function clock(time: string): string {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return `${hour % 12 || 12}${minute ? time.slice(2) : ''}${hour < 12 ? 'am' : 'pm'}`;
}

export function weekdays({ opens, closes }: { opens: string; closes: string }): string {
  return `${firm.days} ${clock(opens)}-${clock(closes)}`;
}
