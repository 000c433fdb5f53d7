import { brackets } from '../brackets';
import { fullRules } from './full-rules';

export const LAW_2024 = fullRules({
  year: 2024,
  checked: '2026-12',
  sources: [
    'CRA T4127, Payroll Deductions Formulas, 2024',
    'CRA T1 return and Schedule 8, 2024',
    'Income Tax Act, Canada Pension Plan and Employment Insurance Act',
    'Government of Saskatchewan, personal income tax rates and credits',
    'Tax publishers and accounting firms, for dividend credits and corporate rates',
  ],
  federal: {
    brackets: brackets([0, 15], [55_867, 20.5], [111_733, 26], [173_205, 29], [246_752, 33]),
    basicAmount: 15_705,
    leastBasicAmount: 14_156,
    employmentAmount: 1_433,
  },
  provincial: { brackets: brackets([0, 10.5], [52_057, 12.5], [148_734, 14.5]), basicAmount: 18_491 },
  cpp: { baseRate: 4.95, ceiling: 68_500, secondCeiling: 73_200 },
  ei: { rate: 1.66, maximumInsurable: 63_200 },
  rrspLimit: 32_490,
});
