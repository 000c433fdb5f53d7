import { once } from 'node:events';
import { request as send } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Request } from 'express';
import { afterAll, expect, test } from 'vitest';
import { MIB } from '#common/limits';
import { drain, readMultipart } from '../../server/src/http/multipart';

let use: (operation: any, request: Request) => Promise<unknown>;
const server = express()
  .post('/', async (request, response) => {
    const outcome = await readMultipart(request, 1000)
      .then((operation) => use(operation, request))
      .catch(({ status }) => status);
    await drain(request);
    response.json({ outcome, whole: request.readableEnded });
  })
  .listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => void server.close().closeAllConnections());

const url = `http://127.0.0.1:${server.address().port}`;
const headers = { 'apollo-require-preflight': 'true', 'content-type': 'multipart/form-data; boundary=sample' };

const field = (name: string, value: string) =>
  `--sample\r\ncontent-disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;
const file = (name: string, value: string) => field(`${name}"; filename="chunk`, value);
const [OPERATIONS, MAP] = [
  field('operations', '{"variables":{"file":null}}'),
  field('map', '{"0":["variables.file"]}'),
];
const END = '--sample--\r\n';
const large = 'x'.repeat(8 * MIB);

const post = async (...parts: string[]) => (await fetch(url, { method: 'POST', headers, body: parts.join('') })).json();
const lengthOf = async ({ variables }: any) => (await buffer(await variables.file.promise)).length;

test('a file that nobody is reading waits on the socket, and not in memory', async () => {
  use = async (operation, { socket }) => {
    const before = socket.bytesRead;
    await sleep(300);
    return { readAhead: socket.bytesRead - before, length: await lengthOf(operation) };
  };
  const { outcome } = await post(OPERATIONS, MAP, file('0', large), END);
  expect(outcome.length).toBe(8 * MIB);
  expect(outcome.readAhead).toBeLessThan(MIB);
});

test.each([
  ['never read', async () => 'refused'],
  [
    'read in part',
    async ({ variables }: any) => {
      for await (const _piece of await variables.file.promise) break;
      return 'refused';
    },
  ],
])('a file that is %s is drained before the reply', async (_how, refuse) => {
  use = refuse;
  expect(await post(OPERATIONS, MAP, file('0', large), END)).toEqual({ outcome: 'refused', whole: true });
});

test.each([
  ['no parts', [END], 400],
  ['the map first', [MAP, OPERATIONS, file('0', large), END], 400],
  ['the file first', [file('0', large), OPERATIONS, MAP, END], 400],
  ['operations that are not JSON', [field('operations', '{'), MAP, file('0', large), END], 400],
  ['a batch', [field('operations', '[{}]'), MAP, file('0', 'a'), END], 400],
  ['operations past their limit', [field('operations', ' '.repeat(2000)), MAP, END], 413],
  ['a map of two files', [OPERATIONS, field('map', '{"0":["variables.file"],"1":[]}'), END], 413],
  ['a map whose path is not text', [OPERATIONS, field('map', '{"0":[1]}'), END], 400],
  [
    'a map that lengthens a list',
    [
      field('operations', '{"variables":{"ids":[]}}'),
      field('map', '{"0":["variables.ids.4000000000"]}'),
      file('0', 'a'),
      END,
    ],
    400,
  ],
  [
    'a map that makes a list',
    [OPERATIONS, field('map', '{"0":["variables.ids.4000000000"]}'), file('0', 'a'), END],
    400,
  ],
  ['no file', [OPERATIONS, MAP, END], 400],
  ['a file that the map does not name', [OPERATIONS, MAP, file('1', large), END], 400],
  ['a file that is cut short', [OPERATIONS, MAP, file('0', 'abc')], 400],
  ['a broken part', [OPERATIONS, MAP, '--sample\r\n?\r\n\r\n', large, END], 400],
  ['a byte more than a chunk', [OPERATIONS, MAP, file('0', `${large}x`), END], 413],
])("a request with %s is the sender's fault, and is drained", async (_what, parts, outcome) => {
  use = lengthOf;
  expect(await post(...parts)).toEqual({ outcome, whole: true });
});

test('a sender who hangs up fails the reader, who does not take half a file for the whole', async () => {
  const sending = send(url, { method: 'POST', headers, agent: false }).on('error', () => undefined);
  const read = new Promise((resolve) => {
    use = async (operation) => {
      sending.destroy();
      resolve(await lengthOf(operation).catch((error) => error));
    };
  });
  sending.write(OPERATIONS + MAP + file('0', 'abc'));
  expect(await read).toMatchObject({ status: 499 });
});
