import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { KeyedMutex } from '../../server/src/platform/keyed-mutex';
import { createTestData } from './database';
import { testSettings } from './people';
import { startRelay } from './relay';
import { type ServerProcess, startServerProcess } from './server-process';
import { startMailbox } from './smtp';

type Settings = Record<string, string>;

/**
 * Two processes of the built app, started at the same moment on one empty database and one bucket. They share no folder,
 * and reach PostgreSQL, storage and SMTP through relays.
 */
export async function startCluster(postgresUrl: string, bucket: Settings, settings: Settings = {}, flags?: string[]) {
  const [mailbox, data] = await Promise.all([startMailbox(), createTestData(postgresUrl)]);
  const relays = {
    database: await startRelay(data.env.DATABASE_URL!),
    storage: await startRelay(bucket.S3_ENDPOINT!),
    mail: await startRelay(mailbox.url),
  };
  const shared = {
    ...testSettings(mailbox),
    ...bucket,
    DATABASE_URL: relays.database.url,
    S3_ENDPOINT: relays.storage.url,
    SMTP_URL: relays.mail.url,
    MASTER_KEY: randomBytes(32).toString('base64'),
    SESSION_SECRET: randomBytes(32).toString('base64'),
    ...settings,
  };
  const settingsOf = (index: number) => ({ ...shared, DATA_DIR: join(data.env.DATA_DIR, String(index)) });
  const direct = new pg.Client(data.env.DATABASE_URL);
  await direct.connect();

  const apps: ServerProcess[] = [];
  const start = async (index: number) => (apps[index] = await startServerProcess(settingsOf(index), undefined, flags));
  async function stop() {
    await Promise.all(apps.map((app) => app.stop('SIGKILL')));
    await Promise.all([direct.end(), mailbox.stop(), ...Object.values(relays).map((relay) => relay.stop())]);
    await data.remove();
  }
  const failed = (await Promise.allSettled([start(0), start(1)])).find((outcome) => outcome.status === 'rejected');
  if (failed) {
    await stop();
    throw failed.reason;
  }
  const turns = new KeyedMutex();
  const sql = (text: string, values: unknown[] = []) =>
    turns.run('', async () => (await direct.query(text, values)).rows);
  return { apps, mailbox, relays, settingsOf, start, sql, stop };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
