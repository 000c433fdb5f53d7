import type { ReactNode } from 'react';
import type { Analysis } from '#common/tax/analyse';
import { SCENARIOS, type ScenarioId } from '#common/tax/compare';
import type { CompareInput } from '#common/tax/inputs';
import type { Figure } from '#common/tax/scenario';
import { explain } from '#common/tax/workings';
import { SCENARIO_NAMES } from '../labels';
import { Ledger, type LedgerColumn, type LedgerGroup } from '../ledger';
import classes from './block.module.css';

const GROUPS: LedgerGroup[] = [
  {
    title: 'The corporation',
    rows: [
      { figure: 'employerCpp' },
      { figure: 'employerEi' },
      { figure: 'corporateTaxableIncome' },
      { figure: 'corporateTax' },
      { figure: 'netCashInCorp', look: 'subtotal' },
    ],
  },
  {
    title: 'You',
    rows: [
      { figure: 'grossSalary' },
      { figure: 'actualDividend' },
      { figure: 'grossIncome' },
      { figure: 'personalTaxableIncome' },
      { figure: 'employeeCpp' },
      { figure: 'selfEmployedCpp' },
      { figure: 'employeeEi' },
      { figure: 'personalTax' },
      { figure: 'federalTax', look: 'part' },
      { figure: 'provincialTax', look: 'part' },
      { figure: 'netCashIndividual', look: 'subtotal' },
    ],
  },
  {
    title: 'Together',
    rows: [
      { figure: 'totalTaxPaid', look: 'subtotal', note: 'with CPP and EI' },
      { figure: 'totalCombinedNetCash', look: 'total' },
    ],
  },
  {
    title: 'Toward retirement',
    rows: [
      { figure: 'cppBought', note: 'in total tax, but earns a pension' },
      { figure: 'rrspRoom', note: 'for the next year' },
    ],
  },
];

const ONLY_FOR: Partial<Record<string, ScenarioId>> = {
  employerCpp: 'salary',
  employerEi: 'salary',
  grossSalary: 'salary',
  employeeCpp: 'salary',
  employeeEi: 'salary',
  actualDividend: 'dividend',
  grossIncome: 't4a',
  selfEmployedCpp: 't4a',
} satisfies Partial<Record<Figure, ScenarioId>>;

export function ResultsTable({ input, analysis }: { input: CompareInput; analysis: Analysis }): ReactNode {
  const { results, benefits, verdict } = analysis;
  const columns = SCENARIOS.map((id): LedgerColumn => {
    const all = Object.entries({ ...results[id], cppBought: benefits[id].cppBought, rrspRoom: benefits[id].rrspRoom });
    return {
      name: SCENARIO_NAMES[id],
      figures: Object.fromEntries(all.filter(([figure]) => (ONLY_FOR[figure] ?? id) === id)),
      explain: (figure) => explain(input, id, figure),
      isMarked: verdict.runnerUp !== null && verdict.cheapest.includes(id),
    };
  });
  return (
    <div className={classes.block}>
      <div className={classes.heading} data-screen-only>
        <h3>Results in full</h3>
        <p>How this was worked out: select any figure.</p>
      </div>
      <Ledger label="Results" columns={columns} groups={GROUPS} />
    </div>
  );
}
