import type { ReactNode } from 'react';
import { Season, type SeasonName } from '../../../ui/art/season';
import { Section } from '../../../ui/site/section';
import classes from './tax-calendar.module.css';

const QUARTERS: { season: SeasonName; months: string; focus: string; dates: [string, string][] }[] = [
  {
    season: 'winter',
    months: 'Jan-Mar',
    focus: 'Close the year and issue the slips.',
    dates: [
      ['End of Feb', 'T4, T4A and T5 slips, and the corporate balance under the general rule'],
      ['Mar 1', 'RRSP contributions for last year (February 29 in a leap year)'],
      ['Mar 15', 'Personal instalment'],
      ['Mar 31', 'Corporate balance, for an eligible small corporation'],
    ],
  },
  {
    season: 'spring',
    months: 'Apr-Jun',
    focus: 'File the returns.',
    dates: [
      ['Apr 30', 'Personal return, and any tax owing, even if you are self-employed'],
      ['Jun 15', 'Self-employed return and personal instalment'],
      ['Jun 30', 'T2 corporate return, six months after year end'],
    ],
  },
  {
    season: 'summer',
    months: 'Jul-Sep',
    focus: 'Check the year so far.',
    dates: [
      ['Jul 31', 'Second-quarter GST'],
      ['August', 'Our mid-year estimate of your tax'],
      ['Sep 15', 'Personal instalment'],
    ],
  },
  {
    season: 'autumn',
    months: 'Oct-Dec',
    focus: 'Act while it still counts.',
    dates: [
      ['Oct 31', 'Third-quarter GST'],
      ['Dec 15', 'Personal instalment'],
      ['Dec 31', 'Last day for this year’s salary and dividends'],
    ],
  },
];

export function TaxCalendar(): ReactNode {
  return (
    <Section
      id="calendar"
      eyebrow="Tax calendar"
      title="The tax year has its seasons too"
      lead="The main dates for a business with a December 31 year end. We keep track of yours."
    >
      <ol className={classes.year}>
        {QUARTERS.map(({ season, months, focus, dates }) => (
          <li key={season}>
            <Season name={season} className={classes.season} />
            <h3>{months}</h3>
            <p>{focus}</p>
            <dl>
              {dates.map(([date, due]) => (
                <div key={date}>
                  <dt>{date}</dt>
                  <dd>{due}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ol>
      <p className={classes.note}>
        Quarterly GST is also due on January&nbsp;31 and April&nbsp;30. With any other year end, a corporation’s balance
        is due two months after it, or three if the corporation is eligible, and its return six months after. A CRA date
        on a weekend or holiday moves to the next business day.
      </p>
    </Section>
  );
}
