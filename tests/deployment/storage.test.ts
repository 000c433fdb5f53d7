import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { MIB } from '#common/limits';
import { readConfig } from '../../server/src/platform/config';
import { DiskStorage } from '../../server/src/platform/storage/disk-storage';
import { S3Storage } from '../../server/src/platform/storage/s3-storage';
import { DamagedObjectError } from '../../server/src/platform/storage/storage';
import { startRelay } from '../support/relay';

const root = mkdtempSync(join(tmpdir(), 'qs-storage-'));
afterAll(() => rmSync(root, { recursive: true }));

const bucket = (changes = {}) => new S3Storage(readConfig({ ...inject('bucket'), ...changes }).s3!);

async function* inPieces(bytes: Buffer) {
  for (let start = 0; start < bytes.length; start += 100_000) yield bytes.subarray(start, start + 100_000);
}
const sample = () => inPieces(Buffer.from('sample'));

describe.each([
  ['disk', new DiskStorage(root)],
  ['S3', bucket()],
])('%s storage', (_, storage) => {
  test.each([0, 1, 262_145, 8 * MIB + 900])('gives back an object of %i bytes', async (size) => {
    const [folder, bytes] = [randomUUID(), randomBytes(size)];
    await storage.put(folder, '0-a', inPieces(bytes));
    expect((await buffer(storage.get(folder, '0-a'))).equals(bytes)).toBe(true);
  });

  test('lists and removes one folder, and leaves one whose name starts the same', async () => {
    const folder = randomUUID();
    const neighbour = `${folder}-2`;
    await Promise.all(['0-a', '5-b', '9-c'].map((name) => storage.put(folder, name, sample())));
    await storage.put(neighbour, '0-a', sample());
    await storage.remove(folder, '5-b');
    expect((await storage.list(folder)).toSorted()).toEqual(['0-a', '9-c']);
    await storage.removeFolder(folder);
    expect([await storage.list(folder), await storage.list(neighbour)]).toEqual([[], ['0-a']]);
  });

  test('what is not there is damage to read, and nothing to list or remove', async () => {
    const folder = randomUUID();
    await expect(buffer(storage.get(folder, '0-a'))).rejects.toThrow(DamagedObjectError);
    await storage.remove(folder, '0-a');
    await storage.removeFolder(folder);
    expect(await storage.list(folder)).toEqual([]);
  });

  test("an object's stamp holds until it is replaced or removed", async () => {
    const folder = randomUUID();
    await storage.put(folder, '0-a', sample());
    const stamp = await storage.stamp(folder, '0-a');
    expect([typeof stamp, await storage.stamp(folder, '0-a')]).toEqual(['string', stamp]);
    await storage.remove(folder, '0-a');
    expect(await storage.stamp(folder, '0-a')).toBeNull();
    await storage.put(folder, '0-a', inPieces(Buffer.from('another')));
    expect(await storage.stamp(folder, '0-a')).not.toBe(stamp);
  });

  test('a body that fails leaves nothing, and its own error comes back', async () => {
    const [folder, failure] = [randomUUID(), new Error('The sender hung up.')];
    async function* cutShort() {
      yield randomBytes(MIB);
      throw failure;
    }
    await expect(storage.put(folder, '0-a', cutShort())).rejects.toBe(failure);
    expect(await storage.list(folder)).toEqual([]);
  });

  test.each(['', '..', 'a/b'])('"%s" is not a folder', (folder) =>
    expect(storage.put(folder, '0-a', sample())).rejects.toThrow('is not a storage folder'),
  );
});

describe('S3 alone', () => {
  async function throughRelay() {
    const relay = await startRelay(inject('bucket').S3_ENDPOINT);
    onTestFinished(async () => void (await relay.stop()));
    return { relay, storage: bucket({ S3_ENDPOINT: relay.url }), folder: randomUUID() };
  }

  test('lists past the hundred names of one page', async () => {
    const [storage, folder] = [bucket(), randomUUID()];
    const names = Array.from({ length: 101 }, (_, index) => `${index}-a`);
    const waiting = [...names];
    const writer = async () => {
      while (waiting.length > 0) await storage.put(folder, waiting.pop()!, inPieces(Buffer.alloc(0)));
    };
    await Promise.all([writer(), writer(), writer(), writer()]);
    expect((await storage.list(folder)).toSorted()).toEqual(names.toSorted());
  });

  test('reading takes up where a connection was cut', async () => {
    const { relay, storage, folder } = await throughRelay();
    const bytes = randomBytes(16 * MIB);
    await storage.put(folder, '0-a', inPieces(bytes));
    const pieces = [];
    for await (const piece of storage.get(folder, '0-a')) if (pieces.push(piece) % 100 === 1) relay.cut();
    expect(Buffer.concat(pieces).equals(bytes)).toBe(true);
  });

  test('a write whose replies are all lost fails, and leaves nothing', async () => {
    const { relay, storage, folder } = await throughRelay();
    relay.loseReplies((sent) => sent.includes('PUT /'));
    await expect(storage.put(folder, '0-a', sample())).rejects.toThrow('socket hang up');
    expect(await storage.list(folder)).toEqual([]);
  });

  test('an outage, a wrong key and a wrong bucket are never taken for a lost document', async () => {
    const { relay, storage, folder } = await throughRelay();
    await storage.put(folder, '0-a', sample());
    relay.leave();
    const failureOf = (from: S3Storage) => buffer(from.get(folder, '0-a')).catch((error) => error);
    expect(await failureOf(storage)).toMatchObject({ code: expect.stringMatching(/^ECONNRESET|EPIPE$/) });
    expect(await failureOf(bucket({ S3_SECRET_ACCESS_KEY: 'wrong' }))).toMatchObject({ code: 'SignatureDoesNotMatch' });
    expect(await failureOf(bucket({ S3_BUCKET: 'another' }))).toMatchObject({ code: 'NoSuchBucket' });
    relay.comeBack();
    expect(String(await buffer(storage.get(folder, '0-a')))).toBe('sample');
  });
});
