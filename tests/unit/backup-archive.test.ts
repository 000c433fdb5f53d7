import { createDecipheriv, createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { open, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ArchiveWriter } from '../../server/src/backup/archive-writer';
import { withCheckedBackup } from '../../server/src/backup/check-backup';
import type { ArchiveRecord } from '../../server/src/backup/format';
import { readConfig } from '../../server/src/platform/config';
import { StartupError } from '../../server/src/platform/errors';
import { seededRandom } from '../support/seeded-random';

const random = seededRandom(1);
const masterKey = Buffer.alloc(32, 1);
const folder = mkdtempSync(join(tmpdir(), 'qs-archive-'));
const path = join(folder, 'sample.qsb');
const config = readConfig({ DATA_DIR: folder, MASTER_KEY: masterKey.toString('base64') });
afterAll(() => rmSync(folder, { recursive: true }));

const bytes = (length: number) => Buffer.from(Array.from({ length }, () => random.pick([0, 10, random.int(0, 255)])));
const text = () => Array.from({ length: random.int(0, 5) }, () => random.pick([...'a"\\\n\0é税👩\u2028'])).join('');

const END: ArchiveRecord = {
  head: {
    kind: 'end',
    migrations: [],
    sequences: {},
    files: 0,
    unused: [],
    missing: [],
    oldKeys: [],
    sessionSecretHash: '',
  },
  body: Buffer.alloc(0),
};

const randomRecord = (): ArchiveRecord => ({
  head: random.pick<ArchiveRecord['head']>([
    { kind: 'object', folder: `f${random.int(0, 99)}`, name: `0-${random.int(0, 99)}` },
    { kind: 'rows', table: text(), columns: [text(), text()] },
    { kind: 'jobs', jobs: [{ queue: text(), data: { id: text() }, dueAtMs: random.next() * 2e12 }] },
  ]),
  body: bytes(random.pick([0, 1, random.int(2, 200)])),
});

/** Now and then it writes a record and takes it back, as a backup does when it reads the database again. */
async function write(records: ArchiveRecord[], release = '0.1.0') {
  await rm(path, { force: true });
  const file = await open(path, 'ax');
  const archive = await ArchiveWriter.begin(file, masterKey.toString('base64'), {
    release,
    createdAt: '2026-01-02T03:04:05Z',
  });
  for (const { head, body } of records) {
    if (random.next() < 0.3) {
      const rewind = await archive.mark();
      await archive.add(randomRecord().head, [bytes(300)]);
      await rewind();
    }
    const cut = random.int(0, body.length);
    await archive.add(head, [body.subarray(0, cut), body.subarray(cut)]);
  }
  await file.close();
  return readFile(path);
}

async function read(archived: Buffer) {
  await writeFile(path, archived);
  return withCheckedBackup(config, path, async ({ archive }) => {
    const records = [];
    for await (const record of archive.records()) records.push(record);
    return records;
  });
}

async function refusalOf(archived: Buffer) {
  const error = await read(archived).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).not.toContain('\n');
  return error.message;
}

/** The opening, with its header and digest, and then each record with its length. */
function partsOf(archived: Buffer) {
  const parts = [archived.subarray(0, 8 + archived.readUInt32BE(4) + 32)];
  for (let at = parts[0]!.length; at < archived.length; at += parts.at(-1)!.length) {
    parts.push(archived.subarray(at, at + 4 + archived.readUInt32BE(at)));
  }
  return parts;
}

test('any records come back as they were written', async () => {
  for (let run = 0; run < 30; run++) {
    const records = [...Array.from({ length: random.int(0, 8) }, randomRecord), END];
    expect(await read(await write(records))).toEqual(records);
  }
});

test('an archive opens from the description in docs/backup-formats.md alone', async () => {
  const decrypt = (key: Buffer, message: Buffer, context: string) => {
    const decipher = createDecipheriv('aes-256-gcm', key, message.subarray(0, 12));
    decipher.setAAD(Buffer.from(context)).setAuthTag(message.subarray(-16));
    return Buffer.concat([decipher.update(message.subarray(12, -16)), decipher.final()]);
  };
  const [opening, , last] = partsOf(await write([randomRecord(), END]));
  const header = opening!.subarray(8, -32);
  const digest = createHash('sha256').update(header).digest('hex');
  expect([opening!.toString('latin1', 0, 4), opening!.subarray(-32).toString('hex')]).toEqual(['QSB1', digest]);
  const key = decrypt(masterKey, Buffer.from(JSON.parse(String(header)).archiveKey, 'base64'), 'QSB1:key');
  expect(String(decrypt(key, last!.subarray(4), `QSB1:${digest}:1`))).toBe(`${JSON.stringify(END.head)}\n`);
});

test('a changed bit or a cut is called damage, wherever it falls, and never a missing key', async () => {
  const archived = await write([randomRecord(), randomRecord(), END]);
  let end = 0;
  const edges = partsOf(archived).flatMap((part) => [end + 3, end + 4, (end += part.length) - 1, end]);
  const anywhere = Array.from({ length: 150 }, () => random.int(4, archived.length - 1));
  for (const at of [...edges.slice(1, -1), ...anywhere]) {
    const flipped = Buffer.from(archived);
    flipped[at]! ^= 1 << random.int(0, 7);
    expect(await refusalOf(flipped)).toMatch(/^This backup is damaged/);
    expect(await refusalOf(archived.subarray(0, at))).toMatch(/cut short/);
  }
});

test('no record can be dropped, repeated, moved, added or taken from another archive', async () => {
  const records = [randomRecord(), randomRecord(), randomRecord(), END];
  const [[opening, ...own], [, ...foreign]] = [partsOf(await write(records)), partsOf(await write(records))];
  for (let run = 0; run < 60; run++) {
    const changed = own.toSpliced(
      random.int(0, 4),
      random.int(0, 1),
      ...(run % 3 ? [random.pick([...own, ...foreign])] : []),
    );
    if (Buffer.concat(changed).equals(Buffer.concat(own))) continue;
    expect(await refusalOf(Buffer.concat([opening!, ...changed]))).toMatch(/^This backup is damaged/);
  }
});

test('noise, a newer release and a path out of storage are refused', async () => {
  for (let run = 0; run < 40; run++)
    await refusalOf(Buffer.concat([Buffer.from(random.pick(['', 'QSB1', 'QSB1\0\0\0'])), bytes(run * 8)]));
  expect(await refusalOf(Buffer.from('QSB2'))).toMatch(/format 2, from a newer release/);
  expect(await refusalOf(await write([END], '999.0.0'))).toMatch(/newer release \(999\.0\.0\)/);
  const escape = { head: { kind: 'object' as const, folder: 'ab', name: '../../secrets.json' }, body: bytes(1) };
  expect(await refusalOf(await write([escape, END]))).toMatch(/damaged/);
});
