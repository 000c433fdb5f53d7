import { firm } from '#common/firm/current';

const PLAN_SENTENCE = /I would like to get started with the .{1,30}? plan\./;

/** What a link to /contact?plan=growth says for the visitor. */
export function planSentence(plan: string | null): string | undefined {
  const chosen = firm.plans.find(({ id }) => id === plan);
  return chosen && `I would like to get started with the ${chosen.name} plan.`;
}

/** An opening goes after the visitor's own words, and never replaces them. A plan takes the place of an earlier plan. */
export function withOpening(message: string, opening: string): string {
  if (message.includes(opening.trim())) return message;
  if (PLAN_SENTENCE.test(opening) && PLAN_SENTENCE.test(message)) return message.replace(PLAN_SENTENCE, () => opening);
  return `${message.trim()}\n\n${opening}`.trimStart();
}
