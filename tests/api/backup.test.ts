import { randomUUID, verify as verifySignature, X509Certificate } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { ArchiveWriter } from '../../server/src/backup/archive-writer';
import { writeBackup } from '../../server/src/backup/write-backup';
import { backup } from '../../server/src/commands/backup';
import { listKeys, rotate } from '../../server/src/commands/key';
import { restore } from '../../server/src/commands/restore';
import { verify } from '../../server/src/commands/verify';
import { migrations } from '../../server/src/db/migrations/list';
import { withStores } from '../../server/src/main';
import { rotateKey } from '../../server/src/platform/keys/rotation';
import { LETTER } from '../../server/src/modules/mail/mail-kind';
import { Seal } from '../../server/src/modules/signing/sealing/seal';
import { readConfig } from '../../server/src/platform/config';
import { keyId } from '../../server/src/platform/keys/keyring';
import type { ApiClient } from '../support/api-client';
import {
  allRows,
  AWKWARD_ROWS,
  awkwardMigration,
  migrationOf,
  newInstallation,
  newKey,
  runCommand,
} from '../support/backups';
import { onPostgres } from '../support/database';
import { newEmail, signInAdmin } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { filesUnder, objectsOf } from '../support/stored-files';
import { useTestApp } from '../support/test-app';

migrations.push(awkwardMigration);
afterAll(() => void migrations.pop());
const [firstKey, secondKey] = [newKey(), newKey()];
const app = useTestApp();
const folder = mkdtempSync(join(tmpdir(), 'qs-backups-'));
const at = (name: string) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

const config = () => app.server.platform.config;
const objectNames = (dataDir: string) =>
  filesUnder(dataDir, 'files')
    .map((path) => basename(path))
    .toSorted();

let client: ApiClient;
let early: { id: string; bytes: Buffer };

const ENDED_BY_A_RESTORE = { session: [], mail_pause: [expect.stringContaining('restore')], mail: expect.anything() };

// One batch for all, since the sixth batch in a minute is refused.
const batchId = randomUUID();

async function send(name = 'statement.pdf') {
  const bytes = pdfBytes(3000);
  return { id: (await client.upload(bytes, { name, batchId }, 2000)).file.id as string, bytes };
}

async function restart(settings: Record<string, string>) {
  await app.restart(settings);
  client.url = app.server.url;
}

beforeAll(async () => {
  client = await app.invitedClient();
  early = await send('Confidential name.pdf');
  await app.sql(AWKWARD_ROWS);
});

test('a trial backup says that it includes its key, and is private and encrypted', async () => {
  const { said } = await runCommand(() => backup(config(), at('trial.qsb')));
  expect(said).toMatch(/and 1 file to .*\n\nTHIS TRIAL BACKUP INCLUDES ITS GENERATED MASTER KEY/);
  const text = readFileSync(at('trial.qsb'), 'latin1');
  expect(text).toContain(app.server.platform.secrets.masterKey);
  for (const secret of [client.email, 'Confidential', early.id, '%PDF']) expect(text).not.toContain(secret);
  expect((await runCommand(() => backup(config(), at('trial.qsb')))).refusal).toMatch(/already exists/);
});

test('a backup that is stopped, or that storage fails, leaves no file', async () => {
  await withStores(config(), async (stores) => {
    await expect(writeBackup(stores, at('a.qsb'), AbortSignal.abort(new Error('Stopped')))).rejects.toThrow('Stopped');
    await expect(writeBackup(stores, at('nowhere/a.qsb'))).rejects.toThrow('Cannot write to');
    vi.spyOn(stores.storage, 'get').mockImplementation(() => {
      throw new Error('Storage is away');
    });
    await expect(writeBackup(stores, at('a.qsb'))).rejects.toThrow('Storage is away');
  });
  expect(readdirSync(folder)).toEqual(['trial.qsb']);
  const elsewhere = readConfig({ DATA_DIR: at('mistyped') });
  expect((await runCommand(() => backup(elsewhere, at('a.qsb')))).refusal).toMatch(/nothing to back up/);
});

