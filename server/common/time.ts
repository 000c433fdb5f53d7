import { firm } from './firm/current';
import { plural } from './text';

type Instant = Date | string | number;

/** Made when first used, since each takes a phone milliseconds that most screens need not spend. */
function formatter(options: Intl.DateTimeFormatOptions, locale = 'en-CA'): (instant: Instant) => string {
  const made: Record<string, Intl.DateTimeFormat> = {};
  return (instant) => {
    const { timeZone } = firm;
    return (made[timeZone] ??= new Intl.DateTimeFormat(locale, { timeZone, ...options })).format(new Date(instant));
  };
}

export const formatDateTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });
export const formatDate = formatter({ dateStyle: 'medium' });
export const formatTime = formatter({ timeStyle: 'short' });

/** The firm's calendar date at an instant, as `YYYY-MM-DD`, which is how Swedish writes one. */
export const dayOf = formatter({ dateStyle: 'short' }, 'sv-SE');
/** As 2026-04-30 17:05:00, which every spreadsheet reads as a date. */
export const formatSortable = formatter({ dateStyle: 'short', timeStyle: 'medium' }, 'sv-SE');
export const yearOf = (instant: Instant): number => Number(dayOf(instant).slice(0, 4));

const hour = formatter({ hour: 'numeric', hourCycle: 'h23' });
export const hourOf = (instant: Instant): number => Number(hour(instant));

/** A calendar date in words. It is no instant, so April 30 reads April 30 in every time zone. */
export const formatDay: (day: string) => string = formatter({ dateStyle: 'long', timeZone: 'UTC' });
export const formatShortDay: (day: string) => string = formatter({ dateStyle: 'medium', timeZone: 'UTC' });

/** A wait in words, rounded up so that trying again when told always works. */
export function formatWait(seconds: number): string {
  if (seconds < 90) return plural(Math.max(1, Math.ceil(seconds)), 'second');
  if (seconds < 90 * 60) return plural(Math.ceil(seconds / 60), 'minute');
  return plural(Math.ceil(seconds / 3600), 'hour');
}
