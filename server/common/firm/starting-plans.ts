import { firm } from '../firm';
import type { Plan } from './settings';

/** What a first start loads, with the prices in firm.ts. */
export const startingPlans: Plan[] = [
  {
    id: 'essentials',
    name: 'Essentials',
    description: 'For solopreneurs and new businesses that need the books kept and the GST filed.',
    price: firm.planPrices.essentials,
    popular: false,
    addsToPrevious: false,
    features: [
      'Chart of accounts setup',
      'Monthly bookkeeping',
      'Reconciliation of up to 3 accounts',
      'Standard financial statements',
      'Annual GST filing',
      'Client portal',
      'Email and phone support',
    ],
  },
  {
    id: 'growth',
    name: 'Growth',
    description: 'For businesses with staff, and an owner who wants to talk the numbers over each month.',
    price: firm.planPrices.growth,
    popular: true,
    addsToPrevious: true,
    features: [
      'Bi-weekly bookkeeping',
      'Management reports',
      'Monthly review call',
      'Quarterly GST filing',
      'Payroll remittances and T4 preparation',
      'Tax-planning advice',
      'Priority support',
    ],
  },
  {
    id: 'pro',
    name: 'Pro',
    description: 'For corporations that want the whole year handled, through to the corporate return.',
    price: firm.planPrices.pro,
    popular: false,
    addsToPrevious: true,
    features: [
      'Weekly bookkeeping',
      'Custom dashboards',
      'Quarterly strategy sessions',
      'Monthly GST and PST filing',
      'T2 corporate tax return',
      'Full year-end statements',
      'Audit support',
    ],
  },
];
