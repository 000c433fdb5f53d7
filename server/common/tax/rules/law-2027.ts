import { brackets } from '../brackets';
import { fullRules } from './full-rules';

export const LAW_2027 = fullRules({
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
  federal: {
    brackets: brackets([0, 14], [60_044, 20.5], [120_088, 26], [186_157, 29], [265_203, 33]),
    basicAmount: 16_879,
    leastBasicAmount: 15_214,
    employmentAmount: 1_540,
  },
  provincial: { brackets: brackets([0, 10.5], [55_950, 12.5], [159_856, 14.5]), basicAmount: 21_411 },
  cpp: { baseRate: 4.75, ceiling: 76_700, secondCeiling: 87_400 },
  ei: { rate: 1.64, maximumInsurable: 70_800 },
  // The limit for 2027, standing in for that of 2028, which indexing will have raised.
  rrspLimit: 35_390,
});
