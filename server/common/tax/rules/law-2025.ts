import { brackets } from '../brackets';
import { fullRules } from './full-rules';

export const LAW_2025 = fullRules({
  year: 2025,
  checked: '2026-12',
  sources: [
    'CRA T4127, Payroll Deductions Formulas, 2025',
    'CRA T1 return and Schedule 8, 2025',
    'Income Tax Act, Canada Pension Plan and Employment Insurance Act',
    'Government of Saskatchewan, personal income tax rates and credits',
    'Tax publishers and accounting firms, for dividend credits and corporate rates',
  ],
  federal: {
    brackets: brackets([0, 14.5], [57_375, 20.5], [114_750, 26], [177_882, 29], [253_414, 33]),
    basicAmount: 16_129,
    leastBasicAmount: 14_538,
    employmentAmount: 1_471,
  },
  provincial: { brackets: brackets([0, 10.5], [53_463, 12.5], [152_750, 14.5]), basicAmount: 19_491 },
  cpp: { baseRate: 4.95, ceiling: 71_300, secondCeiling: 81_200 },
  ei: { rate: 1.64, maximumInsurable: 65_700 },
  rrspLimit: 33_810,
});
