import { yearOf } from '../../time';
import { lawBehind, RULE_SET_IDS, ruleSetFor, type RuleSetId } from './rule-sets';

/**
 * The newest confirmed law whose year has begun in the firm's time zone. A clock set before every such year is wrong,
 * and gets the newest of all.
 */
export function rulesInForce(now: Date): RuleSetId {
  const confirmed = RULE_SET_IDS.filter((id) => lawBehind(id) === null && !ruleSetFor(id).unconfirmed?.length);
  const begun = confirmed.filter((id) => ruleSetFor(id).year <= yearOf(now));
  return (begun.length > 0 ? begun : confirmed).reduce((newest, id) =>
    ruleSetFor(id).year > ruleSetFor(newest).year ? id : newest,
  );
}
