import { brackets } from '../brackets';
import { dollars, percent } from '../exact';
import type { RuleSet } from './rule-set';

export const LAW_2027: RuleSet = {
  label: 'Provisional 2027 rules',
  year: 2027,
  checked: '2026-12',
  sources: [
    "Public transcriptions of CRA's payroll tables for 2027, made in November 2026",
    'CRA T1 return and Schedule 8, 2025, for the order of the lines',
    'The 2026 rules, for dividend credits and corporate rates',
  ],
  unconfirmed: [
    'Federal brackets and amounts, CPP and EI are second-hand, from sources that agree.',
    'Saskatchewan’s brackets and basic amount are from one second-hand source.',
    'Dividend credits and corporate rates are carried forward from 2026.',
    'RRSP room is capped at the 2027 limit, in place of the one for 2028.',
  ],
  rounding: 'each-line',
  // The federal small-business limit is $500,000 and Saskatchewan's is $600,000.
  corporate: brackets([0, 10], [500_000, 16], [600_000, 27]),
  federal: {
    brackets: brackets([0, 14], [60_044, 20.5], [120_088, 26], [186_157, 29], [265_203, 33]),
    creditRate: percent(14),
    basicAmount: dollars(16_879),
    basicAmountPhaseOut: { from: dollars(186_157), to: dollars(265_203), least: dollars(15_214) },
    employmentAmount: dollars(1_540),
    dividendCredit: { rate: percent(9.0301), of: 'taxable' },
  },
  provincial: {
    brackets: brackets([0, 10.5], [55_950, 12.5], [159_856, 14.5]),
    creditRate: percent(10.5),
    basicAmount: dollars(21_411),
    dividendCredit: { rate: percent(2.519), of: 'taxable' },
  },
  dividendGrossUp: percent(15),
  cpp: [
    { label: 'Base CPP', from: dollars(3_500), to: dollars(76_700), rate: percent(4.75), relief: 'credit' },
    { label: 'Enhanced CPP', from: dollars(3_500), to: dollars(76_700), rate: percent(1), relief: 'deduction' },
    { label: 'Second CPP', from: dollars(76_700), to: dollars(87_400), rate: percent(4), relief: 'deduction' },
  ],
  ei: {
    // Someone who controls more than 40% of the votes is not insurable: Employment Insurance Act 5(2)(b).
    insurableByDefault: false,
    rate: percent(1.64),
    maximumInsurable: dollars(70_800),
    employerShare: percent(140),
    refundFloor: dollars(2_000),
  },
  // The dollar limit for 2027, standing in for that of 2028, which indexing will have raised.
  rrsp: { rate: percent(18), limit: dollars(35_390) },
};
