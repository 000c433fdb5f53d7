import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { HOUR_MS } from '#common/limits';
import type { ApiClient } from '../support/api-client';
import { startPushService } from '../support/push-service';
import { sendRequest } from '../support/requests';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const service = await startPushService();
const app = useTestApp({ PUSH_ORIGINS: service.origin });
afterAll(service.stop);

async function deviceOf(person: ApiClient) {
  const device = service.device();
  await person.mutate('pushSubscribe', device.subscription);
  return device;
}

const WAITING = "name = 'push' and state < 'completed'";
const sendWhatWaits = () =>
  waitFor('the push queue to empty', async () => {
    return (await app.sql(`update pgboss.job set start_after = now() where ${WAITING} returning id`)).length === 0;
  });

const write = async (from: ApiClient, clientId: string) =>
  (await from.mutate('messageSend', { draftId: randomUUID(), clientId, body: 'Hello' }, 'message { id }')).message;
const newest = async (client: ApiClient, list: string) =>
  (await client.query(`{ ${list} { nodes { id } } }`))[list].nodes[0];

/** Each causes a push, and returns what takes its reason away. */
const cases: Record<string, (admin: ApiClient, client: ApiClient) => Promise<() => Promise<unknown>>> = {
  async 'a client, of a message since read'(admin, client) {
    const message = await write(admin, client.id);
    return () => client.mutate('messageMarkRead', message);
  },
  async 'a client, of a reminder since read'(admin, client) {
    await admin.mutate('reminderSend', { clientIds: [client.id], message: 'Hello' });
    return async () => client.mutate('reminderMarkRead', await newest(client, 'reminders'));
  },
  async 'a client, of a request since deleted'(admin, client) {
    await sendRequest(admin, [client.id]);
    return async () => admin.mutate('requestDelete', await newest(client, 'requests'));
  },
  async 'a client, of a file since taken back'(admin, client) {
    const { file } = await admin.upload(undefined, { clientId: client.id, batchSize: 1 });
    return () => admin.mutate('fileWithdraw', { id: file.id });
  },
  async 'staff, of a message since read'(admin, client) {
    const message = await write(client, client.id);
    return () => admin.mutate('messageMarkRead', message);
  },
  async 'staff, of a finished request since closed'(admin, client) {
    await sendRequest(admin, [client.id]);
    const request = await newest(client, 'requests');
    await client.mutate('requestFinish', request);
    return () => admin.mutate('requestClose', { ...request, closed: true });
  },
};

test.each(Object.keys(cases))('a waiting push does not tell %s', async (name) => {
  const [admin, client] = [await app.admin(), await app.client()];
  const reader = name.startsWith('staff') ? admin : client;
  const device = await deviceOf(reader);
  device.refusals.push(...Array(20).fill(503));
  const takeAway = await cases[name]!(admin, client);
  await waitFor('a first try', () => device.tokens[0]);
  expect(await takeAway()).toEqual({ userErrors: [] });
  device.refusals.length = 0;
  await sendWhatWaits();
  await reader.query('mutation { pushUnsubscribe { __typename } }');
  expect(device.pushes).toEqual([]);
});

test("a refusal is logged with the push service's reason", async () => {
  const client = await app.client();
  const device = await deviceOf(client);
  device.refusals.push(403);
  await write(await app.admin(), client.id);
  await sendWhatWaits();
  expect(app.logged).toContainEqual(expect.objectContaining({ status: 403, reason: '{"reason":"SampleReason"}' }));
});

test('one signed token serves for over an hour, and is replaced before it expires', async () => {
  const client = await app.client();
  const device = await deviceOf(client);
  for (const [turn, hours] of [0, 1, 10].entries()) {
    app.advance(hours * HOUR_MS);
    await write(await app.admin(), client.id);
    await device.waitFor(turn + 1);
  }
  expect(device.tokens.map((token) => token === device.tokens[0])).toEqual([true, true, false]);
});
