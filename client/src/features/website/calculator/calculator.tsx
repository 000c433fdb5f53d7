import { MessageSquareText, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { analyse } from '#common/tax/analyse';
import type { RuleSetId } from '#common/tax/rules/rule-sets';
import { rulesInForce } from '#common/tax/rules/rules-in-force';
import { Button, ButtonLink } from '../../../ui/site/button';
import { Assumptions } from './assumptions';
import classes from './calculator.module.css';
import { Checklist } from './checklist/checklist';
import { DollarChart } from './comparison/dollar-chart';
import { InputsCard } from './comparison/inputs-card';
import { Notices } from './comparison/notices';
import { ResultsTable } from './comparison/results-table';
import { Verdict } from './comparison/verdict';
import { type ChangeDraft, inputOf, useDraft } from './draft';
import { MixFinder } from './mix/mix-finder';
import { inputsInWords, scenarioMessage } from './scenario-message';

export function Calculator(props: { opensOn?: RuleSetId }): ReactNode {
  // Read here and not at build time, since a prerendered or cached page can outlive its year.
  const [opensOn] = useState(() => props.opensOn ?? rulesInForce(new Date()));
  const [draft, change] = useDraft(opensOn);
  const input = inputOf(draft);
  const analysis = analyse(input);

  // The gate has gone, and focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  // A notice disappears along with the button that settles it, so focus needs somewhere to go.
  const results = useRef<HTMLDivElement>(null);
  const settleNotice: ChangeDraft = (changes) => {
    change(changes);
    results.current?.focus({ preventScroll: true });
  };

  return (
    <div className={classes.calculator}>
      <div className={classes.masthead} data-ground="sky">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            Corporate Remuneration Calculator
          </h1>
          <h2>Comparing Salary vs. Dividend vs. Service Fee (Saskatchewan - {analysis.year})</h2>
        </div>
        <nav aria-label="On this page">
          <a href="#best-mix">Best mix</a>
          <a href="#checklist">Checklist</a>
          <a href="#assumptions">Assumptions</a>
        </nav>
      </div>
      <div className={classes.comparison}>
        <InputsCard draft={draft} analysis={analysis} opensOn={opensOn} onChange={change} />
        <div ref={results} tabIndex={-1} className={classes.results}>
          <div className={classes.printedInputs}>
            <p>{inputsInWords(input, analysis).join(' · ')}</p>
            {analysis.warnings.map(({ scenario, message }) => (
              <strong key={scenario}>{message} </strong>
            ))}
          </div>
          <Verdict analysis={analysis} />
          <Notices analysis={analysis} onChange={settleNotice} />
          <DollarChart breakdown={analysis.breakdown} />
          <ResultsTable input={input} analysis={analysis} />
          <div className={classes.actions}>
            <ButtonLink
              to="/contact"
              state={{ message: scenarioMessage(input, analysis), service: 'Financial Planning' }}
            >
              <MessageSquareText size={18} />
              Ask Us About This Scenario
            </ButtonLink>
            <Button variant="outline" onClick={() => print()}>
              <Printer size={18} />
              Print or Save as PDF
            </Button>
          </div>
        </div>
      </div>
      <div className={classes.screenOnly}>
        <MixFinder corporation={input} cashNeeded={draft.cashNeeded} onChange={change} />
        <Checklist answers={draft.answers} onChange={(answers) => change({ answers })} />
      </div>
      <Assumptions ruleSet={draft.ruleSet} />
    </div>
  );
}
