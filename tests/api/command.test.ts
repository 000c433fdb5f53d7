import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MIB } from '#common/limits';
import { ApiClient, describeUpload } from '../support/api-client';
import { createTestData, onPostgres, type TestData } from '../support/database';
import { beginChunk } from '../support/partial-request';
import { enrolClient, newEmail, PASSWORD, signInAdmin, testSettings } from '../support/people';
import { runCli, type ServerProcess, startServerProcess } from '../support/server-process';
import { type Mailbox, startMailbox, passwordLinkIn } from '../support/smtp';
import { filesHolding, filesUnder, objectsOf } from '../support/stored-files';
import { waitFor } from '../support/wait';

let mailbox: Mailbox;
let data: TestData;
let env: Record<string, string>;
let server: ServerProcess;
let invitedWhileStopped: Awaited<ReturnType<typeof runCli>>;

beforeAll(async () => {
  [mailbox, data] = [await startMailbox(), await createTestData()];
  env = { ...testSettings(mailbox), ...data.env };
  invitedWhileStopped = await runCli(['admin', 'invite', 'first@example.com'], env);
  server = await startServerProcess(env);
});

afterAll(async () => {
  await server?.stop();
  await mailbox.stop();
  await data.remove();
});

async function expectAdminInvitation(email: string, { code, stdout, stderr }: typeof invitedWhileStopped) {
  expect([code, stderr]).toEqual([0, '']);
  const { token, link } = passwordLinkIn(await mailbox.waitFor(email));
  expect(stdout).toContain(link);
  const { viewer } = await new ApiClient(server.url).begin('invitationAccept', { token, password: PASSWORD });
  expect(viewer).toMatchObject({ email, isAdmin: true });
}

async function expectOneLine(args: string[], settings: object, line: RegExp) {
  const { code, stderr } = await runCli(args, { ...env, ...settings });
  expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
}

test('`admin invite` works with the app stopped', () =>
  expectAdminInvitation('first@example.com', invitedWhileStopped));

test('`admin invite` works with the app running', async () => {
  const email = newEmail('staff');
  await expectAdminInvitation(email, await runCli(['admin', 'invite', email], env));
  await expectOneLine(['admin', 'invite', email], {}, /already has an account/);
});

test('a bad setting gets one line', async () => {
  await expectOneLine(['start'], { PORT: 'eighty' }, /^PORT must be a number from 0 to 65535\.$/);
  await expectOneLine(['start'], { APP_MODE: 'production' }, /^Production mode needs these settings: APP_URL, /);
  const DATA_DIR = join(data.env.DATA_DIR, 'a-file');
  writeFileSync(DATA_DIR, '');
  await expectOneLine(['start'], { DATA_DIR }, /^DATA_DIR must be a folder/);
});

test('a busy port, and a database that hangs up, each get one line', async () => {
  const busy = createServer((socket) => socket.destroy());
  await once(busy.listen(0, '127.0.0.1'), 'listening');
  const PORT = String(busy.address().port);
  const elsewhere = {
    DATA_DIR: join(data.env.DATA_DIR, 'other'),
    DATABASE_URL: `postgresql://a:b@127.0.0.1:${PORT}/c`,
  };
  await expectOneLine(['start'], { ...elsewhere, PORT }, new RegExp(`^Port ${PORT} is already in use\\.`));
  await expectOneLine(['start'], elsewhere, /^Cannot connect to the database in DATABASE_URL: /);
  busy.close();
});

test(onPostgres ? 'a second server shares the data' : 'a data folder in use gets one line', async () => {
  if (!onPostgres)
    return expectOneLine(['start'], {}, new RegExp(`^The data folder .+ is in use by the app at ${server.url}\\.`));
  const second = await startServerProcess(env);
  try {
    const admin = await signInAdmin(server.url);
    const { file } = await admin.upload();
    expect(await Object.assign(admin, { url: second.url }).download(file.id)).toHaveLength(file.size);
  } finally {
    await second.stop();
  }
});

test('kill -9 mid-upload loses nothing acknowledged, and leaves nothing in plain text', async () => {
  const { DATA_DIR } = data.env;
  const client = await enrolClient(await signInAdmin(server.url), mailbox);
  const secret = 'Sample account 000-111-222';
  const bytes = Buffer.alloc(3 * MIB, `${secret}\n`);
  const { file: earlier } = await client.upload(bytes.subarray(0, 5000), { name: 'earlier.txt' });
  const details = describeUpload(bytes, { name: 'ledger.txt' });
  await client.sendChunk(details, 0, bytes.subarray(0, MIB));
  await beginChunk(client, details, MIB, bytes.subarray(MIB));
  await waitFor('a half-written object', () => filesUnder(DATA_DIR, 'files').find((path) => path.includes(`/${MIB}-`)));
  await server.stop('SIGKILL');

  server = await startServerProcess(env);
  client.url = server.url;
  expect((await client.sendChunk(details, 0, bytes.subarray(0, 1))).receivedBytes).toBe(MIB);
  const { file } = await client.sendChunk(details, MIB, bytes.subarray(MIB));
  expect((await client.download(file.id)).equals(bytes)).toBe(true);
  expect(await client.download(earlier.id)).toEqual(bytes.subarray(0, 5000));
  expect(objectsOf(DATA_DIR, file.id).map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);

  expect(await server.stop()).toBe(0);
  expect(server.output.stderr).not.toContain('"error"');
  for (const text of [secret, PASSWORD]) expect(filesHolding(DATA_DIR, text)).toEqual([]);
});
