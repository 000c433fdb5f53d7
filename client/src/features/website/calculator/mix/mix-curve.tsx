import { type ReactNode, useId } from 'react';
import { formatDollars } from '#common/money';
import type { CurvePoint } from '#common/tax/mix/best-mix';
import type { Mix } from '#common/tax/mix/price-mix';
import { asTyped } from '../draft';
import { axisTicks } from './axis';
import classes from './mix-curve.module.css';

export const SLIDER_STEPS = 40;

interface Props {
  curve: CurvePoint[];
  best: Mix;
  /** Both are missing until the slider is moved. It starts at the cheapest mix. */
  tried?: CurvePoint;
  step?: number;
  onStep: (step: number) => void;
}

function describe({ salary, dividend, extraCost, isAffordable }: CurvePoint): string {
  const cost = extraCost > 0 ? `${formatDollars(extraCost)} more than the cheapest` : 'no more than the cheapest';
  const pay = `A salary of ${formatDollars(salary)} with a dividend of ${formatDollars(dividend)}`;
  return isAffordable ? `${pay} costs ${cost}.` : `${pay} needs more than this year’s profit.`;
}

/** The line is stretched to fit, and its labels are HTML, so that they keep their size on a phone. */
export function MixCurve({ curve, best, tried, step, onStep }: Props): ReactNode {
  const id = useId();
  const costs = curve.map(({ totalTaxPaid }) => totalTaxPaid);
  const ticks = axisTicks(Math.min(...costs), Math.max(...costs));
  const [floor = 0, ceiling = 1] = [ticks[0], ticks.at(-1)];
  const topSalary = curve.at(-1)?.salary ?? 0;

  const x = (salary: number): number => (topSalary === 0 ? 0 : (salary / topSalary) * 100);
  const y = (cost: number): number => ((ceiling - cost) / (ceiling - floor)) * 100;
  const at = (salary: number, cost: number): object => ({ left: `${x(salary)}%`, top: `${y(cost)}%` });
  const line = (isDrawn: (point: CurvePoint) => boolean): string =>
    curve
      .map((point, position) => {
        const before = curve[position - 1];
        return `${before && isDrawn(before) && isDrawn(point) ? 'L' : 'M'}${x(point.salary)} ${y(point.totalTaxPaid)}`;
      })
      .join('');
  const reading = tried ? describe(tried) : 'Move the slider to price a mix of your own.';

  return (
    <figure className={classes.figure}>
      <figcaption>
        <h3>Total tax as salary replaces dividend</h3>
        <ul className={classes.legend} aria-hidden>
          <li>
            <span className={classes.best} /> Cheapest
          </li>
          {tried && (
            <li>
              <span className={classes.tried} /> Your mix
            </li>
          )}
          {curve.some(({ isAffordable }) => !isAffordable) && <li>Dashed: more than the profit</li>}
        </ul>
      </figcaption>
      <div className={classes.chart}>
        <div className={classes.ticks} aria-hidden>
          {ticks.map((tick) => (
            <span key={tick}>${asTyped(tick)}</span>
          ))}
        </div>
        <div className={classes.plot} aria-hidden>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path className={classes.rules} d={ticks.map((tick) => `M0 ${y(tick)}H100`).join('')} />
            {tried && <path className={classes.guide} d={`M${x(tried.salary)} ${y(tried.totalTaxPaid)}V100`} />}
            <path className={classes.beyond} d={line(() => true)} />
            <path className={classes.line} d={line(({ isAffordable }) => isAffordable)} />
          </svg>
          <span className={classes.best} style={at(best.grossSalary, best.totalTaxPaid)} />
          {tried && <span className={classes.tried} style={at(tried.salary, tried.totalTaxPaid)} />}
        </div>
        <input
          id={id}
          type="range"
          max={SLIDER_STEPS}
          value={step ?? Math.round((x(best.grossSalary) / 100) * SLIDER_STEPS)}
          aria-valuetext={reading}
          onChange={(event) => onStep(event.target.valueAsNumber)}
        />
        <div className={classes.ends}>
          <span>$0</span>
          <label htmlFor={id}>Salary to try</label>
          <span>${asTyped(Math.round(topSalary))}</span>
        </div>
      </div>
      <p className={classes.reading}>{reading}</p>
    </figure>
  );
}
