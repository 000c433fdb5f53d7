import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS } from '#common/limits';
import { FolderTarget } from '../../server/src/backup/series/folder-target';
import { list } from '../../server/src/commands/backups';
import { restore, restoreFromSeries } from '../../server/src/commands/restore';
import { verify } from '../../server/src/commands/verify';
import { createLog } from '../../server/src/platform/log';
import { StorageFullError } from '../../server/src/platform/storage/storage';
import { startServer } from '../../server/src/server';
import { backupStatus, byHand, runsAfter } from '../support/backup-runs';
import { newInstallation, newKey, runCommand } from '../support/backups';
import { onPostgres } from '../support/database';
import { DEMO_ADMIN } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { filesUnder } from '../support/stored-files';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const root = mkdtempSync(join(tmpdir(), 'qs-series-'));
const folder = join(root, 'disk');
mkdirSync(folder);
afterAll(() => rmSync(root, { recursive: true }));

const settings = { BACKUP_DIR: folder, MASTER_KEY: newKey() };
const app = useTestApp({ ...settings, BACKUP_NIGHTLY: 'true' });

const tick = () => runsAfter(app, () => app.server.services.backups.startIfDue());
const outcomes = (runs: any[]) => runs.map(({ kind, state }) => `${kind} ${state}`);
const copiesOf = (id: string) => filesUnder(folder, 'objects').filter((path) => path.includes(id));
const failureMail = () => app.sql("select recipient from mail where kind = 'backup-failed'");

async function send(size = 3000) {
  const [client, bytes] = [await app.client({ lastName: 'Confidential' }), pdfBytes(size)];
  return { client, bytes, id: (await client.upload(bytes, {}, Math.ceil(size / 2))).file.id as string };
}

let first: Awaited<ReturnType<typeof send>>;

test('the first backup is taken by itself and verified, and no other until the next night', async () => {
  // The five-minute timer would otherwise start backups between the steps of these tests.
  await app.sql("delete from pgboss.schedule where name = 'cleanup'; delete from pgboss.job where name = 'cleanup'");
  first = await send(2_000_000);
  await app.sql(
    `insert into rate_limit (key, expire) select n || md5(n::text) || md5((-n)::text) || sha512(n::text::bytea), 9e15 from generate_series(1, 15000) n`,
  );
  await tick();
  app.advance(DAY_MS);
  await tick();
  expect(await backupStatus(app)).toMatchObject({
    sharesDisk: true,
    failure: null,
    lastGood: { files: 1, byHand: false },
    lastVerified: { state: 'GOOD' },
  });
  expect(await tick()).toEqual([]);
  expect(
    await app.sql(
      "select from pg_database where starts_with(datname, 'backup_check_') and datname ~ (select replace(installation::text, '-', '') from backup_series)",
    ),
  ).toEqual([]);
  for (const path of filesUnder(root, 'disk')) expect(readFileSync(path).includes(settings.MASTER_KEY)).toBe(false);
});

test('a night adds only what changed, and only the seventh is verified', async () => {
  const database = filesUnder(folder, 'parts').reduce((sum, path) => sum + statSync(path).size, 0);
  await send();
  await app.sql("update rate_limit set points = 7 where starts_with(key, '7000' || md5('7000'))");
  app.advance(DAY_MS);
  const runs = await tick();
  expect(outcomes(runs)).toEqual(['backup good']);
  expect(runs[0].added_bytes).toBeLessThan(database / 3);
  await app.sql('delete from rate_limit');
  app.advance(5 * DAY_MS);
  expect((await backupStatus(app)).isLate).toBe(true);
  const seventh = await tick();
  expect(outcomes(seventh), seventh.at(-1).detail).toEqual(['backup good', 'check good']);
});

test('the newest restores, and so does an older one with a file that has since been withdrawn', async () => {
  const [{ name }] = (await backupStatus(app)).kept;
  await (await first.client.signIn()).mutate('fileWithdraw', { id: first.id });
  app.advance(DAY_MS);
  await tick();
  const [older, newest] = [await newInstallation(settings), await newInstallation({ MASTER_KEY: settings.MASTER_KEY })];
  const { said, refusal } = await runCommand(async () => {
    await list(older.config);
    await restoreFromSeries(older.config, name);
    await verify(older.config);
    await restore(newest.config, folder);
    await verify(newest.config);
  });
  expect(refusal).toBeUndefined();
  expect(said).toMatch(new RegExp(`${name} .* needs master key [^]*Checked 2 files[^]*Checked 1 file\\.`));
  const keyless = await newInstallation({ MASTER_KEY: newKey() });
  expect((await runCommand(() => restore(keyless.config, folder))).refusal).toMatch(/^This backup needs master key/);
});

test('thinning removes a file with the last backup that needs it, and nothing that is not its own', async () => {
  writeFileSync(join(folder, 'by-hand.qsb'), 'mine');
  const { backups } = app.server.platform;
  const [{ installation }] = await app.sql('select installation from backup_series');
  const order = { installation, expectsEarlier: true, mend: false, signal: new AbortController().signal };
  expect(copiesOf(first.id)).toHaveLength(2);
  app.server.platform.config.backups.months = 0;
  for (let week = 0; week < 7; week++) {
    app.advance(7 * DAY_MS);
    await backups.take({ ...order, now: app.now(), requireTurn: async () => undefined });
  }
  expect([filesUnder(folder, 'index').length, copiesOf(first.id)]).toEqual([7, []]);
  expect(readFileSync(join(folder, 'by-hand.qsb'), 'utf8')).toBe('mine');
});

