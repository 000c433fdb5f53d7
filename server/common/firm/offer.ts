// The plans and the ways to pay in words, for the pages and the assistant alike.
import { formatCents } from '../money';
import { listed } from '../text';
import { firm } from './current';
import type { Plan } from './settings';
import { startingPlans } from './starting-plans';

/** A price as it is advertised: "$100", with cents only when it has some. */
export const advertisedPrice = (cents: number): string => formatCents(cents).replace(/\.00$/, '');

export const startingPrice = (): string => advertisedPrice(Math.min(...firm.plans.map(({ price }) => price)));

/** The plan whose features this one adds to. */
export const baseOf = (plan: Plan): Plan | undefined =>
  plan.addsToPrevious ? firm.plans[firm.plans.indexOf(plan) - 1] : undefined;

const outline = (plans: Plan[]): string =>
  JSON.stringify(
    plans.map((plan) => [plan.id, plan.name, plan.description, plan.popular, plan.addsToPrevious, plan.features]),
  );

/** Whether copy that was written for the three sample plans, the cheapest first, is still true. */
export const hasStartingPlans = (): boolean =>
  outline(firm.plans) === outline(startingPlans) &&
  firm.plans.every(({ price }, at) => price >= (firm.plans[at - 1]?.price ?? 0));

export function waysToPay(): string {
  const { eTransferEmail, cardLink, paymentNote } = firm;
  const ways = [eTransferEmail && 'by Interac e-Transfer', cardLink && 'by card'].filter(Boolean);
  const invoices = `We invoice monthly, and each invoice says how to pay ${listed(ways, 'or')}`.trim();
  const noCards = 'The portal takes no credit card or other payments, so ask us first if you need to pay another way.';
  return `${invoices}. ${paymentNote || (cardLink ? '' : noCards)}`.trim();
}
