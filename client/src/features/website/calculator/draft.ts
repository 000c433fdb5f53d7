import { useSyncExternalStore } from 'react';
import { formatDollars } from '#common/money';
import type { Answers } from '#common/tax/checklist';
import { type CompareInput, DEFAULT_AMOUNTS, readAmountField } from '#common/tax/inputs';
import type { RuleSetId } from '#common/tax/rules/rule-sets';
import { createStore, type Store } from '../../../lib/store';

export type AmountName = keyof typeof DEFAULT_AMOUNTS;

/** What the visitor has entered. Amounts are kept as typed. */
export interface Draft extends Record<AmountName, string> {
  ruleSet: RuleSetId;
  /** Undefined until the switch is touched, so that each rule set applies its own default. */
  eiInsurable: boolean | undefined;
  cashNeeded: string;
  answers: Answers;
}

export type ChangeDraft = (changes: Partial<Draft>) => void;

/** An amount as a field shows it: `70,000` or `95,569.90`. */
export function asTyped(dollars: number): string {
  return formatDollars(dollars).replace(/^\$|\.00$/g, '');
}

export function allAsTyped<Name extends AmountName>(amounts: Record<Name, number>): Record<Name, string> {
  const entries = Object.entries<number>(amounts).map(([name, dollars]) => [name, asTyped(dollars)]);
  return Object.fromEntries(entries);
}

export function openingInputs(ruleSet: RuleSetId): Omit<Draft, 'cashNeeded' | 'answers'> {
  return { ruleSet, eiInsurable: undefined, ...allAsTyped(DEFAULT_AMOUNTS) };
}

export function inputOf(draft: Draft): CompareInput {
  const read = (name: AmountName): number => readAmountField(draft[name]).dollars;
  return {
    ruleSet: draft.ruleSet,
    eiInsurable: draft.eiInsurable,
    corporateProfit: read('corporateProfit'),
    salaryAmount: read('salaryAmount'),
    dividendAmount: read('dividendAmount'),
    t4aAmount: read('t4aAmount'),
  };
}

const drafts = new Map<RuleSetId, Store<Draft>>();

function draftOpeningOn(ruleSet: RuleSetId): Store<Draft> {
  const store = drafts.get(ruleSet) ?? createStore({ ...openingInputs(ruleSet), cashNeeded: '60,000', answers: {} });
  drafts.set(ruleSet, store);
  return store;
}

/** Outlives a visit to another page of the site, but is never written to the device. */
export function useDraft(opensOn: RuleSetId): [Draft, ChangeDraft] {
  const store = draftOpeningOn(opensOn);
  return [useSyncExternalStore(store.subscribe, store.get), (changes) => store.set({ ...store.get(), ...changes })];
}
