import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { runTimedTasks } from '../../server/src/timed-tasks';
import type { ApiClient } from '../support/api-client';
import { startPushService } from '../support/push-service';
import { sendRequest } from '../support/requests';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const service = await startPushService();
const app = useTestApp({ PUSH_ORIGINS: service.origin });
afterAll(service.stop);

async function optIn(person: ApiClient, device = service.device()) {
  expect((await person.mutate('pushSubscribe', device.subscription)).userErrors).toEqual([]);
  return device;
}

const notify = async ({ id }: ApiClient) =>
  (await app.admin()).mutate('reminderSend', { clientIds: [id], message: randomUUID() });

const settled = () =>
  waitFor('the push queue to empty', async () => {
    return (await app.sql("select from pgboss.job where name = 'push' and state < 'completed'")).length === 0;
  });

describe('messages', () => {
  const send = (from: ApiClient, body: string, details: object = {}) =>
    from.mutate('messageSend', { draftId: randomUUID(), body, ...details }, 'message { id }');
  const thread = async (reader: ApiClient, clientId?: string) =>
    (
      await reader.query('query ($clientId: ID) { messages(clientId: $clientId) { nodes { body } } }', { clientId })
    ).messages.nodes.map(({ body }) => body);
  const unread = async (reader: ApiClient) => (await reader.query('{ unreadMessageCount }')).unreadMessageCount;

  test('a draft arrives once, and each side counts what it has not read', async () => {
    const [admin, client] = [await app.admin(), await app.client({ lastName: 'Threaded' })];
    const draftId = randomUUID();
    const copies = await Promise.all([1, 2, 3].map(() => send(client, ' Is <b>this</b> due?\r\nThanks ', { draftId })));
    expect(new Set(copies.map(({ message }) => message.id)).size).toBe(1);
    const first = await send(admin, 'Yes', { clientId: client.id });
    await send(admin, 'In April', { clientId: client.id });
    expect(await thread(client)).toEqual(['In April', 'Yes', 'Is <b>this</b> due?\nThanks']);
    expect([await unread(client), await unread(admin)]).toEqual([2, 1]);

    const query =
      '{ messageThreads(filter: { unread: true, search: "threaded" }) { totalCount nodes { unreadCount latest { body } } } }';
    expect((await admin.query(query)).messageThreads).toEqual({
      totalCount: 1,
      nodes: [{ unreadCount: 1, latest: { body: 'In April' } }],
    });
    await client.mutate('messageMarkRead', first.message);
    expect([await unread(client), await unread(admin)]).toEqual([1, 1]);
    await admin.mutate('messageMarkRead', first.message);
    expect([await unread(client), await unread(admin)]).toEqual([1, 0]);
    expect((await admin.query(query)).messageThreads.totalCount).toBe(0);
  });

  test("another client's thread is not found, and bad input is refused", async () => {
    const [admin, client, other] = [await app.admin(), await app.client(), await app.client()];
    const { message } = await send(admin, 'Private', { clientId: client.id });
    expect(await thread(other, client.id)).toEqual([]);
    await admin.mutate('clientDeactivate', { id: client.id });
    const refused = [
      await send(other, 'Hello', { clientId: client.id }),
      await other.mutate('messageMarkRead', message),
      await send(admin, 'To nobody'),
      await send(other, ' \n'),
      await send(other, 'x'.repeat(5001)),
      await send(admin, 'Hello', { clientId: client.id }),
    ];
    const codes = ['NOT_FOUND', 'NOT_FOUND', 'NOT_FOUND', 'INVALID_INPUT', 'INVALID_INPUT', 'DEACTIVATED'];
    expect(refused.map(({ userErrors }) => userErrors[0].code)).toEqual(codes);
  });

  test('one mail covers a run and quotes none of it, and a message left unread is not forgotten', async () => {
    const [admin, client] = [await app.admin(), await app.client()];
    const write = async () => (await send(admin, 'Your refund is $1,234', { clientId: client.id })).message;
    async function mailsAfter(ms: number) {
      app.advance(ms);
      await runTimedTasks(app.server);
      return (await app.sql("select from mail where recipient = $1 and subject like '%waiting'", [client.email]))
        .length;
    }
    await write();
    const second = await write();
    expect((await app.mailbox.waitFor(client.email, /waiting/)).text).not.toContain('refund');
    expect(await mailsAfter(60 * MINUTE_MS)).toBe(1);
    await (await client.signIn()).mutate('messageMarkRead', second);
    await admin.signIn();
    await client.mutate('messageMarkRead', await write());
    await write();
    expect(await mailsAfter(0)).toBe(2);
    expect(await mailsAfter(16 * MINUTE_MS)).toBe(3);
    expect(await mailsAfter(2 * DAY_MS)).toBe(3);
  });
});

