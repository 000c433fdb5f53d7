import { expect, test } from 'vitest';
import { OPENERS } from '#common/chat/rules';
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
  [['how much is Essentials', 'and Growth?'], `Growth, our most popular plan, is ${price('growth')}`],
  [['does Essentials include payroll', 'and Growth?'], 'T4 preparation come with Growth'],
  [['when is GST due', 'and PST?'], 'PST is due on the 20th'],
  [['I have a corporation', 'when are taxes due'], 'Corporate tax has two deadlines'],
  [['how much is Growth', 'and the Pro one?'], `Pro, our top plan, is ${price('pro')}`],
  [['tell me about Pro', 'thanks', 'does it include payroll?'], 'Payroll'],
  [['do you do personal returns', 'how much does it cost?'], 'quoted separately'],
  [['when is the personal return due', 'and corporate?'], 'six months after'],
  [['how much is Growth', 'where are you?'], firm.address.street],
])('a follow-up uses the conversation: %j', (messages, expected) => {
  expect(reply(...messages).text).toContain(expected);
});

test.each([
  ['what is the difference between the plans', 'help'],
  ['can you file my PST', 'how much are the plans'],
  ['the bank wants projections', 'do you do T4s'],
])('after "%s", "%s" gets the reply that it would alone', (earlier, message) => {
  expect(reply(earlier, message).text).toBe(reply(message).text);
});

test('the comma in a sum of money does not divide a question', () => {
  expect(reply('How much tax do I owe on a $15,000 bonus?').answered).toBe(false);
});

test('what was said before does not make an answer out of nothing', () => {
  expect(reply('what software do you support', 'what about Sage?').answered).toBe(false);
  expect(reply('when is GST due', 'what about my passport?').answered).toBe(false);
});

const GOODBYES = [
  'bye',
  'Thanks again, bye',
  "That's all I need, thanks",
  'ok thx bye',
  "No that's it, thank you",
  'Great, have a good one!',
  'Perfect. Talk soon',
  'gotta run',
  'Thanks for the info on payroll, bye',
  "I'll talk it over with my wife and get back to you. Bye",
];

test.each(GOODBYES)('"%s" ends the chat with a farewell', (message) => {
  expect(reply(message)).toMatchObject({ text: expect.stringContaining('goodbye'), ended: true, stumped: false });
});

test('"no" is a goodbye only after "anything else?"', () => {
  expect([reply('thanks', 'no').ended, reply('how much is Pro', 'no').ended]).toEqual([true, false]);
});

test.each([
  'hi',
  'thanks',
  'is that all Growth includes?',
  'how do I close the year',
  'bye the way do you do T4s',
  'take care of my payroll',
  "we're all set up in Xero",
  'I want to say goodbye to my old accountant',
])('"%s" does not end it', (message) => {
  expect(reply(message).ended).toBe(false);
});

test.each([
  'how much is Pro',
  'Pro price',
  'is there parking',
  'I need a quote',
  'do you sell tractors',
  'gst deadline',
])('no goodbye ends a message that also says "%s"', (question) => {
  const messages = GOODBYES.flatMap((goodbye) => [`${goodbye}. ${question}`, `${question}, ${goodbye}`]);
  expect(messages.filter((message) => reply(message).ended)).toEqual([]);
});

test('the question beside a goodbye is answered', () => {
  expect(reply('Thanks, bye. Oh wait, how much is Pro?').text).toContain(price('pro'));
});

test.each(['?', '👍', '$$$'])('"%s", which has no words, gets no answer', (message) => {
  expect(reply(message)).toMatchObject({ answered: false, suggestions: OPENERS });
});

test('when it is unsure it offers up to three questions, each of which it answers, and a person', () => {
  const { text, answered, stumped, suggestions } = reply('help');
  expect({ answered, stumped }).toEqual({ answered: false, stumped: true });
  expect(text).toContain(firm.phone.display);
  expect([1, 2, 3]).toContain(suggestions.length);
  for (const question of suggestions) expect(reply('help', question).answered).toBe(true);
});

test('typing slips are mended', () => {
  expect(reply('how mcuh is the esentials pakage').text).toContain(price('essentials'));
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
