import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { open, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { KIB, MIB } from '#common/limits';
import { ArchiveReader } from '../../../server/src/backup/archive-reader';
import { ArchiveWriter } from '../../../server/src/backup/archive-writer';
import type { ArchiveRecord } from '../../../server/src/backup/format';
import { decryptObject, encryptObject } from '../../../server/src/platform/blobs/segments';
import { StartupError } from '../../../server/src/platform/errors';
import { DamagedObjectError } from '../../../server/src/platform/storage/storage';
import { type Mutator, refusedIf, type Target } from './mutator';

const KEY = Buffer.alloc(32, 7);
const SEGMENT_BYTES = 256 * KIB;

/** Spoils the start of one part, where its length or nonce is, or its end, or drops, repeats or moves whole parts. */
function spoil(mutator: Mutator, parts: Buffer[]) {
  const { random } = mutator;
  const at = random.int(0, parts.length - 1);
  if (random.next() < 0.3) {
    mutator.steps.push(`parts moved at ${at}`);
    return Buffer.concat(parts.toSpliced(at, random.int(0, 1), ...(random.next() < 0.7 ? [random.pick(parts)] : [])));
  }
  const part = parts[at]!;
  const from = random.pick([0, 0, Math.max(0, part.length - 40), random.int(0, part.length)]);
  const pieces = [part.subarray(0, from), mutator.bytes(part.subarray(from, from + 40)), part.subarray(from + 40)];
  return Buffer.concat(parts.toSpliced(at, 1, ...pieces));
}

export const storedObject: Target = {
  largest: 8 * MIB,
  async prepare(mutator) {
    const { random, size } = mutator;
    const plain = Buffer.alloc(size + random.pick([1, 50, 50, 50, SEGMENT_BYTES, 2 * SEGMENT_BYTES + 1]), 'A sample');
    const place = { fileId: 'sample', key: KEY, offset: 0 };
    const whole = await buffer(encryptObject(Readable.from([plain]), place));
    const parts = [whole.subarray(0, 4)];
    for (let at = 4; at < whole.length; at += SEGMENT_BYTES + 28)
      parts.push(whole.subarray(at, at + SEGMENT_BYTES + 28));
    const stored = spoil(mutator, parts);
    async function read() {
      let done = 0;
      for await (const piece of decryptObject(Readable.from([stored]), place, plain.length))
        assert.ok(piece.equals(plain.subarray(done, (done += piece.length))), 'It gave wrong plain text.');
      assert.ok(stored.equals(whole) && done === plain.length, 'An altered object was read to its end.');
      return 'read' as const;
    }
    return () => read().catch(refusedIf((error) => error instanceof DamagedObjectError));
  },
};

const lists = { migrations: [], unused: [], missing: [], oldKeys: [] };
const RECORDS: ArchiveRecord[] = [
  { head: { kind: 'object', folder: 'f1', name: '0-1' }, body: Buffer.from('An object') },
  { head: { kind: 'rows', table: 'client', columns: ['id'] }, body: Buffer.from('[1]\n') },
  { head: { kind: 'jobs', jobs: [{ queue: 'seal', data: { id: 1 }, dueAtMs: 1 }] }, body: Buffer.alloc(0) },
  { head: { kind: 'end', ...lists, sequences: { a: '1' }, files: 1, sessionSecretHash: '' }, body: Buffer.alloc(0) },
];
const JSON_WORDS = ['../', '"",', '1,', '{},', 'null', '"__proto__":', '[', '\\u0000', '"trialKey":"",'];

const path = join(tmpdir(), `qs-fuzz-${randomUUID()}.qsb`);

/** The opening, and then each record. */
async function writeArchive(records: ArchiveRecord[]) {
  const file = await open(path, 'ax');
  const about = { release: '0.1.0', createdAt: '2026-01-02T03:04:05Z' };
  const writer = await ArchiveWriter.begin(file, KEY.toString('base64'), about);
  for (const { head, body } of records) await writer.add(head, [body]);
  await file.close();
  const whole = await readFile(path);
  const parts = [whole.subarray(0, 8 + whole.readUInt32BE(4) + 32)];
  for (let at = parts[0]!.length; at < whole.length; at += parts.at(-1)!.length)
    parts.push(whole.subarray(at, at + 4 + whole.readUInt32BE(at)));
  return parts;
}

/** The digest needs no key, so anyone can make it fit. */
function withOtherHeader(mutator: Mutator, [opening, ...records]: Buffer[]) {
  const json = Buffer.from(mutator.text(String(opening!.subarray(8, -32)), JSON_WORDS));
  const start = Buffer.from('QSB1....');
  start.writeUInt32BE(json.length, 4);
  return Buffer.concat([start, json, createHash('sha256').update(json).digest(), ...records]);
}

/** And anyone can make an archive that carries its own key, and so says what they like. */
function withOtherRecord(mutator: Mutator) {
  const at = mutator.random.int(0, RECORDS.length - 1);
  const text = mutator.text(JSON.stringify(RECORDS[at]!.head), JSON_WORDS);
  try {
    return RECORDS.with(at, { ...RECORDS[at]!, head: JSON.parse(JSON.stringify(JSON.parse(text))) });
  } catch {
    return RECORDS.with(at, { ...RECORDS[at]!, head: text as never });
  }
}

export const archive: Target = {
  largest: 8 * MIB,
  async prepare(mutator) {
    const how = mutator.random.pick(['bytes', 'bytes', 'header', 'record']);
    const records = how === 'record' ? withOtherRecord(mutator) : RECORDS;
    const parts = await writeArchive(records);
    const whole = Buffer.concat(parts);
    const stored = how === 'record' ? whole : (how === 'header' ? withOtherHeader : spoil)(mutator, parts);
    await writeFile(path, stored);
    async function read() {
      const file = await open(path);
      try {
        let at = 0;
        for await (const record of (await ArchiveReader.open(file, [KEY.toString('base64')])).records()) {
          if (how !== 'record') assert.deepEqual(record, RECORDS[at++]);
          if (record.head.kind === 'object') assert.doesNotMatch(record.head.folder + record.head.name, /[./\\]/);
        }
      } finally {
        await file.close();
        await rm(path);
      }
      assert.ok(stored.equals(whole), 'An altered archive was read to its end.');
      return 'read' as const;
    }
    return () => read().catch(refusedIf((error) => error instanceof StartupError));
  },
};
