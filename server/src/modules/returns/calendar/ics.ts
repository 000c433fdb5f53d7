// The little of iCalendar (RFC 5545) that a feed of whole days needs.
import { daysAfter } from '#common/due-dates';

export interface DayEvent {
  uid: string;
  day: string;
  summary: string;
  description: string;
  url: string;
}

const MAX_OCTETS = 75;

const escaped = (text: string): string => text.replace(/[\\;,]/g, '\\$&').replace(/\r?\n/g, '\\n');

const compact = (date: string): string => date.replace(/[-:]|\.\d+/g, '');

/** A long line goes on after a break and a space, and is never cut inside a character. */
function folded(line: string): string {
  let [text, octets] = ['', 0];
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (octets + size > MAX_OCTETS) [text, octets] = [`${text}\r\n `, 1];
    [text, octets] = [text + character, octets + size];
  }
  return `${text}\r\n`;
}

export function writeCalendar(name: string, events: DayEvent[], now: Date): string {
  const lines = events.flatMap(({ uid, day, summary, description, url }) => [
    'BEGIN:VEVENT',
    `UID:${uid}`,
    `DTSTAMP:${compact(now.toISOString())}`,
    `DTSTART;VALUE=DATE:${compact(day)}`,
    `DTEND;VALUE=DATE:${compact(daysAfter(day, 1))}`,
    `SUMMARY:${escaped(summary)}`,
    `DESCRIPTION:${escaped(description)}`,
    `URL:${url}`,
    'TRANSP:TRANSPARENT',
    'END:VEVENT',
  ]);
  const head = ['VERSION:2.0', 'PRODID:-//Quarter Section//Deadlines//EN', `X-WR-CALNAME:${escaped(name)}`];
  return ['BEGIN:VCALENDAR', ...head, ...lines, 'END:VCALENDAR'].map(folded).join('');
}
