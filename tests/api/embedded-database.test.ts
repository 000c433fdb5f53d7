import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { MIB } from '#common/limits';
import { runTimedTasks } from '../../server/src/timed-tasks';
import { createTestData, type TestData } from '../support/database';
import { pdfBytes } from '../support/sample-files';
import { startMailbox } from '../support/smtp';
import { filesUnder } from '../support/stored-files';
import { TestApp } from '../support/test-app';

// Embedded even when the other tests are on PostgreSQL.
const app = new TestApp();
let data: TestData;
beforeAll(async () => {
  app.mailbox = await startMailbox();
  app.data = data = await createTestData('');
  await app.restart();
});
afterAll(() => app.stop());
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

/** What a power cut would leave of the database's log: the bytes written to a file that was then flushed. */
function watchLog() {
  const segments = new Set(filesUnder(data.env.DATA_DIR, 'database/pg_wal').map((path) => fs.statSync(path).ino));
  const { writeSync, fsyncSync } = fs;
  const unflushed = new Map<number, Buffer[]>();
  const flushes: Buffer[] = [];
  vi.spyOn(fs, 'writeSync').mockImplementation((descriptor, bytes: any, ...rest: any[]) => {
    const { ino } = fs.fstatSync(descriptor);
    if (segments.has(ino)) {
      const written = Buffer.from(bytes.subarray(rest[0], rest[0] + rest[1]));
      unflushed.set(ino, [...(unflushed.get(ino) ?? []), written]);
    }
    return writeSync(descriptor, bytes, ...rest);
  });
  vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    fsyncSync(descriptor);
    const { ino } = fs.fstatSync(descriptor);
    if (segments.has(ino)) flushes.push(Buffer.concat(unflushed.get(ino) ?? []));
    unflushed.delete(ino);
  });
  syncBuiltinESMExports();
  return { flushes, unflushed };
}

test('every chunk is flushed to the log before it is acknowledged, and nothing is unflushed at the receipt', async () => {
  const client = await app.client();
  const { flushes, unflushed } = watchLog();
  const name = `${randomUUID()}.pdf`;
  const { file } = await client.upload(pdfBytes(5000), { name }, 1000);

  expect(file.name).toBe(name);
  // One commit admits the file, and one records each of its five chunks.
  expect(flushes.length).toBeGreaterThanOrEqual(6);
  expect(flushes.some((bytes) => bytes.includes(name))).toBe(true);
  expect(unflushed.size).toBe(0);
});

test('the five-minute cleanup gives back the room of deleted rows, and checkpoints', async () => {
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
