import type { ReactNode } from 'react';
import { formatDollars } from '#common/money';
import type { Breakdown } from '#common/tax/breakdown';
import { type PerScenario, SCENARIOS } from '#common/tax/compare';
import { SCENARIO_NAMES } from '../labels';
import block from './block.module.css';
import classes from './dollar-chart.module.css';

function inWords({ slices }: Breakdown): string {
  const parts = slices.filter(({ amount }) => amount > 0);
  const cents = (count: number): string => (count === 0 ? 'under 1¢' : `${count}¢`);
  return (
    parts.map(({ label, centsPerDollar }) => `${label} ${cents(centsPerDollar)}`).join(' · ') || 'No profit to divide'
  );
}

export function DollarChart({ breakdown }: { breakdown: PerScenario<Breakdown> }): ReactNode {
  return (
    <figure className={block.block}>
      <figcaption className={block.heading}>
        <h3>Where each dollar of profit goes</h3>
      </figcaption>
      <ul className={classes.legend} aria-hidden>
        {breakdown.salary.slices.map(({ id, label }) => (
          <li key={id}>
            <span data-slice={id} />
            {label}
          </li>
        ))}
      </ul>
      <dl className={classes.bars}>
        {SCENARIOS.map((scenario) => {
          const { slices, shortfall } = breakdown[scenario];
          return (
            <div key={scenario}>
              <dt>{SCENARIO_NAMES[scenario]}</dt>
              <dd>
                <div className={classes.bar} aria-hidden>
                  {slices
                    .filter(({ share }) => share > 0)
                    .map(({ id, label, share, amount, centsPerDollar }) => (
                      <div
                        key={id}
                        data-slice={id}
                        style={{ flexGrow: share }}
                        title={`${label}: ${formatDollars(amount)}`}
                      >
                        <span>{centsPerDollar}¢</span>
                      </div>
                    ))}
                </div>
                <p>
                  {inWords(breakdown[scenario])}
                  {shortfall > 0 && `. This divides the profit and a shortfall of ${formatDollars(shortfall)}.`}
                </p>
              </dd>
            </div>
          );
        })}
      </dl>
    </figure>
  );
}
