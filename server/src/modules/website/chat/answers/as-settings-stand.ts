import { firm, shows } from '#common/firm/current';
import { hasStartingPlans } from '#common/firm/offer';
import { localPath } from '#common/firm/pages';
import { SAMPLE_TOWN } from '#common/firm/settings';
import { startingPlans } from '#common/firm/starting-plans';
import type { WrittenAnswer } from '../assistant/types';
import ownPlans from './own-plans.json';

const OWN_PLANS: Record<string, string> = ownPlans;
const SAMPLE_NAMES = new RegExp(
  `\\b(?:${[...startingPlans.map(({ name }) => name), SAMPLE_TOWN.city].join('|')})\\b`,
  'g',
);

/** Visitors ask about the plans and the town by the names that they have now. */
function renamed(wording: string): string {
  return wording.replace(SAMPLE_NAMES, (name) => {
    if (name === SAMPLE_TOWN.city) return firm.address.city;
    return firm.plans.find(({ id }) => id === name.toLowerCase())?.name ?? name;
  });
}

function textNow({ id, text }: WrittenAnswer): string {
  const { eTransferEmail, cardLink, paymentNote, days, nearby } = firm;
  if (id === 'paying-us' && (!eTransferEmail || cardLink || paymentNote)) return '{waysToPay}';
  if (id === 'hours' && /Sat|Sun/.test(days)) return text.replace('There are no regular weekend hours, but e', 'E');
  if (id === 'service-area' && nearby.join() !== SAMPLE_TOWN.nearby.join()) {
    return text.replace('Warman, Martensville, Regina and rural areas', '{places}');
  }
  if (id === 'salary-or-dividends' && !shows('calculator'))
    return text.replace(/, and you can try .*?calculator\./, '.');
  if (id === 'contractor' && !shows('calculator')) return text.replace(/Our calculator .*?, but /, '');
  // The shipped texts say what each of the three sample plans includes, and at what price.
  return (hasStartingPlans() && shows('pricing') ? undefined : OWN_PLANS[id]) ?? text;
}

/** A shipped answer, in words that are true of the firm's settings. */
export function asSettingsStand(answer: WrittenAnswer): WrittenAnswer {
  const fourth = answer.id === 'plan-comparison' ? firm.plans.find(({ id }) => id === 'fourth')?.name : undefined;
  const aboutFourth = fourth ? [fourth, `how much is ${fourth}`, `what does the ${fourth} plan include`] : [];
  return {
    ...answer,
    question: renamed(answer.question),
    text: textNow(answer),
    link: answer.link.replace(/^\/cpa-near-me-.*/, localPath),
    phrasings: [...answer.phrasings.map(renamed), ...aboutFourth],
  };
}

const MENTION = / (?:Our|This) article [^.]*\.$/;

/** An answer without its link, and without its closing words about the article there. Null if it is about that page. */
export function withoutPage({ id, text }: WrittenAnswer): string | null {
  const rest = text.replace(MENTION, '');
  return id === 'calculator' || id === 'blog' || /\barticle\b/.test(rest) ? null : rest;
}