test('a backup is of one instant, whatever comes and goes meanwhile, and restores every row under a new key', async () => {
  await restart({ MASTER_KEY: firstKey, SMTP_URL: '' });
  const copiedThenWithdrawn = await send();
  const { certificate } = await new Seal(app.server.platform).details();
  const withdraw = async ({ id }: { id: string }) =>
    expect((await client.mutate('fileWithdraw', { id })).userErrors).toEqual([]);
  let fleeting: typeof early, late: typeof early;
  const { add } = ArchiveWriter.prototype;
  // The app answers while the backup waits on its file, even halfway through the rows.
  const steps = [
    { kind: 'object', run: async () => void (fleeting = await send()) },
    {
      kind: 'rows',
      run: async () => void (await withdraw(fleeting), await withdraw(copiedThenWithdrawn), (late = await send())),
    },
  ];
  const spy = vi.spyOn(ArchiveWriter.prototype, 'add').mockImplementation(async function (
    this: ArchiveWriter,
    ...record
  ) {
    if (record[0].kind === steps[0]?.kind) await steps.shift()!.run();
    return add.apply(this, record);
  });
  const { said, refusal } = await runCommand(() => backup(config(), at('busy.qsb'))).finally(() => spy.mockRestore());
  expect([steps, refusal]).toEqual([[], undefined]);
  expect(said).toContain(`USELESS WITHOUT MASTER KEY ${keyId(firstKey)}`);
  const expected = await allRows(app.server.platform.db);
  for (const key of [firstKey, app.server.platform.secrets.oldMasterKeys[0]])
    expect(readFileSync(at('busy.qsb'), 'latin1')).not.toContain(key);

  // A trial that was started and signed in to still counts as empty, once it is stopped.
  const target = await newInstallation({ MASTER_KEY: secondKey });
  const withOldKey = readConfig({ ...target.app.data.env, MASTER_KEY: secondKey, OLD_MASTER_KEYS: firstKey });
  const restoreIt = () => runCommand(() => restore(withOldKey, at('busy.qsb')));
  await target.app.restart();
  await target.app.server.services.accessCodes.trialCode();
  await signInAdmin(target.app.url);
  if (!onPostgres) expect((await restoreIt()).refusal).toMatch(/^The app is running at/);
  await target.app.server.stop();

  // A restore that fails at its very end leaves it empty, and the next one carries on.
  migrations.push(migrationOf('broken', 'select 1 / 0'));
  await expect(restoreIt().finally(() => migrations.pop())).rejects.toThrow('division by zero');
  writeFileSync(objectsOf(target.config.dataDir, early.id)[0]!, 'half written');
  migrations.push(migrationOf('later', 'create table later as select count(*) from client_file'));
  onTestFinished(() => void migrations.pop());
  const restored = await restoreIt();
  expect(restored.said).toMatch(/^Restored the database, 2 files .*\n.* 1 migration brought it up to date/);
  expect(restored.said.match(/(?<=Can sign in as staff: ).*/g)).toEqual(['admin@example.com (Owner)']);
  expect(objectNames(target.config.dataDir)).toEqual(objectNames(config().dataDir));

  await withStores(target.config, async ({ db }) => {
    expect(await allRows(db)).toEqual({ ...expected, ...ENDED_BY_A_RESTORE, later: ['(4)'] });
    const { rows } = await db.query('insert into "order" default values returning id');
    expect(rows).toEqual([{ id: '14' }]);
    await expect(db.query('delete from "order"')).rejects.toThrow('append only');
    await expect(db.query('insert into "order" (next_id) values (99)')).rejects.toThrow('foreign key');
    const sweeps = await db.query("select from pgboss.job where name = 'file-sweep' and start_after > now() + '5 min'");
    expect(sweeps.rowCount).toBe(2);
  });
  await target.app.restart();
  const returning = await target.app.visitor().signIn(client.email, client.password);
  for (const { id, bytes } of [early, late!]) expect(await returning.download(id)).toEqual(bytes);

  // What it seals from now on answers to the certificate in the documents that were signed before.
  const toSign = Buffer.from('A sample');
  const hex = await new Seal(target.app.server.platform).apply({ bytes: Buffer.alloc(768), toSign, signatureAt: 0 });
  const { publicKey } = new X509Certificate(certificate);
  expect(verifySignature('sha256', toSign, publicKey, Buffer.from(String(hex), 'hex'))).toBe(true);
});

test('a damaged, cut, newer or keyless backup is refused before anything is made', async () => {
  const good = readFileSync(at('busy.qsb'));
  const dataDir = at('untouched');
  const refusalOf = async (bytes: Buffer, MASTER_KEY = firstKey) => {
    writeFileSync(at('bad.qsb'), bytes);
    return (await runCommand(() => restore(readConfig({ DATA_DIR: dataDir, MASTER_KEY }), at('bad.qsb')))).refusal;
  };
  const flipped = Buffer.from(good);
  flipped[good.length - 1]! ^= 1;
  expect(await refusalOf(flipped)).toMatch(/^This backup is damaged at or after byte \d+\. Use another copy\.$/);
  expect(await refusalOf(good.subarray(0, -1))).toMatch(/cut short/);
  expect(await refusalOf(pdfBytes())).toBe('This file is not a Quarter Section backup.');
  expect(await refusalOf(good, secondKey)).toContain(`needs master key ${keyId(firstKey)}`);
  migrations.pop();
  expect(await refusalOf(good).finally(() => migrations.push(awkwardMigration))).toMatch(/newer release .*"awkward"/);
  expect(existsSync(dataDir)).toBe(false);
});

