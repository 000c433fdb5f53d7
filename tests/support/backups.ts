import { randomBytes } from 'node:crypto';
import { Migration } from '@mikro-orm/migrations';
import { onTestFinished, vi } from 'vitest';
import { readTables } from '../../server/src/backup/catalogue';
import { readConfig } from '../../server/src/platform/config';
import type { Database } from '../../server/src/platform/database';
import { StartupError } from '../../server/src/platform/errors';
import { createTestData } from './database';
import { startMailbox } from './smtp';
import { TestApp } from './test-app';

export const newKey = () => randomBytes(32).toString('base64');

/** Runs a command in this process. `refusal` is the line that it would print before exiting with 1. */
export async function runCommand(command: () => Promise<void>) {
  let said = '';
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((said += text)));
  try {
    await command();
    return { said, refusal: undefined };
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    return { said, refusal: error.message };
  } finally {
    write.mockRestore();
  }
}

/** An installation that has never been started, and that is removed when the test ends. */
export async function newInstallation(settings: Record<string, string> = {}) {
  const app = new TestApp(settings);
  app.mailbox = await startMailbox();
  app.data = await createTestData();
  onTestFinished(() => app.stop());
  return { app, config: readConfig({ ...app.data.env, ...settings }) };
}

/** Every row of every table, less what a restore rightly changes: sealed values, and which key the app started with. */
export async function allRows(db: Database) {
  const rows: Record<string, string[]> = {};
  const tables = (await readTables(db)).map(
    ({ name }) => `array(select whole::text from "${name}" whole) as "${name}"`,
  );
  const [found] = (await db.query(`select ${tables}`)).rows;
  for (const [name, all] of Object.entries<string[]>(found))
    rows[name] = all.map((whole) => whole.replace(/v1\.[0-9a-f]{16}\.[\w-]+/g, 'sealed')).toSorted();
  delete rows.key_use;
  return rows;
}

export const migrationOf = (name: string, sql: string) => ({
  name,
  class: class extends Migration {
    up() {
      this.addSql(sql);
    }
  },
});

/** What a later release might add, and a backup knows nothing about. */
export const awkwardMigration = migrationOf(
  'awkward',
  `create type mood as enum ('calm', 'busy');
   create table "order" (
     id bigint generated always as identity primary key, next_id bigint references "order", mood mood,
     "Odd name" text, doubled bigint generated always as (id * 2) stored, bytes bytea, document jsonb, tags text[],
     exact numeric, rough float8, due date, wait interval, at timestamptz, is_demo boolean not null default false);
   insert into "order" (is_demo) values (true);
   create function refuse_change() returns trigger language plpgsql as $$ begin raise 'append only'; end $$;
   create trigger frozen before update or delete or truncate on "order" execute function refuse_change();`,
);

export const AWKWARD_ROWS = String.raw`
  insert into "order" (next_id, mood, "Odd name", bytes, document, tags, exact, rough, due, wait, at) values
    (3, 'busy', E'a\n"b"\\ 税 👩‍🌾', decode(repeat('00ff', 400000), 'hex'), 'null', '{a,NULL,"b,c"}',
      12345678901234567890.123, 0.1::float8 + 0.2::float8, '2026-02-03', '-1 day 2 hours', '2026-02-03 04:05:06.789012Z'),
    (2, null, '', '', '{"big": 9007199254740993}', '{}', 'NaN', 'Infinity', null, null, 'infinity');
  insert into "order" (exact) select generate_series(1, 10);
  insert into rate_limit (key, expire) select 'sample ' || n, 9e15 from generate_series(1, 1200) n`;
