import { expect, test } from 'vitest';
import { firm } from '#common/firm';
import { converse, SITE, shippedAnswerer } from '../../support/chat/answerer';

const answerer = await shippedAnswerer();
const reply = (...messages: string[]) => converse(answerer, messages);
const price = (plan: keyof typeof firm.planPrices) => `$${firm.planPrices[plan] / 100}`;

test.each([
  ['How much do you charge for a simple tax return?', /^Personal .* quoted separately/],
  ['Does Pro include my personal tax return?', /^Personal .* not included in any monthly plan, not even Pro/],
  ["I'm 2 years behind on my books, how much?", /catch-up .* quote/i],
  ['Is payroll extra?', /Growth .* Pro/],
  ['When is corporate tax due?', /six months after .* two months after year end, or three/],
  [
    "I'm self-employed, when do I have to pay my taxes?",
    /paid by April 30, although the return is not due until June 15/,
  ],
  ['My year end is June 30. When is my T2 due?', /six months after .* June 30 one by December 31/],
])('"%s" gets the answer that is true of it', (question, expected) => {
  expect(reply(question)).toMatchObject({ text: expect.stringMatching(expected), answered: true, stumped: false });
});

test.each([
  [['how much is Growth', 'and the Pro one?'], `Pro, our top plan, is ${price('pro')}`],
  [['tell me about Pro', 'thanks', 'does it include payroll?'], 'Payroll'],
  [['do you do personal returns', 'how much does it cost?'], 'quoted separately'],
  [['when is the personal return due', 'and corporate?'], 'six months after'],
  [['how much is Growth', 'where are you?'], firm.address.street],
])('a follow-up uses the conversation: %j', (messages, expected) => {
  expect(reply(...messages).text).toContain(expected);
});

test('what was said before does not make an answer out of nothing', () => {
  expect(reply('what software do you support', 'what about Sage?').answered).toBe(false);
});

test.each(['bye', 'Thanks again, bye', "That's all I need, thanks", 'ok goodbye'])('"%s" ends the chat', (message) => {
  expect(reply(message).ended).toBe(true);
});

test.each(['hi', 'thanks', 'is that all Growth includes?', 'how do I close the year'])('"%s" does not', (message) => {
  expect(reply(message).ended).toBe(false);
});

test('two questions get two answers, and an unanswered one is owned up to', () => {
  expect(reply('What are your hours and where are you?').text).toMatch(/Mon-Fri[^]*Saskatoon/);
  expect(reply('What are your hours? Is there parking?')).toMatchObject({
    text: expect.stringMatching(/Mon-Fri[^]*no written answer/),
    stumped: true,
  });
});

test.each(['do you sell tractors', 'where is my refund', '你好吗'])('"%s" is referred to a person', (message) => {
  const { text, answered } = reply(message);
  expect(answered).toBe(false);
  expect(text).toContain(firm.phone.display);
  expect(text).toContain(SITE);
});
