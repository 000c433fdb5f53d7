import { describe, expect, test } from 'vitest';
import { businessDayFrom, monthEnd } from '#common/calendar';
import { dueDate } from '#common/deadlines';
import { daysAfter, daysUntil, NEVER, nextFollowUp } from '#common/due-dates';
import { periodLabel } from '#common/returns/kinds';
import { datesOf, firstPeriod, instalmentsFrom, periodAround, yearEnding } from '#common/returns/periods';
import { defaultProfile } from '#common/returns/profile';
import { seededRandom } from '../support/seeded-random';

// Model-worked from the rules in docs/deadlines.md.
test.each<[any, object, string]>([
  ['t1_filing', { taxYear: 2025 }, '2026-04-30'],
  ['t1_filing', { taxYear: 2032 }, '2033-05-02'],
  ['t1_filing', { taxYear: 2024, selfEmployed: true }, '2025-06-16'],
  ['t1_balance', { taxYear: 2024, selfEmployed: true }, '2025-04-30'],
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2025-03-03' }, '2026-04-30'],
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2025-11-01' }, '2026-05-01'],
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2025-12-31' }, '2026-06-30'],
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2025-12-01', selfEmployed: true }, '2026-06-15'],
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2025-12-17', selfEmployed: true }, '2026-06-17'],
  // The year before a death, if its return was not yet due.
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2026-02-10' }, '2026-08-10'],
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2026-05-20' }, '2026-04-30'],
  ['t1_filing', { taxYear: 2025, dateOfDeath: '2026-05-20', selfEmployed: true }, '2026-11-20'],
  ['t1_balance', { taxYear: 2025, dateOfDeath: '2026-05-20', selfEmployed: true }, '2026-04-30'],
  ['t1_balance', { taxYear: 2025, dateOfDeath: '2026-04-30' }, '2026-10-30'],
  ['t1_instalment', { taxYear: 2026, quarter: 1 }, '2026-03-16'],
  ['t1_instalment', { taxYear: 2026, quarter: 4 }, '2026-12-15'],
  ['t1_instalment', { taxYear: 2028, farmer: true }, '2029-01-02'],
  ['rrsp', { taxYear: 2023 }, '2024-02-29'],
  ['rrsp', { taxYear: 2025 }, '2026-03-02'],
  ['t2_filing', { yearEnd: '2026-06-30' }, '2026-12-31'],
  ['t2_filing', { yearEnd: '2028-02-28' }, '2028-08-28'],
  ['t2_filing', { yearEnd: '2027-08-30' }, '2028-02-29'],
  ['t2_filing', { yearEnd: '2026-03-31' }, '2026-10-01'],
  ['t2_balance', { yearEnd: '2026-02-28', months: 2 }, '2026-04-28'],
  ['t2_balance', { yearEnd: '2026-01-31', months: 3 }, '2026-04-30'],
  ['slips', { slip: 'T5', year: 2027 }, '2028-02-29'],
  ['t3', { yearEnd: '2027-12-31' }, '2028-03-30'],
  ['t5013', { yearEnd: '2026-01-31', partners: 'individuals' }, '2027-03-31'],
  ['t5013', { yearEnd: '2026-12-31', partners: 'corporations' }, '2027-05-31'],
  ['t5013', { yearEnd: '2026-12-31', partners: 'mixed' }, '2027-03-31'],
  ['gst_filing', { frequency: 'quarterly', periodEnd: '2026-06-30' }, '2026-07-31'],
  ['gst_payment', { frequency: 'monthly', periodEnd: '2029-02-28' }, '2029-04-03'],
  ['gst_filing', { frequency: 'annual', periodEnd: '2026-09-30', soleProprietor: true }, '2026-12-31'],
  ['gst_filing', { frequency: 'annual', periodEnd: '2025-12-31', soleProprietor: true }, '2026-06-15'],
  ['gst_payment', { frequency: 'annual', periodEnd: '2025-12-31', soleProprietor: true }, '2026-04-30'],
  ['payroll', { remitter: 'regular', payDate: '2026-12-31' }, '2027-01-15'],
  // Family Day.
  ['payroll', { remitter: 'regular', payDate: '2027-01-08' }, '2027-02-15'],
  ['payroll', { remitter: 'quarterly', payDate: '2026-04-01' }, '2026-07-15'],
  ['sk_pst', { periodEnd: '2026-12-31', electronic: true }, '2027-01-31'],
  ['sk_pst', { periodEnd: '2027-01-31', electronic: false }, '2027-02-20'],
])('%s of %j is due on %s', (kind, inputs, due) => expect(dueDate(kind, inputs)).toBe(due));

const daysFrom = (first: string, count: number) => Array.from({ length: count }, (_, at) => daysAfter(first, at));
const isWeekend = (day: string) => [0, 6].includes(new Date(day).getUTCDay());

test('the weekdays of 2027 that are no business days', () => {
  const holidays = daysFrom('2027-01-01', 365).filter((day) => !isWeekend(day) && businessDayFrom(day) !== day);
  // Christmas and Boxing Day fall on a weekend, and get no substitute.
  expect(holidays.map((day) => day.slice(5)).join(' ')).toBe(
    '01-01 03-26 03-29 05-24 07-01 08-02 09-06 09-30 10-11 11-11',
  );
});

