import { answerDetails, fillDetails } from '#common/chat/details';
import { shippedAnswers } from '../../../server/src/modules/website/chat/answers/shipped';
import type { Answerer } from '../../../server/src/modules/website/chat/assistant/answerer';
import { converse, SITE } from './answerer';

export interface Labelled {
  question: string;
  /** The visitor's messages before it, oldest first. */
  earlier?: string[];
  /** The ids of the answers that would be right. None, or only referrals, if it should not be answered directly. */
  right: string[];
  /** The site answers it and no written answer does, so it counts as missed. */
  unwritten?: boolean;
}

const details = answerDetails(SITE);
const answers = shippedAnswers
  .filter(({ refers }) => !refers)
  .map(({ id, question, text }) => ({
    id,
    question: fillDetails(question, details),
    text: fillDetails(text, details),
  }));

/** Judges by what the visitor reads. A reply that gives any answer outside `right` is wrong, even beside a right one. */
export function judge(answerer: Answerer, { question, earlier = [], right, unwritten = false }: Labelled) {
  const unknown = right.find((id) => !shippedAnswers.some((answer) => answer.id === id));
  if (unknown) throw new Error(`"${question}" is labelled ${unknown}, which is not an answer.`);
  const reply = converse(answerer, [...earlier, question]);
  const given = answers.filter(({ text }) => `\n${reply.text}\n`.includes(`\n${text}\n`)).map(({ id }) => id);
  const offered = answers.filter((answer) => reply.suggestions.includes(answer.question)).map(({ id }) => id);
  const isAnswerable = unwritten || answers.some(({ id }) => right.includes(id));
  const isWrong = reply.ended || given.some((id) => !right.includes(id));
  const missed = offered.some((id) => right.includes(id)) ? 'offered' : 'referred';
  const outcome = isWrong ? 'wrong' : given.length > 0 ? 'right' : missed;
  return { question, isAnswerable, outcome, given, offered };
}
