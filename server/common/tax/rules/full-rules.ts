import { type Bracket, brackets } from '../brackets';
import { dollars, percent } from '../exact';
import type { RuleSet } from './rule-set';

/** What is set anew each year, in dollars and percent, as the sources print it. */
interface YearFigures extends Pick<RuleSet, 'year' | 'checked' | 'sources' | 'unconfirmed'> {
  federal: { brackets: Bracket[]; basicAmount: number; leastBasicAmount: number; employmentAmount: number };
  provincial: { brackets: Bracket[]; basicAmount: number };
  cpp: { baseRate: number; ceiling: number; secondCeiling: number };
  ei: { rate: number; maximumInsurable: number };
  /** The dollar limit of the following year. */
  rrspLimit: number;
}

/** The law: one year's figures, in the frame that every year here shares. */
export function fullRules({ federal, provincial, cpp, ei, rrspLimit, ...about }: YearFigures): RuleSet {
  // Credits are given at the lowest rate, and the federal basic amount shrinks across the second-highest bracket.
  const [[federalLowest], [provincialLowest]] = [federal.brackets, provincial.brackets];
  const [secondHighest, highest] = federal.brackets.slice(-2);
  if (!federalLowest || !provincialLowest || !secondHighest || !highest) throw new Error('Brackets are missing.');
  const firstTier = { from: dollars(3_500), to: dollars(cpp.ceiling) };
  const secondTier = { from: dollars(cpp.ceiling), to: dollars(cpp.secondCeiling) };
  return {
    ...about,
    label: `${about.unconfirmed ? 'Provisional' : 'Full'} ${about.year} rules`,
    rounding: 'each-line',
    // The federal small-business limit is $500,000 and Saskatchewan's is $600,000.
    corporate: brackets([0, 10], [500_000, 16], [600_000, 27]),
    federal: {
      brackets: federal.brackets,
      creditRate: federalLowest.rate,
      basicAmount: dollars(federal.basicAmount),
      basicAmountPhaseOut: { from: secondHighest.from, to: highest.from, least: dollars(federal.leastBasicAmount) },
      employmentAmount: dollars(federal.employmentAmount),
      dividendCredit: { rate: percent(9.0301), of: 'taxable' },
    },
    provincial: {
      brackets: provincial.brackets,
      creditRate: provincialLowest.rate,
      basicAmount: dollars(provincial.basicAmount),
      dividendCredit: { rate: percent(2.519), of: 'taxable' },
    },
    dividendGrossUp: percent(15),
    cpp: [
      { label: 'Base CPP', ...firstTier, rate: percent(cpp.baseRate), relief: 'credit' },
      { label: 'Enhanced CPP', ...firstTier, rate: percent(1), relief: 'deduction' },
      { label: 'Second CPP', ...secondTier, rate: percent(4), relief: 'deduction' },
    ],
    ei: {
      // Someone who controls more than 40% of the votes is not insurable: Employment Insurance Act 5(2)(b).
      insurableByDefault: false,
      rate: percent(ei.rate),
      maximumInsurable: dollars(ei.maximumInsurable),
      employerShare: percent(140),
      refundFloor: dollars(2_000),
    },
    rrsp: { rate: percent(18), limit: dollars(rrspLimit) },
  };
}
