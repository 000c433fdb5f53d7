import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { firm } from '#common/firm';
import { DAY_MS } from '#common/limits';
import { shippedAnswers } from '../../server/src/modules/website/chat/answers/shipped';
import { runTimedTasks } from '../../server/src/timed-tasks';
import { says, startStandInProvider } from '../support/chat/stand-in-provider';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

async function ask(message: string) {
  const visitor = app.visitor();
  const start = { name: 'Sample Visitor', email: 'visitor@example.com' };
  const { threadId } = await visitor.mutate('chatStart', start, 'threadId');
  return (await visitor.mutate('chatSend', { threadId, message }, 'response')).response;
}

const staff = async (mutation: string, input: object) => (await (await app.admin()).mutate(mutation, input)).userErrors;

async function unanswered(wording: string) {
  const { chatQuestions } = await (await app.admin()).query('{ chatQuestions { id wording chats } }');
  return chatQuestions.find((question: any) => question.wording.toLowerCase() === wording.toLowerCase());
}

async function fieldsOf(id: string) {
  const query = '{ chatAnswers { id question text link wordings status } }';
  const { chatAnswers } = await (await app.admin()).query(query);
  const { question, text, link, wordings, status } = chatAnswers.find((answer: any) => answer.id === id);
  return { question, text, link, wordings, status };
}

async function edit(id: string, changes: object) {
  const was = await fieldsOf(id);
  expect(await staff('chatAnswerSave', { id, ...was, ...changes, was })).toEqual([]);
}

const BLANK = { link: '', wordings: '', status: 'On' };

test('staff see what it could not answer, and one save answers it and clears it', async () => {
  await ask('Is there parking?');
  await ask('is there parking?');
  await ask('What are your hours?');
  expect(await unanswered('What are your hours?')).toBeUndefined();
  const question = await unanswered('Is there parking?');
  expect(question.chats).toBe(2);

  const id = randomUUID();
  const answer = { ...BLANK, question: 'Is there parking?', text: 'Park behind {address}.', link: '/contact' };
  expect(await staff('chatAnswerSave', { id, ...answer, answersQuestionId: question.id })).toEqual([]);
  expect(await unanswered('Is there parking?')).toBeUndefined();
  for (const wording of ['Is there parking?', 'hi, do you guys have parking']) {
    expect(await ask(wording)).toContain(`Park behind ${firm.address.street}`);
  }

  expect(await staff('chatAnswerDelete', { id })).toEqual([]);
  expect(await ask('Is there parking?')).not.toContain('Park behind');
});

test('a wording is attached to an answer, and to one only', async () => {
  const wording = 'whereabouts is the mothership moored';
  await ask('is the mothership moored, asks Sample Person');
  const { id } = await unanswered('is the mothership moored, asks Sample Person');
  expect(await staff('chatQuestionAttach', { id, answerId: 'hours', wording })).toEqual([]);
  expect(await unanswered('is the mothership moored, asks Sample Person')).toBeUndefined();
  expect(await ask(wording)).toContain('Our office hours are');
  expect(await staff('chatQuestionAttach', { id, answerId: 'location', wording })).toMatchObject([
    { code: 'WORDING_TAKEN' },
  ]);
});

test('an answer that is turned off is neither given nor offered, until it is restored', async () => {
  await edit('payroll', { status: 'Off' });
  const query = 'query ($question: String!) { chatTrial(question: $question) { text answered suggestions } }';
  const { chatTrial } = await (await app.admin()).query(query, { question: 'can you run our payroll' });
  expect(chatTrial).toEqual({ text: expect.stringContaining(firm.phone.display), answered: false, suggestions: [] });

  expect(await staff('chatAnswerDelete', { id: 'payroll' })).toEqual([]);
  expect(await ask('can you run our payroll')).toContain('Yes, we do payroll');
});

test('an upgrade keeps what the firm changed, and brings the rest up to date', async () => {
  await edit('software', { text: 'We work in Xero only.', wordings: 'which ledger gizmo' });
  await edit('newsletter', { status: 'Off' });
  await edit('reply-time', { link: '/services' });

  for (const shipped of shippedAnswers.filter(({ id }) => ['software', 'newsletter', 'reply-time'].includes(id))) {
    const before = { ...shipped };
    onTestFinished(() => void Object.assign(shipped, before));
    Object.assign(shipped, { text: 'The new release’s words.', link: '/tax' });
  }
  await app.restart();

  expect(await ask('which ledger gizmo')).toBe(`We work in Xero only.\n${app.server.url}/tax`);
  expect(await ask('How quickly do you reply?')).toBe(`The new release’s words.\n${app.server.url}/services`);
  expect(await ask('Do you have a newsletter?')).toContain('I don’t have an answer');
});

test('two people’s edits to one answer are both kept, unless they clash', async () => {
  const was = await fieldsOf('urgent');
  const save = (changes: object) => staff('chatAnswerSave', { id: 'urgent', ...was, ...changes, was });
  expect([await save({ text: 'Phone us.' }), await save({ link: '/tax' })]).toEqual([[], []]);
  expect(await save({ text: 'Write to us.' })).not.toEqual([]);
  expect(await fieldsOf('urgent')).toMatchObject({ text: 'Phone us.', link: '/tax' });
});

test.each([
  ['text', { text: 'Phone {fone}.' }],
  ['text', { text: ' ' }],
  ['link', { link: 'https://elsewhere.example' }],
])('a bad %s is refused: %j', async (field, change) => {
  const answer = { id: randomUUID(), ...BLANK, question: 'Is there coffee?', text: 'Yes.' };
  expect(await staff('chatAnswerSave', { ...answer, ...change })).toMatchObject([{ field }]);
});

test('a provider’s facts are the answers as the firm has taught them', async () => {
  const provider = await startStandInProvider();
  onTestFinished(async () => {
    await app.restart({ CHAT_API_URL: '', CHAT_MODEL: '' });
    await provider.stop();
  });
  await edit('slips', { text: 'Slips are $35 each.' });
  await edit('slip-deadline', { status: 'Off' });
  await app.restart({ CHAT_API_URL: provider.url, CHAT_MODEL: 'sample-model' });

  provider.next.push(says('They are $35 each.'), says('They are $20 each.'));
  const question = 'Do you prepare T4 slips, and when are T4 slips due?';
  expect(await ask(question)).toBe('They are $35 each.');
  const prompt = provider.requests[0].body.messages[0].content;
  expect(prompt).toContain('Slips are $35 each.');
  expect(prompt).not.toContain('for the calendar year before');
  expect(await ask(question)).toContain('Slips are $35 each.');
});

test('a question is forgotten when it is dismissed, or after 90 days', async () => {
  await ask('do you sell tractors');
  await ask('do you sell canoes');
  await staff('chatQuestionDismiss', { id: (await unanswered('do you sell tractors')).id });
  expect(await unanswered('do you sell tractors')).toBeUndefined();
  expect(await unanswered('do you sell canoes')).toBeDefined();
  app.advance(91 * DAY_MS);
  await runTimedTasks(app.server);
  expect(await app.sql('select * from chat_unanswered')).toEqual([]);
});
