import { type ReactNode, useState } from 'react';
import type { CorporationInput } from '#common/tax/inputs';
import type { BestMix, CurvePoint } from '#common/tax/mix/best-mix';
import { explainMix, type Mix, priceMix } from '#common/tax/mix/price-mix';
import { Ledger, type LedgerColumn, type LedgerGroup } from '../ledger';
import { MixCurve, SLIDER_STEPS } from './mix-curve';
import classes from './mix-finder.module.css';

const GROUPS: LedgerGroup[] = [
  {
    rows: [
      { figure: 'grossSalary' },
      { figure: 'actualDividend' },
      { figure: 'netCashIndividual' },
      { figure: 'netCashInCorp' },
      { figure: 'cppBought' },
      { figure: 'rrspRoom' },
      { figure: 'totalTaxPaid', look: 'subtotal' },
    ],
  },
];

/** The curve's points are not evenly spaced, because it also has one at each corner. */
function pointAt(curve: CurvePoint[], step: number): CurvePoint | undefined {
  const salary = ((curve.at(-1)?.salary ?? 0) * step) / SLIDER_STEPS;
  return [...curve].sort((a, b) => Math.abs(a.salary - salary) - Math.abs(b.salary - salary))[0];
}

export function MixDetails({ corporation, found }: { corporation: CorporationInput; found: BestMix }): ReactNode {
  // No mix is the visitor's own until they move the slider.
  const [step, setStep] = useState<number>();
  const column = (name: string, mix: Mix): LedgerColumn => {
    const input = { ...corporation, salaryAmount: mix.grossSalary, dividendAmount: mix.actualDividend };
    return { name, figures: mix, explain: (figure) => explainMix(input, figure) };
  };

  if (!found.isReachable) {
    return (
      <div className={classes.details}>
        <Ledger label="Mixes" columns={[column('The most', found.most)]} groups={GROUPS} />
      </div>
    );
  }

  const { best, curve, fullCpp } = found;
  const tried = step === undefined ? undefined : pointAt(curve, step);
  const columns: LedgerColumn[] = [{ ...column('Cheapest', best), isMarked: true }];
  if (tried) {
    const mix = priceMix({ ...corporation, salaryAmount: tried.salary, dividendAmount: tried.dividend });
    columns.push(column('Your mix', mix));
  }
  if (fullCpp.kind === 'possible') columns.push(column('Full CPP', fullCpp.mix));

  return (
    <div className={classes.details}>
      {curve.length > 0 && <MixCurve curve={curve} best={best} tried={tried} step={step} onStep={setStep} />}
      <Ledger label="Mixes" columns={columns} groups={GROUPS} />
    </div>
  );
}