test('a copy that has rotted fails the check, the owners hear of it, and the next backup mends it', async () => {
  const { id } = await send();
  await tick();
  const [rotten, lost] = copiesOf(id);
  writeFileSync(rotten!, readFileSync(rotten!).fill(7, 100, 110));
  rmSync(lost!);
  expect(await byHand(app, 'backupVerify')).toMatchObject([{ state: 'failed', detail: expect.stringContaining(id) }]);
  await app.mailbox.waitFor(DEMO_ADMIN, /failed its test restore/);
  expect(outcomes(await byHand(app, 'backupStart'))).toEqual(['backup good', 'check good']);
  expect((await backupStatus(app)).failure).toBeNull();
});

test('a disk that is missing, or mounted empty, is tried hourly and told to owners once a day', async () => {
  await app.sql('delete from mail');
  await app.staff('STAFF');
  renameSync(folder, `${folder}-away`);
  app.advance(DAY_MS);
  expect(await tick()).toMatchObject([{ state: 'failed', detail: expect.stringContaining('is not there') }]);
  expect(await tick()).toEqual([]);
  mkdirSync(folder);
  app.advance(HOUR_MS);
  expect(await tick()).toMatchObject([{ state: 'failed', detail: expect.stringContaining('no longer in') }]);
  expect(await failureMail()).toEqual([{ recipient: DEMO_ADMIN }]);
  renameSync(`${folder}-away`, folder);
  app.advance(HOUR_MS);
  expect(outcomes(await tick())).toEqual(['backup good']);
});

test('a full disk leaves the earlier backups, and none of the new one', async () => {
  const before = filesUnder(root, 'disk').toSorted();
  await send();
  const { put } = FolderTarget.prototype;
  vi.spyOn(FolderTarget.prototype, 'put').mockImplementation(function (this: FolderTarget, key, bytes) {
    return key.startsWith('index') ? Promise.reject(new StorageFullError()) : put.call(this, key, bytes);
  });
  expect(await byHand(app, 'backupStart')).toMatchObject([{ detail: expect.stringContaining('There is no room') }]);
  expect(filesUnder(root, 'disk').toSorted()).toEqual(before);
});

test('another installation’s backups are neither added to nor thinned', async () => {
  const before = filesUnder(root, 'disk');
  const [{ installation }] = await app.sql('select installation from backup_series');
  await app.sql('update backup_series set installation = $1', [randomUUID()]);
  onTestFinished(async () => void (await app.sql('update backup_series set installation = $1', [installation])));
  expect(await byHand(app, 'backupStart')).toMatchObject([{ detail: expect.stringContaining('another installation') }]);
  expect(filesUnder(root, 'disk')).toEqual(before);
});

test('a backup that a crash left running is finished, unless it keeps crashing', async () => {
  const crashed = (attempts: number) =>
    runsAfter(app, () =>
      app.server.platform.db.transaction((tx) =>
        tx.execute(
          `insert into backup_run (id, kind, state, by_hand, attempts, owners_told, created_at)
             values (gen_random_uuid(), 'backup', 'running', false, ?, false, ?);
           insert into pgboss.job (name, data) values ('backup', '{}')`,
          [attempts, app.now()],
        ),
      ),
    );
  const draft = `${filesUnder(folder, 'objects')[0]}.0123abcd.partial`;
  writeFileSync(draft, 'half');
  expect(outcomes(await crashed(1))).toEqual(['backup good']);
  expect(filesUnder(folder, 'objects')).not.toContain(draft);
  expect(await crashed(3)).toMatchObject([{ state: 'failed', detail: expect.stringContaining('3 times') }]);
});

test.runIf(onPostgres)('of two processes one does the work, and the other takes over when it stops', async () => {
  const { config, clock, backups } = app.server.platform;
  const other = await startServer(config, { clock, log: createLog('silent') });
  onTestFinished(() => other.stop());
  const servers = [app.server, other];
  const entered: number[] = [];
  const { take } = Object.getPrototypeOf(backups);
  for (const [at, { platform }] of servers.entries()) {
    vi.spyOn(platform.backups, 'take').mockImplementation(async (order) => {
      if (entered.push(at) === 1) await waitFor('the stop', () => order.signal.aborted);
      return take.call(platform.backups, order);
    });
  }
  const sql = async (text: string) => (await servers[1 - entered[0]!]!.platform.db.query(text)).rows;
  app.advance(DAY_MS);
  await Promise.all(servers.map(({ services }) => services.backups.startIfDue()));
  await waitFor('one to begin', () => entered.length);
  // As when its lease on the job lapses while it stalls.
  await sql("insert into pgboss.job (name, data) values ('backup', '{\"again\": true}')");
  await waitFor(
    'the other to look',
    async () => (await sql("select from pgboss.job where data ? 'again' and state = 'completed'")).length,
  );
  expect([entered.length, (await sql('select from backup_run where finished_at is null')).length]).toEqual([1, 1]);

  await servers[entered[0]!]!.stop();
  await sql("update pgboss.job set start_after = now() where name = 'backup'");
  await waitFor(
    'the other to finish',
    async () => !(await sql('select from backup_run where finished_at is null')).length,
  );
  expect(entered.toSorted()).toEqual([0, 1]);
  expect(await sql("select state from backup_run where kind = 'backup' order by finished_at desc limit 1")).toEqual([
    { state: 'good' },
  ]);
});