test.each(['2008-03-23', '2019-04-21', '2024-03-31', '2038-04-25', '2049-04-18', '2076-04-19'])(
  'Easter is %s',
  (easter) => {
    expect(businessDayFrom(daysAfter(easter, -2))).toBe(daysAfter(easter, 2));
  },
);

describe('for every year end from 2026 to 2029', () => {
  const ends = daysFrom('2026-01-01', 4 * 365 + 1);
  /** Counts forward a day at a time, where the code does arithmetic. */
  const monthOf = (end: string, months: number) => {
    const days = daysFrom(end, 31 * (months + 1));
    const month = [...new Set(days.map((day) => day.slice(0, 7)))][months];
    return days.filter((day) => day.startsWith(month));
  };
  const nearMonthEnds = ends.filter((end) => Number(end.slice(8)) > 26 || end.endsWith('-01'));

  test('a T2 is filed in the sixth month and paid in the second or third, by its day number', () => {
    for (const yearEnd of nearMonthEnds) {
      const sameDay = (days: string[]) => days[Number(yearEnd.slice(8)) - 1] ?? days.at(-1);
      const [sixth, isLast] = [monthOf(yearEnd, 6), daysAfter(yearEnd, 1).endsWith('-01')];
      expect(dueDate('t2_filing', { yearEnd }), yearEnd).toBe(businessDayFrom(isLast ? sixth.at(-1)! : sameDay(sixth)));
      for (const months of [2, 3])
        expect(dueDate('t2_balance', { yearEnd, months }), yearEnd).toBe(
          businessDayFrom(sameDay(monthOf(yearEnd, months))),
        );
    }
  });

  test('a later year end is never due sooner, nor on a weekend, and a T3 is at most four days past its 90', () => {
    for (const kind of ['t2_filing', 't2_balance', 't3', 't5013'] as const) {
      const dates = ends.map((yearEnd) => dueDate(kind, { yearEnd, partners: 'mixed' } as any));
      expect(dates).toEqual(dates.toSorted());
      expect(dates.filter(isWeekend)).toEqual([]);
    }
    const waits = ends.map((yearEnd) => daysUntil(dueDate('t3', { yearEnd }), yearEnd));
    expect([Math.min(...waits), Math.max(...waits)]).toEqual([90, 94]);
  });
});

test('periods follow each other with no gap or overlap, whatever the year end', () => {
  const random = seededRandom(18);
  for (let round = 0; round < 150; round++) {
    const yearEnd = daysAfter(monthEnd('2028-01-01', random.int(0, 11)), -random.pick([0, 0, 1, 2, 15])).slice(5);
    const frequency = random.pick(['monthly', 'quarterly', 'annual'] as const);
    let period = periodAround(daysAfter('2027-01-01', random.int(0, 800)), 'GST', frequency, yearEnd);
    for (let step = 0; step < 6; step++) {
      const next = periodAround(daysAfter(period.periodEnd, 1), 'GST', frequency, yearEnd);
      expect(next.periodStart, `${frequency} ${yearEnd}`).toBe(daysAfter(period.periodEnd, 1));
      expect(periodAround(next.periodEnd, 'GST', frequency, yearEnd)).toEqual(next);
      period = next;
    }
  }
});

test('a February year end is the last of February, and each period has its words', () => {
  const years = [yearEnding(2028, 'T2', '02-28'), yearEnding(2027, 'T2', '02-29'), yearEnding(2026, 'T1', '06-30')];
  const others = (['monthly', 'quarterly'] as const).map((often) => periodAround('2027-01-20', 'GST', often, '10-31'));
  expect([...years, ...others].map(periodLabel)).toEqual([
    'year to Feb 29, 2028',
    'year to Feb 28, 2027',
    '2026',
    'January 2027',
    'Nov 1, 2026 to Jan 31, 2027',
  ]);
});

test("a spouse's business moves the T1 but not the GST, and repeating work starts with what is not yet late", () => {
  const person = (facts: object) => ({
    kind: 'PERSON' as const,
    yearEnd: null,
    profile: { ...defaultProfile, ...facts },
  });
  const spouse = person({ business: 'spouse' });
  expect(datesOf(yearEnding(2026, 'T1', null), spouse)).toEqual({ fileBy: '2027-06-15', payBy: '2027-04-30' });
  expect(datesOf(yearEnding(2026, 'GST', null), spouse)).toEqual({ fileBy: '2027-03-31', payBy: '2027-03-31' });
  const first = (today: string) => firstPeriod('PAYROLL', 'monthly', spouse, today).periodEnd;
  expect(['2027-01-15', '2027-01-16'].map(first)).toEqual(['2026-12-31', '2027-01-31']);
  expect(instalmentsFrom('2029-01-01', person({ instalments: 'farmer' }))).toEqual(['2029-01-02']);
});

test('a checklist due March 31 is first chased in February, and a schedule can run out', () => {
  expect(nextFollowUp('2027-03-31', '2027-01-04')).toBe('2027-02-14');
  const once = { followUpDaysBefore: [10], followUpEveryDays: 0 };
  expect(['2027-03-20', '2027-03-21'].map((today) => nextFollowUp('2027-03-31', today, once))).toEqual([
    '2027-03-21',
    NEVER,
  ]);
  expect(nextFollowUp('2027-03-31', '2027-03-21', { ...once, followUpEveryDays: 3 })).toBe('2027-04-03');
});
