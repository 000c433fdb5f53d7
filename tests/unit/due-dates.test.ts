import { expect, test } from 'vitest';
import { describeDue, nextFollowUp } from '#common/due-dates';
import { dayOf, formatShortDay, hourOf } from '#common/time';

test.each([
  ['2027-01-05', '2027-03-16'],
  ['2027-03-16', '2027-03-31'],
  ['2027-03-31', '2027-04-16'],
  ['2027-04-22', '2027-04-23'],
  ['2027-04-23', '2027-04-30'],
  ['2027-04-29', '2027-04-30'],
  ['2027-04-30', '2027-05-07'],
  ['2027-05-06', '2027-05-07'],
  ['2027-05-07', '2027-05-14'],
  ['2027-12-31', '2028-01-07'],
])('for a request due on April 30, the follow-up after %s is on %s', (today, next) => {
  expect(nextFollowUp('2027-04-30', today)).toBe(next);
});

test("the firm's day turns at 06:00 UTC, summer and winter", () => {
  expect([dayOf('2027-01-01T05:59:59Z'), hourOf('2027-01-01T05:59:59Z')]).toEqual(['2026-12-31', 23]);
  expect([dayOf('2027-07-01T05:59:59Z'), hourOf('2027-07-01T05:59:59Z')]).toEqual(['2027-06-30', 23]);
  expect([dayOf('2027-07-01T06:00:00Z'), hourOf('2027-07-01T06:00:00Z')]).toEqual(['2027-07-01', 0]);
});

test('a due date reads as its own day, and as a distance from today', () => {
  expect(formatShortDay('2027-04-30')).toBe('Apr 30, 2027');
  const from = ['2028-02-28', '2028-02-29', '2028-03-01', '2028-03-02'];
  const words = ['Due in 2 days', 'Due tomorrow', 'Due today', '1 day overdue'];
  expect(from.map((today) => describeDue('2028-03-01', today))).toEqual(words);
});
