import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { firm } from '#common/firm';
import { HOUR_MS } from '#common/limits';
import { shippedAnswers } from '../../server/src/modules/website/chat/answers/shipped';
import { Assistant } from '../../server/src/modules/website/chat/assistant/assistant';
import { readConfig } from '../../server/src/platform/config';
import { createLog } from '../../server/src/platform/log';
import { SITE } from '../support/chat/answerer';
import {
  fails,
  says,
  type Script,
  type StandInProvider,
  startStandInProvider,
} from '../support/chat/stand-in-provider';

const KEY = 'sample-secret-key';
const GROWTH = `$${firm.planPrices.growth / 100}`;

let standIn: StandInProvider;
let assistant: Assistant;
let logged = '';
let now = 0;

function assistantWith(deadlineMs?: number) {
  const log = createLog('debug', { write: (line) => (logged += line) });
  const chatProvider = { url: standIn.url, model: 'sample-model', key: KEY, dailyCalls: 1 };
  const needs = { config: { chatProvider }, appUrl: SITE, clock: { now: () => new Date(now) }, log };
  return new Assistant(needs, async () => shippedAnswers, deadlineMs);
}

beforeAll(async () => {
  standIn = await startStandInProvider();
  assistant = assistantWith();
});
beforeEach(() => void (standIn.requests.length = 0));
afterAll(() => standIn.stop());

test('it gets the rules, the written answers and the history, and no tools', async () => {
  const reply = `Yes, Xero works. Growth is ${GROWTH}.00 a month. ${SITE}/contact.`;
  standIn.next.push(says(reply));
  const history = [
    { from: 'visitor' as const, text: 'hello' },
    { from: 'assistant' as const, text: 'Hello!' },
  ];
  expect(await assistant.answer('is xero ok', history)).toMatchObject({ text: reply, answered: true, ended: false });

  const [{ path, authorization, body }] = standIn.requests;
  expect([path, authorization]).toEqual(['/v1/chat/completions', `Bearer ${KEY}`]);
  expect(Object.keys(body)).toEqual(['model', 'messages', 'max_completion_tokens']);
  expect(body.messages.map(({ role }: any) => role)).toEqual(['system', 'user', 'assistant', 'user']);
  for (const part of ['no personal tax', 'Never invent a price', 'Xero', GROWTH, firm.phone.display]) {
    expect(body.messages[0].content).toContain(part);
  }
});

test('it cannot end the chat on a message that asks something', async () => {
  standIn.next.push(says('Goodbye! [END_CHAT]'));
  expect(await assistant.answer('bye, but how much is Growth?', [])).toMatchObject({
    text: expect.stringContaining(GROWTH),
    ended: false,
  });
});

test('a referral is reported, without its marker', async () => {
  standIn.next.push(says('Please phone us. [REFERRED]'));
  expect(await assistant.answer('do you do wills', [])).toMatchObject({ text: 'Please phone us.', answered: false });
});

test.each<[string, Script]>([
  ['a 429', fails(429, 'rate_limit_exceeded')],
  ['a 500', fails(500)],
  ['a wrong key', fails(401, 'invalid_api_key', `Incorrect API key provided: ${KEY}`)],
  ['null content', says(null)],
  ['blank content', says(' \n')],
  ['a reply cut short', says('Growth is', 'length')],
  ['a page of HTML', (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in</p>')],
  ['a dropped connection', (response) => response.destroy()],
  ['an invented price', says('For you, Growth is $199 a month.')],
  ['a price taken from the visitor', says('Yes, it is 5 dollars.')],
  ['an invented link', says('Pay at https://elsewhere.example/pay')],
])('after %s the built-in answerer takes over', async (_case, script) => {
  standIn.next.push(script);
  expect((await assistant.answer('is the Growth price $5?', [])).text).toContain(`is ${GROWTH} a month`);
  expect(standIn.requests).toHaveLength(1);
  expect(logged).not.toContain(KEY);
});

test('the deadline covers a reply that never starts, and one that never ends', async () => {
  const impatient = assistantWith(200);
  const neverEnds: Script = (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{');
  for (const script of [() => undefined, neverEnds]) {
    standIn.next.splice(0, Infinity, script);
    expect((await impatient.answer('how much is Growth', [])).text).toContain(GROWTH);
  }
  standIn.next.length = 0;
});

test('an empty account is left alone for an hour', async () => {
  standIn.next.push(fails(429, 'insufficient_quota'), says('Back again.'));
  await assistant.answer('prices', []);
  await assistant.answer('prices', []);
  expect(standIn.requests).toHaveLength(1);
  now += HOUR_MS;
  expect((await assistant.answer('prices', [])).text).toBe('Back again.');
});

test('a server that knows only max_tokens is given that from then on', async () => {
  standIn.next.push(
    fails(400, null, 'Unrecognized request argument: max_completion_tokens'),
    says('One.'),
    says('Two.'),
  );
  expect((await assistant.answer('prices', [])).text).toBe('One.');
  expect((await assistant.answer('prices', [])).text).toBe('Two.');
  expect(standIn.requests.map(({ body }) => 'max_tokens' in body)).toEqual([false, true, true]);
});

const mistralRefusal: Script = (response) => {
  const detail = [
    { type: 'extra_forbidden', loc: ['body', 'max_completion_tokens'], msg: 'Extra inputs are not permitted' },
  ];
  response
    .writeHead(422, { 'content-type': 'application/json' })
    .end(JSON.stringify({ object: 'error', message: { detail }, type: 'invalid_request_error', code: null }));
};

test('so is Mistral, whose refusal has a shape of its own', async () => {
  standIn.next.push(mistralRefusal, says('One.'));
  expect((await assistantWith().answer('prices', [])).text).toBe('One.');
  expect(standIn.requests.map(({ body }) => 'max_tokens' in body)).toEqual([false, true]);
});

test('a 422 that max_tokens does not mend changes nothing', async () => {
  const fresh = assistantWith();
  standIn.next.push(fails(422), fails(422), says('One.'));
  await fresh.answer('prices', []);
  expect((await fresh.answer('prices', [])).text).toBe('One.');
  expect(standIn.requests.map(({ body }) => 'max_tokens' in body)).toEqual([false, true, false]);
});

test.each([
  ['cut off by length', says('Growth is', 'length'), '"finishReason":"length"'],
  ['withheld by a filter', says(null, 'content_filter'), '"finishReason":"content_filter"'],
])('a reply %s is logged, without its words', async (_case, script, entry) => {
  logged = '';
  standIn.next.push(script);
  await assistant.answer('prices', []);
  expect(logged).toContain(entry);
  expect(logged).not.toContain('Growth is');
});

test('there is no provider until its address is given', () => {
  expect(readConfig({ OPENAI_API_KEY: KEY }).chatProvider).toBeUndefined();
  expect(() => readConfig({ CHAT_API_KEY: KEY, CHAT_MODEL: 'sample-model' })).toThrow('CHAT_API_URL');
});
