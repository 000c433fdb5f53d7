import { type ReactNode, useId } from 'react';
import { formatDollars } from '#common/money';
import type { Analysis } from '#common/tax/analyse';
import { SCENARIOS } from '#common/tax/compare';
import { isRuleSetId, RULE_SET_IDS, ruleSetFor, type RuleSetId } from '#common/tax/rules/rule-sets';
import { Button } from '../../../../ui/site/button';
import { AmountField } from '../amount-field';
import { allAsTyped, type ChangeDraft, type Draft, openingInputs } from '../draft';
import { AMOUNT_OF, SCENARIO_NAMES } from '../labels';
import classes from './inputs-card.module.css';

interface Props {
  draft: Draft;
  analysis: Analysis;
  opensOn: RuleSetId;
  onChange: ChangeDraft;
}

export function InputsCard({ draft, analysis, opensOn, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <section className={classes.card} aria-labelledby={`${id}-heading`}>
      <div className={classes.top}>
        <h3 id={`${id}-heading`}>Your Inputs</h3>
        <Button variant="text" onClick={() => onChange(openingInputs(opensOn))}>
          Reset
        </Button>
      </div>
      <div className={classes.fields}>
        <div className={classes.rules}>
          <label htmlFor={`${id}-rules`}>Tax rules</label>
          <select
            id={`${id}-rules`}
            value={draft.ruleSet}
            onChange={({ target: { value } }) => isRuleSetId(value) && onChange({ ruleSet: value })}
          >
            {RULE_SET_IDS.map((ruleSet) => (
              <option key={ruleSet} value={ruleSet}>
                {ruleSetFor(ruleSet).label}
              </option>
            ))}
          </select>
        </div>
        <AmountField
          label="Corporate profit"
          hint="For the year, before your pay and any tax."
          value={draft.corporateProfit}
          onChange={(corporateProfit) => onChange({ corporateProfit })}
        />
        <div className={classes.switch}>
          <input
            id={`${id}-ei`}
            type="checkbox"
            role="switch"
            checked={analysis.eiInsurable}
            aria-checked={analysis.eiInsurable}
            aria-describedby={`${id}-ei-hint`}
            onChange={(event) => onChange({ eiInsurable: event.target.checked })}
          />
          <label htmlFor={`${id}-ei`}>Pay EI on the salary</label>
          <p id={`${id}-ei-hint`}>Turn it off if you control more than 40% of the votes.</p>
        </div>
      </div>
      <div className={classes.fields}>
        {SCENARIOS.map((scenario) => (
          <AmountField
            key={scenario}
            label={`${SCENARIO_NAMES[scenario]} amount`}
            aside={`Tax ${formatDollars(analysis.results[scenario].totalTaxPaid)}`}
            hint={scenario === 't4a' ? 'The CRA may treat a fee to an owner as payroll.' : undefined}
            warning={analysis.warnings.find((warning) => warning.scenario === scenario)?.message}
            value={draft[AMOUNT_OF[scenario]]}
            onChange={(typed) => onChange({ [AMOUNT_OF[scenario]]: typed })}
          />
        ))}
        <Button variant="outline" size="small" onClick={() => onChange(allAsTyped(analysis.paidOut.amounts))}>
          Pay everything out
        </Button>
      </div>
    </section>
  );
}
