import { randomUUID } from 'node:crypto';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MIB } from '#common/limits';
import { runTimedTasks } from '../../server/src/timed-tasks';
import { describeUpload } from '../support/api-client';
import { createTestData } from '../support/database';
import { signInAdmin, testSettings } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { startServerProcess } from '../support/server-process';
import { startMailbox } from '../support/smtp';
import { TestApp } from '../support/test-app';

// Embedded even when the other tests are on PostgreSQL.
const app = new TestApp();
beforeAll(async () => {
  app.mailbox = await startMailbox();
  app.data = await createTestData('');
});
afterAll(() => app.stop());

/** What a power cut would leave of the database's log: the bytes written to a file that was then flushed. */
function readLog(report: string) {
  const unflushed = new Map<string, string>();
  const flushes: string[] = [];
  for (const line of readFileSync(report, 'utf8').split('\n').slice(0, -1)) {
    const { segment, wrote } = JSON.parse(line);
    if (wrote) unflushed.set(segment, (unflushed.get(segment) ?? '') + wrote);
    else {
      flushes.push(unflushed.get(segment) ?? '');
      unflushed.delete(segment);
    }
  }
  return flushes;
}

test('every chunk is flushed to the log before it is acknowledged', async () => {
  const report = join(app.data.env.DATA_DIR, 'log-report');
  const watching = {
    NODE_OPTIONS: `--import=${new URL('../support/watch-log.mjs', import.meta.url)}`,
    WATCH_REPORT: report,
  };
  const server = await startServerProcess({ ...testSettings(app.mailbox), ...app.data.env, ...watching });
  onTestFinished(async () => void (await server.stop()));
  const admin = await signInAdmin(server.url);
  const bytes = pdfBytes(3000);
  const details = describeUpload(bytes, { name: `${randomUUID()}.pdf` });

  for (const offset of [0, 1000, 2000]) {
    truncateSync(report);
    const { receivedBytes } = await admin.sendChunk(details, offset, bytes.subarray(offset, offset + 1000));
    const flushed = readLog(report).join('');
    expect(receivedBytes).toBe(offset + 1000);
    // Its row names its object, which is its offset and 16 digits.
    expect(flushed).toMatch(new RegExp(`${offset}-[0-9a-f]{16}`));
  }
});

test('the five-minute cleanup gives back the room of deleted rows, and checkpoints', async () => {
  await app.restart();
  const size = async () => Number((await app.sql("select pg_relation_size('rate_limit') as size"))[0].size);
  const checkpoint = async () => (await app.sql('select redo_lsn from pg_control_checkpoint()'))[0].redo_lsn;
  await app.sql("insert into rate_limit (key, expire) select 'sample ' || n, 1 from generate_series(1, 40000) n");
  const before = { size: await size(), checkpoint: await checkpoint() };
  expect(before.size).toBeGreaterThan(2 * MIB);

  await runTimedTasks(app.server);
  expect(app.takeErrors()).toEqual([]);
  expect(await size()).toBeLessThan(0.1 * MIB);
  expect(await checkpoint()).not.toBe(before.checkpoint);
});
