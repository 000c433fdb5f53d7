// Migrating a database and making its job queues takes longer than most test files, so a run does it once.
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findPostgres, startPostgres } from './postgres.mjs';
import { root } from './steps.mjs';

/**
 * @param {string} url
 * @param {string} sql
 */
async function onServer(url, sql) {
  // Loaded late, because the packages may only just have been installed.
  const { Client } = await import('pg');
  const client = new Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/**
 * `verify` opens the database as the app does, and adds no row to it.
 * @param {string} DATABASE_URL
 */
async function migrate(DATABASE_URL) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'qs-'));
  const isolated = { cwd: DATA_DIR, env: { DATABASE_URL, DATA_DIR } };
  await promisify(execFile)(process.execPath, [join(root, 'dist/server/cli.js'), 'verify'], isolated).finally(() =>
    rmSync(DATA_DIR, { recursive: true }),
  );
}

/**
 * A PostgreSQL server with a template that the built server has migrated, or nothing if none can be had.
 * @returns {Promise<{ env: Record<string, string>, remove: () => Promise<void> } | undefined>}
 */
export async function openTestDatabase() {
  const given = process.env.TEST_DATABASE_URL;
  if (!given && !findPostgres()) return undefined;
  const server = given || (await startPostgres({ durable: false })).url;
  const name = `quarter_section_template_${randomBytes(6).toString('hex')}`;
  await onServer(server, `create database ${name}`);
  await migrate(Object.assign(new URL(server), { pathname: name }).href);
  return {
    env: { TEST_DATABASE_URL: server, TEST_DATABASE_TEMPLATE: name },
    remove: () => onServer(server, `drop database ${name}`),
  };
}
