import { expect, test } from 'vitest';
import { startingPlans as plans } from '#common/firm/starting-plans';
import { planSentence, withOpening } from '../../client/src/features/website/contact/opening-text';

test.each(plans)('the link from $name names that plan', ({ name }) => {
  expect(planSentence(name.toLowerCase())).toBe(`I would like to get started with the ${name} plan.`);
});

test.each([null, '', 'platinum', 'constructor'])('%j is no plan', (plan) => expect(planSentence(plan)).toBeUndefined());

test('a second plan takes the place of the first, and leaves the visitor’s words alone', () => {
  const [growth, pro] = [planSentence('growth')!, planSentence('pro')!];
  const typed = `${withOpening('Two staff.', growth)} From March.`;
  expect(withOpening(typed, growth)).toBe(typed);
  expect(withOpening(typed, pro)).toBe(`Two staff.\n\n${pro} From March.`);
});
