import { firm } from '#common/firm';
import { formatCents } from '#common/money';

export interface Plan {
  name: string;
  description: string;
  /** Whole cents a month, in Canadian dollars. */
  price: number;
  popular: boolean;
  /** The plan whose features this one adds to. */
  buildsOn?: string;
  features: string[];
  buttonText: string;
}

export const plans: Plan[] = [
  {
    name: 'Essentials',
    description: 'For solopreneurs and new businesses that need the books kept and the GST filed.',
    price: firm.planPrices.essentials,
    popular: false,
    features: [
      'Chart of accounts setup',
      'Monthly bookkeeping',
      'Reconciliation of up to 3 accounts',
      'Standard financial statements',
      'Annual GST filing',
      'Client portal',
      'Email and phone support',
    ],
    buttonText: 'Get Started',
  },
  {
    name: 'Growth',
    description: 'For businesses with staff, and an owner who wants to talk the numbers over each month.',
    price: firm.planPrices.growth,
    popular: true,
    buildsOn: 'Essentials',
    features: [
      'Bi-weekly bookkeeping',
      'Management reports',
      'Monthly review call',
      'Quarterly GST filing',
      'Payroll remittances and T4 preparation',
      'Tax-planning advice',
      'Priority support',
    ],
    buttonText: 'Get Started',
  },
  {
    name: 'Pro',
    description: 'For corporations that want the whole year handled, through to the corporate return.',
    price: firm.planPrices.pro,
    popular: false,
    buildsOn: 'Growth',
    features: [
      'Weekly bookkeeping',
      'Custom dashboards',
      'Quarterly strategy sessions',
      'Monthly GST and PST filing',
      'T2 corporate tax return',
      'Full year-end statements',
      'Audit support',
    ],
    buttonText: 'Get Started',
  },
];

/** A price as it is advertised: "$100", with cents only when it has some. */
export function advertisedPrice(cents: number): string {
  return formatCents(cents).replace(/\.00$/, '');
}

export const startingPrice = advertisedPrice(Math.min(...plans.map(({ price }) => price)));
