import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { socketDirectory } from '../../server/src/db/data-lock';

const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));

/** PGlite is one connection, so it hides races. A race test counts only when this is true. */
export const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

/** PGlite takes about four seconds to make an empty database, so every test copies the same one. */
async function embeddedTemplate() {
  const { version } = JSON.parse(await readFile(join(modules, '@electric-sql/pglite/package.json'), 'utf8'));
  const path = join(tmpdir(), `quarter-section-test-template-${process.getuid?.()}`, version);
  if (existsSync(path)) return path;
  await mkdir(dirname(path), { recursive: true });
  const draft = await mkdtemp(`${path}-`);
  const { PGlite } = await import('@electric-sql/pglite');
  await (await PGlite.create(draft)).close();
  await rename(draft, path).catch(() => rm(draft, { recursive: true }));
  return path;
}

async function onServer(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export interface TestData {
  /** The settings that point an app at this data. */
  env: { DATA_DIR: string; DATABASE_URL?: string };
  remove(): Promise<void>;
}

/** An empty data folder and database: a new one on the PostgreSQL server if there is one, else embedded. */
export async function createTestData(
  serverUrl = process.env.TEST_DATABASE_URL,
  template = 'template1',
): Promise<TestData> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'qs-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true, force: true, maxRetries: 3 });
  if (!serverUrl) {
    await cp(await embeddedTemplate(), join(DATA_DIR, 'database'), { recursive: true });
    return { env: { DATA_DIR }, remove: removeFolder };
  }
  const name = `quarter_section_test_${randomBytes(6).toString('hex')}`;
  await onServer(serverUrl, `create database ${name} template ${template}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    env: { DATA_DIR, DATABASE_URL: url.href },
    remove: () => onServer(serverUrl, `drop database ${name} with (force)`).then(removeFolder),
  };
}

/** The same, copied from the migrated template that `npm test` makes on PostgreSQL. */
export const createMigratedData = () => createTestData(undefined, process.env.TEST_DATABASE_TEMPLATE);

/** Runs one statement on the database of an app in another process. */
export async function runSql({ DATA_DIR, DATABASE_URL }: TestData['env'], text: string, values: unknown[] = []) {
  const client = new pg.Client(DATABASE_URL ?? { host: await socketDirectory(DATA_DIR), port: 5432, user: 'postgres' });
  await client.connect();
  try {
    // The embedded database interleaves two processes' protocol messages, except inside a transaction.
    await client.query('begin');
    const { rows } = await client.query(text, values);
    await client.query('commit');
    return rows;
  } finally {
    await client.end();
  }
}
