import { LAW_2024 } from './law-2024';
import { LAW_2025 } from './law-2025';
import { LAW_2026 } from './law-2026';
import { LAW_2027 } from './law-2027';
import type { RuleSet } from './rule-set';
import { SIMPLIFIED_2025 } from './simplified-2025';

/** In the order in which they are offered. */
export const RULE_SET_IDS = ['simplified-2025', '2024', '2025', '2026', '2027'] as const;

export type RuleSetId = (typeof RULE_SET_IDS)[number];

const RULE_SETS: Record<RuleSetId, RuleSet> = {
  'simplified-2025': SIMPLIFIED_2025,
  '2024': LAW_2024,
  '2025': LAW_2025,
  '2026': LAW_2026,
  '2027': LAW_2027,
};

export function isRuleSetId(value: unknown): value is RuleSetId {
  return RULE_SET_IDS.some((id) => id === value);
}

export function ruleSetFor(id: RuleSetId): RuleSet {
  if (!isRuleSetId(id)) throw new RangeError(`Unknown rule set ${JSON.stringify(id)}; use ${RULE_SET_IDS.join(', ')}`);
  return RULE_SETS[id];
}

/** The full rules that a simplified set stands in for, or null for a set that is the law. */
export function lawBehind(id: RuleSetId): RuleSetId | null {
  const year = String(ruleSetFor(id).year);
  return year !== id && isRuleSetId(year) ? year : null;
}
