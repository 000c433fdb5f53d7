import { expect, test } from 'vitest';
import { restore } from '../../server/src/commands/restore';
import type { ApiClient } from '../support/api-client';
import { newInstallation, runCommand } from '../support/backups';
import { keptReleases } from '../support/releases';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

const keyBySigningIn = async ({ email, password }: ApiClient) =>
  (await app.visitor().mutate('sessionCreate', { email, password }, 'deviceKey')).deviceKey;

const keyByCookie = async (person: ApiClient) =>
  (await person.query('mutation { sessionRefresh { deviceKey } }')).sessionRefresh.deviceKey;

test('each login has one device key, which only a live session of theirs is given', async () => {
  const [client, neighbour] = [await app.client(), await app.client()];
  const key = await keyByCookie(client);
  expect(key).toHaveLength(72);
  expect(await keyBySigningIn(neighbour)).not.toBe(key);

  const { cookie } = client;
  await client.query('mutation { sessionDelete { userErrors { code } } }');
  expect(await keyByCookie(Object.assign(app.visitor(), { cookie }))).toBeNull();

  await app.restart({ SESSION_SECRET: 'another secret, of more than thirty-two characters' });
  expect(await keyBySigningIn(client)).toBe(key);
});

test('a backup from before there were keys gives the same key each time that it is restored', async () => {
  const [{ backup, sample }] = keptReleases();
  async function keyAfterRestoring() {
    const { app: restored, config } = await newInstallation();
    await runCommand(() => restore(config, backup));
    await restored.restart();
    return keyByCookie(await restored.visitor().signIn(sample.client.email, sample.client.password));
  }
  const key = await keyAfterRestoring();
  expect(key).toHaveLength(64);
  expect(await keyAfterRestoring()).toBe(key);
});
