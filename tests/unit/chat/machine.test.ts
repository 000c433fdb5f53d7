import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '#common/limits';
import { ChatMachine } from '../../../client/src/features/website/chat/chat-machine';
import { says } from '../../../client/src/features/website/chat/chat-wording';

const VISITOR = { name: 'Sample Visitor', email: 'visitor@example.com' };

let stored: Map<string, string>;
let api: Record<'start' | 'send' | 'end', ReturnType<typeof vi.fn<any>>>;
let notices: string[];
let chat: ChatMachine;

const state = () => chat.state.get();
const texts = () => state().messages.map(({ text }) => text);
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const refused = (code: string, rest = {}) => ({ problem: { code, message: 'Refused.', ...rest } });

async function begin() {
  chat.open();
  void chat.start(VISITOR);
  await pass(1000);
}

beforeEach(() => {
  vi.useFakeTimers();
  stored = new Map();
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key), setItem: stored.set.bind(stored) });
  let threads = 0;
  api = {
    start: vi.fn(async () => ({ threadId: `thread-${++threads}`, greeting: 'Hi!' })),
    send: vi.fn(async () => ({ response: 'Yes.', ended: false })),
    end: vi.fn(),
  };
  notices = [];
  chat = new ChatMachine(api as any, ({ title, message }) => notices.push(`${title} / ${message}`));
});
afterEach(() => void vi.useRealTimers());

test('the conversation opens a second after the form, and its five minutes start then', async () => {
  chat.open();
  await pass(40_000);
  void chat.start(VISITOR);
  void chat.start(VISITOR);
  await pass(999);
  expect(state().phase).toBe('starting');
  await pass(1);
  expect(api.start.mock.calls).toEqual([[VISITOR, 40_000, false]]);
  expect(state()).toMatchObject({ phase: 'talking', secondsLeft: 300 });
  expect(notices).toEqual(['Welcome! / You can now start chatting with our AI assistant.']);

  await pass(299_999);
  expect(state()).toMatchObject({ phase: 'talking', secondsLeft: 1 });
  await pass(1);
  expect(texts()).toEqual(['Hi!', says().timeUp]);
  expect(await chat.send('hello')).toBe(false);
  await pass(2999);
  expect(state()).toMatchObject({ phase: 'ended', open: true });
  await pass(300);
  expect(state()).toMatchObject({ phase: 'ended', open: false });
  await pass(1);
  expect(state()).toMatchObject({ phase: 'idle', messages: [] });
  expect(api.end.mock.calls).toEqual([['thread-1']]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a device that slept through the deadline ends the chat on waking', async () => {
  await begin();
  vi.setSystemTime(Date.now() + 600_000);
  await pass(1000);
  expect(state().phase).toBe('ended');
});

test('a reply that ends the chat closes it after three seconds', async () => {
  await begin();
  api.send.mockResolvedValue({ response: 'Goodbye!', ended: true });
  await chat.send('bye');
  await pass(3000);
  expect(state()).toMatchObject({ phase: 'ended', open: false });
});

test('two chats a day, counted again when the date changes', async () => {
  for (const _ of [1, 2]) {
    await begin();
    chat.close();
  }
  expect(JSON.parse(stored.get('chat_session_data')!)).toEqual({ count: 2, lastReset: new Date().toDateString() });
  chat.open();
  await pass(300);
  expect(state()).toMatchObject({ phase: 'unavailable', open: true, messages: [] });
  chat.close();
  await pass(DAY_MS);
  chat.open();
  expect(state().phase).toBe('form');

  stored.set('chat_session_data', JSON.stringify({ count: 2, lastReset: new Date().toDateString() }));
  await chat.start(VISITOR);
  expect(notices.at(-1)).toBe('Chat Unavailable / Please contact us directly for assistance.');
});

test('a refused start says why and is not counted', async () => {
  stored.set('chat_session_data', 'not JSON');
  chat.open();
  await chat.start({ ...VISITOR, name: 'A' });
  await chat.start({ ...VISITOR, email: 'nobody' });
  api.start.mockResolvedValue(refused('RATE_LIMITED', { retryAfterSeconds: 300 }));
  await chat.start(VISITOR);
  expect(notices).toEqual([
    'Invalid Name / Please enter a valid name (2-50 characters, letters only).',
    'Invalid Email / Please enter a valid email address.',
    'Too Many Attempts / Please wait 300 seconds before trying again.',
  ]);
  expect([state().phase, stored.get('chat_session_data')]).toEqual(['form', 'not JSON']);
});

test('a message that does not get through is handed back', async () => {
  await begin();
  expect(await chat.send('  ')).toBe(false);
  expect(await chat.send('a'.repeat(501))).toBe(false);
  api.send.mockResolvedValueOnce(refused('RATE_LIMITED', { retryAfterSeconds: 42 }));
  expect(await chat.send('one')).toBe(false);
  api.send.mockResolvedValueOnce(refused('UNREACHABLE'));
  expect(await chat.send('two')).toBe(false);
  api.send.mockResolvedValueOnce({ response: '', ended: false });
  expect(await chat.send('three')).toBe(true);
  expect(texts()).toEqual(['Hi!', 'two', says().trouble, 'three', says().nothing]);
  expect(notices.slice(1)).toEqual([
    'Message Too Long / Please keep your message under 500 characters.',
    'Sending Too Fast / Please wait 42 seconds before sending another message.',
    'Connection Error / Unable to reach the assistant. Please try again.',
  ]);
});

test('nothing is sent while a reply is pending, and a late reply stays out of the next chat', async () => {
  await begin();
  api.send.mockReturnValueOnce(new Promise((resolve) => setTimeout(resolve, 5000, { response: 'Late.' })));
  void chat.send('one');
  expect(await chat.send('two')).toBe(false);
  chat.close();
  await begin();
  await pass(5000);
  expect(texts()).toEqual(['Hi!']);
});

test('a chat that is closed while it starts is ended, and not counted', async () => {
  chat.open();
  void chat.start(VISITOR);
  chat.close();
  await pass(1000);
  expect([state().phase, api.end.mock.calls, stored.size]).toEqual(['idle', [['thread-1']], 0]);
});
