import { shippedAnswers } from '../../../server/src/modules/website/chat/answers/shipped';
import { Answerer } from '../../../server/src/modules/website/chat/assistant/answerer';
import type { Reply, Turn } from '../../../server/src/modules/website/chat/assistant/types';

export const SITE = 'https://firm.test';

export const shippedAnswerer = () => Answerer.learn(shippedAnswers, SITE);

/** The reply to the last of a visitor's messages. */
export function converse(answerer: Answerer, messages: string[]): Reply {
  const history: Turn[] = [];
  for (const text of messages.slice(0, -1)) {
    history.push({ from: 'visitor', text }, { from: 'assistant', text: answerer.reply(text, history).text });
  }
  return answerer.reply(messages.at(-1)!, history);
}
