import { brackets } from '../brackets';
import { fullRules } from './full-rules';

export const LAW_2026 = fullRules({
  year: 2026,
  checked: '2026-12',
  sources: [
    'CRA T4127, Payroll Deductions Formulas, 2026',
    'CRA T1 return and Schedule 8, 2025, for the order of the lines',
    'Income Tax Act, Canada Pension Plan and Employment Insurance Act',
    'Government of Saskatchewan, personal income tax rates and credits',
    'Tax publishers and accounting firms, for dividend credits and corporate rates',
    "Public transcriptions of CRA's table of registered plan limits, for the 2027 RRSP limit",
  ],
  federal: {
    brackets: brackets([0, 14], [58_523, 20.5], [117_045, 26], [181_440, 29], [258_482, 33]),
    basicAmount: 16_452,
    leastBasicAmount: 14_829,
    employmentAmount: 1_501,
  },
  provincial: { brackets: brackets([0, 10.5], [54_532, 12.5], [155_805, 14.5]), basicAmount: 20_381 },
  cpp: { baseRate: 4.95, ceiling: 74_600, secondCeiling: 85_000 },
  ei: { rate: 1.63, maximumInsurable: 68_900 },
  rrspLimit: 35_390,
});
