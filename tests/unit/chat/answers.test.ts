import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerSchema } from '#common/chat/answer-fields';
import { firm } from '#common/firm';
import { shippedAnswers } from '../../../server/src/modules/website/chat/answers/shipped';
import { wordingKey } from '../../../server/src/modules/website/chat/assistant/terms';
import { shippedAnswerer } from '../../support/chat/answerer';
import { judge } from '../../support/chat/score';

const answerer = await shippedAnswerer();
const ids = shippedAnswers.map(({ id }) => id);
const idsWhere = (isSo: (answer: (typeof shippedAnswers)[number]) => unknown) =>
  shippedAnswers.filter(isSo).map(({ id }) => id);

test('each answer has an id of its own, and passes the checks that staff’s answers must', () => {
  expect(new Set(ids).size).toBe(ids.length);
  expect(idsWhere(({ covers = [] }) => covers.some((id) => !ids.includes(id)))).toEqual([]);
  expect(idsWhere((answer) => answerSchema.safeParse({ ...answer, wordings: '', status: 'On' }).error)).toEqual([]);
});

test('no wording is listed under two answers', () => {
  const keys = shippedAnswers.flatMap(({ question, phrasings }) => [
    ...new Set([question, ...phrasings].map(wordingKey)),
  ]);
  expect(keys.toSorted().filter((key, at, sorted) => !key || key === sorted[at - 1])).toEqual([]);
});

test('a tapped question gets its own answer, whatever was asked before', () => {
  const earlier = ['when is GST due'];
  const missed = idsWhere(
    ({ id, question, refers }) => !refers && judge(answerer, { question, earlier, right: [id] }).outcome !== 'right',
  );
  expect(missed).toEqual([]);
});

test('no answer spells out a detail of the firm, which could go stale', () => {
  const prices = Object.values(firm.planPrices).map((cents) => `$${cents / 100} `);
  const details = [...prices, firm.name, firm.phone.display, firm.email, firm.address.street];
  expect(idsWhere(({ text }) => details.some((detail) => text.includes(detail)))).toEqual([]);
});

test('every article has an answer that points to it, and none points to a missing one', () => {
  const files = readdirSync(new URL('../../../client/src/features/blog/articles', import.meta.url));
  const linked = shippedAnswers.flatMap(({ link }) => (link.startsWith('/blog/') ? `${link.slice(6)}.md` : []));
  expect(new Set(linked)).toEqual(new Set(files));
});

test.each([
  ['right', 'How much is Growth?', ['growth']],
  ['wrong', 'How much is Growth?', ['pro']],
  ['wrong', 'How much is Growth?', []],
  ['wrong', 'How much is Growth? Where is your office?', ['growth']],
  ['offered', 'hello', ['services']],
  ['referred', 'is there parking?', []],
])('the benchmark calls it %s when "%s" is labelled %j', (outcome, question, right) => {
  expect(judge(answerer, { question, right })).toMatchObject({ outcome, isAnswerable: right.length > 0 });
});
