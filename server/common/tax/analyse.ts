import { toCents, toDollars } from '../money';
import { benefitsOf, type Benefits } from './benefits';
import { breakDown, type Breakdown } from './breakdown';
import { compare, compareLines, perScenario, type Comparison, type PerScenario } from './compare';
import { settingFrom, type CompareInput, type PayAmounts } from './inputs';
import { checkLikeForLike, payEverythingOut, type LikeForLike } from './like-for-like';
import { lawBehind, type RuleSetId } from './rules/rule-sets';
import { resultOf } from './scenario';
import { verdictFor, type Verdict } from './verdict';
import { warningsFor, type Warning } from './warnings';

export interface UnderTheLaw {
  ruleSet: RuleSetId;
  eiInsurable: boolean;
  totalTaxPaid: PerScenario<number>;
  /** The law's total less the simplified one. */
  difference: PerScenario<number>;
}

export interface Analysis {
  year: number;
  /** As applied: the choice made, or else the rule set's default. */
  eiInsurable: boolean;
  results: Comparison;
  benefits: PerScenario<Benefits>;
  breakdown: PerScenario<Breakdown>;
  warnings: Warning[];
  likeForLike: LikeForLike;
  verdict: Verdict;
  /** The fair comparison at this profit, whatever amounts were entered. */
  paidOut: { amounts: PayAmounts; results: Comparison; verdict: Verdict };
  /** The same input under the full rules of the year. Null unless the rule set is simplified. */
  underTheLaw: UnderTheLaw | null;
  /** Which figures may yet change. Empty unless the year is provisional. */
  unconfirmed: string[];
}

/** Everything that is shown beside the results table, for one set of inputs. */
export function analyse(input: CompareInput): Analysis {
  const setting = settingFrom(input);
  const lines = compareLines(input);
  const results = perScenario((id) => resultOf(lines[id]));
  const amounts = payEverythingOut(input);
  const paidOut = compare({ ...input, ...amounts });
  return {
    year: setting.rules.year,
    eiInsurable: setting.eiInsurable,
    results,
    benefits: perScenario((id) => benefitsOf(setting, lines[id])),
    breakdown: perScenario((id) => breakDown(lines[id])),
    warnings: warningsFor(input, results),
    likeForLike: checkLikeForLike(results),
    verdict: verdictFor(results),
    paidOut: { amounts, results: paidOut, verdict: verdictFor(paidOut) },
    underTheLaw: underTheLaw(input, results),
    unconfirmed: setting.rules.unconfirmed ?? [],
  };
}

function underTheLaw(input: CompareInput, simplified: Comparison): UnderTheLaw | null {
  const ruleSet = lawBehind(input.ruleSet);
  if (ruleSet === null) return null;
  const law = compare({ ...input, ruleSet });
  return {
    ruleSet,
    eiInsurable: settingFrom({ ...input, ruleSet }).eiInsurable,
    totalTaxPaid: perScenario((id) => law[id].totalTaxPaid),
    difference: perScenario((id) => toDollars(toCents(law[id].totalTaxPaid) - toCents(simplified[id].totalTaxPaid))),
  };
}
