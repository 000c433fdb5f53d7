import { type ReactNode, useMemo } from 'react';
import { formatDollars } from '#common/money';
import { type CorporationInput, readAmountField } from '#common/tax/inputs';
import { type BestMix, findBestMix } from '#common/tax/mix/best-mix';
import { ruleSetFor } from '#common/tax/rules/rule-sets';
import { Section } from '../../../../ui/site/section';
import { AmountField } from '../amount-field';
import type { ChangeDraft } from '../draft';
import { MixDetails } from './mix-details';
import classes from './mix-finder.module.css';
import { fullCppSentence, mixSentence } from './mix-sentences';

interface Props {
  corporation: CorporationInput;
  cashNeeded: string;
  onChange: ChangeDraft;
}

export function MixFinder({ corporation, cashNeeded, onChange }: Props): ReactNode {
  const { ruleSet, corporateProfit, eiInsurable } = corporation;
  const needed = readAmountField(cashNeeded).dollars;
  const found = useMemo(
    (): BestMix | null =>
      needed > 0 ? findBestMix({ ruleSet, corporateProfit, eiInsurable, cashNeeded: needed }) : null,
    [ruleSet, corporateProfit, eiInsurable, needed],
  );

  const question = (
    <div className={classes.question}>
      <AmountField
        label="I need this much in my pocket"
        hint={`For the year, after tax, from a profit of ${formatDollars(corporateProfit)} (${ruleSetFor(ruleSet).label}).`}
        value={cashNeeded}
        onChange={(typed) => onChange({ cashNeeded: typed })}
      />
      <p className={classes.answer} role="status">
        {found ? mixSentence(found) : 'Enter the cash you need, and the cheapest mix appears here.'}
      </p>
      {found?.isReachable && (
        <div className={classes.cpp}>
          <h3>The price of full CPP</h3>
          <p>{fullCppSentence(found.fullCpp)}</p>
          <p>The search counts CPP as a cost. It also earns a pension, and only salary makes RRSP room.</p>
        </div>
      )}
    </div>
  );

  return (
    <Section
      id="best-mix"
      ground="sky"
      split
      eyebrow="Best mix"
      title="Start from what you need"
      lead="Many owners take some salary and some dividend. Find the split that costs least this year."
      aside={question}
    >
      {found && <MixDetails corporation={corporation} found={found} />}
    </Section>
  );
}
