import type { ReactNode } from 'react';
import { formatDollars } from '#common/money';
import type { Analysis, UnderTheLaw } from '#common/tax/analyse';
import { SCENARIOS } from '#common/tax/compare';
import { rulesInForce } from '#common/tax/rules/rules-in-force';
import { Button } from '../../../../ui/site/button';
import { allAsTyped, type ChangeDraft } from '../draft';
import { SCENARIO_NAMES } from '../labels';
import classes from './notices.module.css';

const list = new Intl.ListFormat('en-CA');

function lawTotals({ totalTaxPaid }: UnderTheLaw): string {
  return list.format(
    SCENARIOS.map((id) => `${formatDollars(totalTaxPaid[id])} by ${SCENARIO_NAMES[id].toLowerCase()}`),
  );
}

/** What a reader must know before trusting the verdict, each with the one click that settles it. */
export function Notices({ analysis, onChange }: { analysis: Analysis; onChange: ChangeDraft }): ReactNode {
  const { likeForLike, paidOut, underTheLaw, unconfirmed, year, eiInsurable } = analysis;
  return (
    <div className={classes.notices}>
      {unconfirmed.length > 0 && (
        <div className={classes.information} role="note" aria-label="Provisional rules">
          <p>
            <strong>The {year} rules are provisional.</strong> These figures are unconfirmed:
          </p>
          <ul>
            {unconfirmed.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
          <Button variant="text" onClick={() => onChange({ ruleSet: rulesInForce(new Date()) })}>
            Use the latest confirmed rules
          </Button>
        </div>
      )}
      {!likeForLike.isLikeForLike && (
        <div className={classes.caution} role="note" aria-label="Not like for like">
          <p>
            <strong>These are not like for like.</strong> The cash left in the corporation differs by up to{' '}
            {formatDollars(likeForLike.spread)}, and has personal tax still to come. {paidOut.verdict.sentence}
          </p>
          <Button variant="text" onClick={() => onChange(allAsTyped(paidOut.amounts))}>
            Make them like for like
          </Button>
        </div>
      )}
      {underTheLaw && (
        <div className={classes.information} role="note" aria-label="Simplified rules">
          <p>
            <strong>These are simplified rules.</strong> Under the full {year} rules
            {eiInsurable && !underTheLaw.eiInsurable && ', with no EI for a controlling owner'}, total tax is{' '}
            {lawTotals(underTheLaw)}.
          </p>
          <Button variant="text" onClick={() => onChange({ ruleSet: underTheLaw.ruleSet })}>
            Use the full {year} rules
          </Button>
        </div>
      )}
    </div>
  );
}
