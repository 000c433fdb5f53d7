import { formatDollars } from '#common/money';
import type { BestMix, FullCpp } from '#common/tax/mix/best-mix';
import type { Mix } from '#common/tax/mix/price-mix';

function payOf({ grossSalary, actualDividend }: Mix): string {
  const salary = `a salary of ${formatDollars(grossSalary)}`;
  const dividend = `a dividend of ${formatDollars(actualDividend)}`;
  if (grossSalary === 0) return `${dividend} and no salary`;
  return `${salary} and ${actualDividend === 0 ? 'no dividend' : dividend}`;
}

export function mixSentence(found: BestMix): string {
  if (found.isReachable) {
    return `The cheapest mix is ${payOf(found.best)}, for ${formatDollars(found.best.totalTaxPaid)} in tax and contributions.`;
  }
  const { most, shortfall } = found;
  if (most.netCashIndividual === 0) return 'There is no profit to pay out. Enter the corporate profit above.';
  return `This profit falls ${formatDollars(shortfall)} short. The most it can put in your pocket is ${formatDollars(most.netCashIndividual)}, with ${payOf(most)}.`;
}

export function fullCppSentence(fullCpp: FullCpp): string {
  const salary = `A full year of CPP takes a salary of ${formatDollars(fullCpp.salaryNeeded)}`;
  if (fullCpp.kind === 'already') return `${salary}, which the cheapest mix already pays.`;
  if (fullCpp.kind !== 'possible') return `${salary}. This profit cannot pay that and meet your need.`;
  const { extraCost, extraCpp, extraInPocket } = fullCpp;
  const surplus = extraInPocket > 0 ? ` It also pays you ${formatDollars(extraInPocket)} more than you need.` : '';
  return `${salary}. That costs ${formatDollars(extraCost)} more than the cheapest mix, and buys ${formatDollars(extraCpp)} more CPP.${surplus}`;
}