test('an installation with work in it is refused, and unchanged', async () => {
  await app.server.stop();
  const rows = () => withStores(config(), ({ db }) => allRows(db));
  const before = await rows();
  const { refusal } = await runCommand(() => restore(config(), at('trial.qsb')));
  expect(refusal).toMatch(/^This installation is not empty: it has 1 row in "account"/);
  expect(await rows()).toEqual(before);
});

test('a wrong master key stops the start, unless it is declared lost', async () => {
  await expect(restart({ MASTER_KEY: secondKey })).rejects.toThrow(
    new RegExp(`^The master key is wrong: .* sealed with key ${keyId(firstKey)}, [^\n]*$`),
  );
  await restart({ MASTER_KEY: secondKey, LOST_MASTER_KEY_IDS: keyId(firstKey) });
  expect(await client.download(early.id)).toEqual(early.bytes);
  expect((await runCommand(() => listKeys(config()))).said).toContain(`${keyId(firstKey)}  MISSING`);
});

test('rotation waits for the app to have the new key, survives interruption, and leaves nothing under an old one', async () => {
  await restart({ MASTER_KEY: firstKey, SMTP_URL: '' });
  const withdrawn = await send();
  const { db, keyring } = app.server.platform;
  const draft = { kind: LETTER, to: newEmail(), subject: 'Sample', heading: 'Sample', blocks: [], holdsSecret: true };
  await db.transaction(async (tx) => {
    for (let count = 0; count < 210; count++) await app.server.services.mail.queue(tx, draft);
  });
  const keys = { MASTER_KEY: secondKey, OLD_MASTER_KEYS: firstKey, SMTP_URL: '' };
  const tooSoon = await runCommand(() => rotate(readConfig({ ...app.data.env, ...keys })));
  expect(tooSoon.refusal).toContain(`The app last started with master key ${keyring.currentId}`);
  await restart(keys);

  await withStores(config(), async (stores) => {
    const query = stores.db.query.bind(stores.db);
    vi.spyOn(stores.db, 'query').mockImplementation(async (sql, values, tx) => {
      if (sql.startsWith('update "mail"')) throw new Error('Interrupted');
      if (!tx && values?.[1] === withdrawn.id) await client.mutate('fileWithdraw', { id: withdrawn.id });
      return query(sql, values, tx);
    });
    await expect(rotateKey(stores)).rejects.toThrow('Interrupted');
  });
  expect(await app.sql('select from blob where id = $1', [withdrawn.id])).toEqual([]);
  expect(await client.download(early.id)).toEqual(early.bytes);
  // The seal's key, which an earlier test made, is among them.
  expect((await runCommand(() => rotate(config()))).said).toMatch(/^Sealed 212 values again.*\n.*KEEP THE OLD KEYS/);
  expect((await runCommand(() => rotate(config()))).said).toMatch(/^Sealed 0 values again/);

  // Through every column, and not only those that the registry lists.
  for (const table of Object.keys(await allRows(app.server.platform.db))) {
    const ids = await app.sql(
      `select distinct substring(t::text from 'v1[.]([0-9a-f]{16})[.]') as id from "${table}" t`,
    );
    expect(ids.filter(({ id }) => id && id !== keyId(secondKey))).toEqual([]);
  }
  await restart({ MASTER_KEY: secondKey, SMTP_URL: '' });
  expect(await client.download(early.id)).toEqual(early.bytes);
});

test('verify names each bad file, and a backup saves the rest and says what it lacks', async () => {
  const [altered, lost, mislabelled] = [
    await send('altered.pdf'),
    await send('lost.pdf'),
    await send('mislabelled.pdf'),
  ];
  expect(await runCommand(() => verify(config()))).toEqual({ said: 'Checked 5 files. Each matches its hash.\n' });
  const [object] = objectsOf(config().dataDir, altered.id);
  writeFileSync(object!, readFileSync(object!).fill(0, 100, 200));
  renameSync(objectsOf(config().dataDir, lost.id)[1]!, at('stray'));
  await app.sql("update client_file set sha256 = repeat('0', 64) where id = $1", [mislabelled.id]);

  const { said, refusal } = await runCommand(() => verify(config()));
  expect(refusal).toBe('3 of 5 files failed the check.');
  expect(said).toMatch(new RegExp(`BAD ${altered.id} "altered.pdf" of ${client.email}: .*fails authentication`));
  expect(said).toMatch(/"lost.pdf" .* is missing/);
  expect(said).toMatch(/"mislabelled.pdf" .* do not match/);

  const partial = await runCommand(() => backup(config(), at('lacking.qsb')));
  expect(partial.said).toContain(`Missing from storage: ${lost.id}/2000-`);
  expect(partial.said).toContain(`Damaged in storage: ${altered.id}/`);
  expect(partial.refusal).toMatch(/lacks 2 objects/);
  expect(existsSync(at('lacking.qsb'))).toBe(true);
});
