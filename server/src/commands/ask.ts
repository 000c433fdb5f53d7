import { messageProblem, sanitise } from '#common/chat/rules';
import { firm } from '#common/firm/current';
import { Assistant, shippedAnswers } from '../modules/website';
import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config';
import { createLog } from '../platform/log';
import { print } from './print';

/** Each question is its own conversation. It opens no database, so it knows only the answers that ship. */
export async function ask(config: Config, questions: string[]): Promise<void> {
  const needs = { config, appUrl: config.appUrl ?? firm.siteUrl, clock: systemClock, log: createLog(config.logLevel) };
  const assistant = new Assistant(needs, async () => shippedAnswers);
  for (const question of questions) {
    const message = sanitise(question);
    const problem = messageProblem(message);
    const { text, answered, suggestions, ended } = problem
      ? { text: problem.message, answered: false, suggestions: [], ended: false }
      : await assistant.answer(message, []);
    print(JSON.stringify({ question, answer: text, answered, suggestions, ended }));
  }
}
