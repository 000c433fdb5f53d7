import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { runTimedTasks } from '../../server/src/timed-tasks';
import { restore } from '../../server/src/commands/restore';
import { Operations } from '../../server/src/platform/operations/operations';
import { ApiClient } from '../support/api-client';
import { newInstallation, runCommand } from '../support/backups';
import { newEmail } from '../support/people';
import { keptReleases } from '../support/releases';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

/** The same person, sending everything under one id. */
const under = (person: ApiClient, id: string = randomUUID()) =>
  Object.assign(new ApiClient(''), person, { headers: { 'operation-id': id } });
const codeOf = ({ userErrors }: any) => userErrors[0]?.code;
const count = async (rows: string, ...values: unknown[]) => (await app.sql(`select from ${rows}`, values)).length;

/** Makes the last write before the commit fail, as if the server had died there. */
async function failBeforeCommit() {
  await app.sql('alter table operation add constraint no_reply check (reply is null) not valid');
  const mend = () => app.sql('alter table operation drop constraint if exists no_reply');
  onTestFinished(async () => void (await mend()));
  return mend;
}

describe('a mutation with an Operation-Id', () => {
  test('takes effect once, and every repeat gets the first answer: at once, and after a restart', async () => {
    const [id, email] = [randomUUID(), newEmail('once')];
    const invite = async () =>
      under(await app.admin(), id).mutate(
        'invitationSend',
        { email },
        'isNewUser client { invitationExpiresAt account { email } }',
      );
    const replies = await Promise.all([invite(), invite(), invite()]);
    await app.restart();
    replies.push(await invite());
    expect(replies[0]).toMatchObject({ isNewUser: true, client: { account: { email } }, userErrors: [] });
    expect(replies).toEqual(Array(4).fill(replies[0]));
  });

  test('does not undo what was done since', async () => {
    const [admin, client] = [await app.admin(), await app.client()];
    const late = under(admin);
    await late.mutate('clientDeactivate', { id: client.id });
    await admin.mutate('clientReactivate', { id: client.id });
    expect(await late.mutate('clientDeactivate', { id: client.id })).toEqual({ userErrors: [] });
    await client.signIn();
  });

  test('commits with its record or not at all, and erases nothing before then', async () => {
    const client = await app.client();
    const { file } = await client.upload();
    const withdraw = under(client);
    const mend = await failBeforeCommit();
    await expect(withdraw.mutate('fileWithdraw', { id: file.id })).rejects.toThrow('INTERNAL_SERVER_ERROR');
    expect(app.takeErrors()).toHaveLength(1);
    expect(await client.download(file.id)).toHaveLength(file.size);

    await mend();
    expect(await withdraw.mutate('fileWithdraw', { id: file.id })).toEqual({ userErrors: [] });
    expect(await app.server.platform.storage.list(file.id)).toEqual([]);
  });

  test('is done once by processes that share only the database', async () => {
    const { platform } = app.server;
    const name = randomUUID();
    const replies = await Promise.all(
      [0, 1, 2, 3].map((process) =>
        new Operations(platform).once({ name }, async () => {
          const mark = 'insert into rate_limit (key, expire) values (?, 9e15)';
          await platform.db.transaction((tx) => tx.execute(mark, [`${name} ${process}`]));
          return { process };
        }),
      ),
    );
    expect(replies).toEqual(Array(4).fill(replies[0]));
    expect(await count('rate_limit where starts_with(key, $1)', name)).toBe(1);
  });

  test("belongs to one person and one input, and another's id tells nothing", async () => {
    const [id, one, other] = [randomUUID(), await app.client(), await app.client()];
    const rename = (person: ApiClient, firstName: string) =>
      under(person, id).mutate('profileUpdate', { firstName, lastName: 'Sample' }, 'viewer { id firstName }');
    await rename(one, 'First');
    expect((await rename(other, 'First')).viewer).toEqual({ id: other.id, firstName: 'First' });
    expect(codeOf(await rename(one, 'Second'))).toBe('OPERATION_ID_REUSED');
    await expect(under(one, 'abc').mutate('profileUpdate', { firstName: 'Third', lastName: 'Sample' })).rejects.toThrow(
      'must be a UUID',
    );
    expect((await one.query('{ viewer { firstName } }')).viewer.firstName).toBe('First');
  });

  test('forgets a refusal, but not the wrong guess that led to it', async () => {
    const client = await app.client();
    const guesser = under(app.visitor());
    const guess = () => guesser.mutate('sessionCreate', { email: client.email, password: 'not the password' });
    for (let turn = 0; turn < 5; turn++) expect(codeOf(await guess())).toBe('INVALID_CREDENTIALS');
    expect(codeOf(await guess())).toBe('RATE_LIMITED');
  });

  test('answers a repeat whose own checks would now fail, and stores no secret that can be read', async () => {
    const [id, client] = [randomUUID(), await app.client()];
    const change = { currentPassword: client.password, newPassword: 'wheat and canola under a wide sky' };
    for (const _ of ['first', 'repeat'])
      expect(codeOf(await under(client, id).mutate('passwordChange', change))).toBeUndefined();

    const devices = [under(app.visitor(), id), under(app.visitor(), id)];
    for (const device of devices) await device.signIn(client.email, change.newPassword);
    expect(devices[1]!.cookie).toBe(devices[0]!.cookie);
    expect(await count('session where account_id = $1', client.id)).toBe(2);

    const rows = await app.sql('select key, reply from operation where expires_at is not null');
    const stored = rows.map(({ key, reply }) => key + reply + Buffer.from(reply, 'base64')).join();
    for (const secret of [id, devices[0]!.token, devices[0]!.cookie!.split('=')[1]])
      expect(stored).not.toContain(secret);
  });

  test('asks the chat assistant once, even if the first try died before its answer was stored', async () => {
    const { threadId } = await app
      .visitor()
      .mutate('chatStart', { name: 'Sample Visitor', email: newEmail('visitor') }, 'threadId');
    const visitor = under(app.visitor());
    const ask = () => visitor.mutate('chatSend', { threadId, message: 'Where are you?' }, 'response');
    const mend = await failBeforeCommit();
    await expect(ask()).rejects.toThrow('INTERNAL_SERVER_ERROR');
    app.takeErrors();
    await mend();
    expect(await ask()).toEqual(await ask());
    const [{ turns }] = await app.sql('select turns from chat_conversation');
    expect(turns.map(({ from }: any) => from)).toEqual(['visitor', 'assistant']);
  });

  test('is still known a year later, and is then removed', async () => {
    const client = await app.client();
    const id = randomUUID();
    await under(client, id).mutate('profileUpdate', { firstName: 'Old', lastName: 'Sample' });
    await client.mutate('profileUpdate', { firstName: 'New', lastName: 'Sample' });
    const wait = async (days: number) => {
      app.advance(days * DAY_MS);
      await runTimedTasks(app.server);
    };
    await wait(370);
    const repeat = await under(await client.signIn(), id).mutate(
      'profileUpdate',
      { firstName: 'Old', lastName: 'Sample' },
      'viewer { firstName }',
    );
    expect(repeat.viewer.firstName).toBe('New');
    await wait(31);
    expect(await count('operation where expires_at is not null')).toBe(0);
  });
});

test('the ids that release 0.1.0 stored are still known', async () => {
  const { backup, sample, madeAt } = keptReleases().find(({ version }) => version === '0.1.0')!;
  const { app: old, config } = await newInstallation();
  await runCommand(() => restore(config, backup));
  old.advance(madeAt + 10 * MINUTE_MS - Date.now());
  await old.restart();

  const client = await old.visitor().signIn(sample.client.email, sample.client.password);
  const [sent] = await old.sql('select id, draft_id, body from message where author_id = $1', [client.id]);
  const again = await client.mutate('messageSend', { draftId: sent.draft_id, body: sent.body }, 'message { id }');
  expect(again).toEqual({ message: { id: sent.id }, userErrors: [] });

  const [{ repeat_key }] = await old.sql("select repeat_key from enquiry where kind = 'contact'");
  const sendAgain = () => Promise.reject(new Error('It was sent again.'));
  expect(await old.server.platform.operations.once({ name: `contactSend ${repeat_key}` }, sendAgain)).toEqual({
    userErrors: [],
  });
});