describe('push', () => {
  test('requests and messages push their kind and the badge, and nothing that was typed', async () => {
    const [admin, client] = [await app.admin(), await app.client()];
    const device = await optIn(client);
    await sendRequest(admin, [client.id]);
    expect((await device.waitFor()).payload).toMatchObject({ body: 'We need some documents from you.', badge: 1 });
    await admin.mutate('messageSend', { draftId: randomUUID(), clientId: client.id, body: 'Your refund' });
    expect((await device.waitFor(2)).payload).toMatchObject({ body: 'You have a new message.', badge: 2 });
    await admin.mutate('clientDeactivate', { id: client.id });
    await notify(client);
    await settled();
    expect(device.pushes).toHaveLength(2);
  });

  test('a push is signed with the published key, opens on the device, and goes only if its cause commits', async () => {
    const client = await app.client();
    const device = await optIn(client);
    await notify(client);
    await settled();
    await optIn(client, device);
    const failing = app.server.platform.db.transaction(async (tx) => {
      const { push } = app.server.services;
      await push.queue(tx, [client.id], push.kinds.get('reminder')!);
      throw new Error('Rolled back');
    });
    await expect(failing).rejects.toThrow('Rolled back');
    await settled();
    const payload = { version: 1, title: 'Quarter Section CPA', body: 'You have a new reminder.', tag: 'reminder' };
    expect(device.pushes).toEqual([
      {
        vapidKey: (await client.query('{ pushKey }')).pushKey,
        payload: { ...payload, path: '/client-portal?tab=dashboard', badge: 1 },
      },
    ]);
  });

  test('a push service that is not listed, and keys that cannot encrypt, are refused', async () => {
    const client = await app.client();
    const unlisted = await startPushService();
    const refusal = async (input: object) => (await client.mutate('pushSubscribe', input)).userErrors;
    expect(await refusal(unlisted.device().subscription)).toMatchObject([{ code: 'PUSH_HOST_UNKNOWN' }]);
    await unlisted.stop();
    const { subscription } = service.device();
    expect(await refusal({ ...subscription, p256dh: 'B'.repeat(87) })).toMatchObject([{ field: 'p256dh' }]);
    expect(await refusal({ ...subscription, auth: 'short' })).toMatchObject([{ field: 'auth' }]);
  });

  test('a busy push service is tried again, and a subscription that is gone is dropped', async () => {
    const client = await app.client();
    const busy = await optIn(client);
    const gone = await optIn(await app.visitor().signIn(client.email, client.password));
    busy.refusals.push(503);
    gone.refusals.push(410);
    await notify(client);
    await busy.waitFor();
    await notify(client);
    await settled();
    expect([busy.pushes.length, gone.pushes.length]).toEqual([2, 0]);
  });

  test("opting out, signing out, the device's next owner and the session's end each stop a device's pushes", async () => {
    const client = await app.client();
    const again = () => app.visitor().signIn(client.email, client.password);
    const [optedOut, signedOut] = [await again(), await again()];
    const stopped = [await optIn(optedOut), await optIn(signedOut), await optIn(await again())];
    const kept = await optIn(client);
    await optedOut.query('mutation { pushUnsubscribe { __typename } }');
    await signedOut.query('mutation { sessionDelete { __typename } }');
    await optIn(await app.client(), stopped[2]);
    await notify(client);
    await settled();
    app.advance(31 * DAY_MS);
    await notify(client);
    await settled();
    expect([kept, ...stopped].map(({ pushes }) => pushes.length)).toEqual([1, 0, 0, 0]);
  });

  test('trial mode keeps its key across a restart', async () => {
    const key = async () => (await (await app.admin()).query('{ pushKey }')).pushKey;
    const before = await key();
    await app.restart();
    expect(before).toHaveLength(87);
    expect(await key()).toBe(before);
  });
});
