import { formatDollars } from '#common/money';
import type { Analysis } from '#common/tax/analyse';
import { SCENARIOS } from '#common/tax/compare';
import type { CompareInput } from '#common/tax/inputs';
import { ruleSetFor } from '#common/tax/rules/rule-sets';
import { AMOUNT_OF, SCENARIO_NAMES } from './labels';

export function inputsInWords(input: CompareInput, { eiInsurable }: Analysis): string[] {
  return [
    `Rules: ${ruleSetFor(input.ruleSet).label}, ${eiInsurable ? 'with' : 'without'} EI`,
    `Corporate profit: ${formatDollars(input.corporateProfit)}`,
    ...SCENARIOS.map((id) => `${SCENARIO_NAMES[id]}: ${formatDollars(input[AMOUNT_OF[id]])}`),
  ];
}

/** The start of a contact message, with enough in it for the firm to enter the same scenario. */
export function scenarioMessage(input: CompareInput, analysis: Analysis): string {
  const outcomes = SCENARIOS.map((id) => {
    const { totalTaxPaid, netCashIndividual, netCashInCorp } = analysis.results[id];
    return `${SCENARIO_NAMES[id]}: ${formatDollars(totalTaxPaid)} total tax, ${formatDollars(netCashIndividual)} in my pocket, ${formatDollars(netCashInCorp)} left in the corporation`;
  });
  return [
    'I would like to talk about this scenario from your remuneration calculator.',
    inputsInWords(input, analysis).join('\n'),
    ['Results', ...outcomes].join('\n'),
    analysis.verdict.sentence,
  ].join('\n\n');
}
