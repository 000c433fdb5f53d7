import type { ReactNode } from 'react';
import { formatDollars } from '#common/money';
import type { Analysis } from '#common/tax/analyse';
import { SCENARIOS } from '#common/tax/compare';
import { SCENARIO_NAMES } from '../labels';
import classes from './verdict.module.css';

export function Verdict({ analysis: { verdict, results, benefits } }: { analysis: Analysis }): ReactNode {
  return (
    <div className={classes.verdict}>
      <p className={classes.sentence} role="status">
        {verdict.sentence}
      </p>
      <ul className={classes.scenarios} aria-label="Summary">
        {SCENARIOS.map((id) => {
          const isLowest = verdict.runnerUp !== null && verdict.cheapest.includes(id);
          const extra = verdict.extraCost[id];
          const facts: [string, number][] = [
            ['Tax without CPP', benefits[id].taxApartFromCpp],
            ['In your pocket', results[id].netCashIndividual],
            ['In the corporation', results[id].netCashInCorp],
            ['CPP bought', benefits[id].cppBought],
            ['RRSP room', benefits[id].rrspRoom],
          ];
          return (
            <li key={id} data-ground={isLowest ? 'spruce' : undefined}>
              <h3>{SCENARIO_NAMES[id]}</h3>
              <p className={classes.total}>{formatDollars(results[id].totalTaxPaid)}</p>
              <p className={classes.standing}>
                {isLowest ? <strong>Lowest total tax</strong> : 'Total tax'}
                {extra > 0 && `, ${formatDollars(extra)} more`}
              </p>
              <dl>
                {facts.map(([name, amount]) => (
                  <div key={name}>
                    <dt>{name}</dt>
                    <dd>{formatDollars(amount)}</dd>
                  </div>
                ))}
              </dl>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
