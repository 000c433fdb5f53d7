import { createDecipheriv, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Keyring } from '../../server/src/platform/keys/keyring';
import { decryptObject, encryptObject } from '../../server/src/platform/blobs/segments';
import { DamagedObjectError } from '../../server/src/platform/storage/storage';
import { seededRandom } from '../support/seeded-random';

const SEGMENT = 262_144;
const STORED_SEGMENT = SEGMENT + 28;
const random = seededRandom(1);
const place = { fileId: '00000000-0000-4000-8000-000000000001', key: Buffer.alloc(32, 7), offset: 1000 };

function inPieces(bytes: Buffer) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += pieces.at(-1)!.length) {
    pieces.push(bytes.subarray(at, at + random.int(0, random.pick([30, 400_000]))));
  }
  return Readable.from(pieces);
}

const seal = (plain: Buffer) => buffer(encryptObject(inPieces(plain), place));
const open = (stored: Buffer, length: number, at = place) => buffer(decryptObject(inPieces(stored), at, length));

test('any length comes back whole, however the streams are cut, at 28 bytes a segment', async () => {
  const edges = [1, 2, SEGMENT - 1, SEGMENT, SEGMENT + 1, 2 * SEGMENT];
  for (const length of [...edges, ...Array.from({ length: 30 }, () => random.int(1, 4 * SEGMENT))]) {
    const plain = randomBytes(length);
    const stored = await seal(plain);
    expect(stored).toHaveLength(4 + length + 28 * Math.ceil(length / SEGMENT));
    expect((await open(stored, length)).equals(plain)).toBe(true);
  }
});

test('an object opens from the description in docs/storage.md alone', async () => {
  const plain = randomBytes(SEGMENT + 5);
  const stored = await seal(plain);
  expect(stored.toString('latin1', 0, 4)).toBe('QSF1');
  const second = stored.subarray(4 + STORED_SEGMENT);
  const decipher = createDecipheriv('aes-256-gcm', place.key, second.subarray(0, 12));
  decipher.setAAD(Buffer.from(`QSF1:${place.fileId}:${1000 + SEGMENT}`)).setAuthTag(second.subarray(-16));
  expect(Buffer.concat([decipher.update(second.subarray(12, -16)), decipher.final()])).toEqual(plain.subarray(SEGMENT));
});

test('a key and an object written by version 1 open for ever', async () => {
  const sealedKey =
    'v1.72cd6e8422c407fb.2UV7nv5tBemZKjrzLCEcsYBJT9FNE7AieB_3YsQS9i5Kp7Y3a-DBHQg-Z7XwlMH7EdqI4QCWHcCKhtuV';
  const key = new Keyring(Buffer.alloc(32, 1).toString('base64'), []).open(sealedKey, `file ${place.fileId}`);
  const stored = Buffer.from('UVNGMSljn7qfGCD1/viPe4TISM6y/OmgxdtTI1fKoaJKEysMBiMHmWBxNbP+Zw==', 'base64');
  expect(String(await open(stored, 14, { ...place, key }))).toBe('Sample receipt');
});

test('a resent chunk never reuses a nonce', async () => {
  const copies = await Promise.all([1, 2, 3].map(() => seal(Buffer.alloc(2 * SEGMENT))));
  const nonces = copies.flatMap((stored) => [4, 4 + STORED_SEGMENT].map((at) => stored.toString('hex', at, at + 12)));
  expect(new Set(nonces).size).toBe(6);
});

test('no changed bit, cut, addition, swap or move goes unnoticed', async () => {
  const length = 2 * SEGMENT;
  const stored = await seal(randomBytes(length));
  const [magic, first, second] = [
    stored.subarray(0, 4),
    stored.subarray(4, -STORED_SEGMENT),
    stored.subarray(-STORED_SEGMENT),
  ];
  const positions = [0, 3, 4, 16, 4 + STORED_SEGMENT, stored.length - 1];
  while (positions.length < 40) positions.push(random.int(0, stored.length - 1));
  const flipped = (at: number) => Buffer.from(stored).fill(stored[at]! ^ (1 << random.int(0, 7)), at, at + 1);
  const damaged = [
    ...positions.flatMap((at) => [flipped(at), stored.subarray(0, at)]),
    Buffer.concat([stored, Buffer.of(0)]),
    Buffer.concat([magic, second, first]),
  ];
  for (const copy of damaged) await expect(open(copy, length)).rejects.toThrow(DamagedObjectError);
  for (const move of [{ fileId: 'another' }, { offset: 0 }, { key: randomBytes(32) }]) {
    await expect(open(stored, length, { ...place, ...move })).rejects.toThrow(DamagedObjectError);
  }
});

test('a sealed key opens only for its own record, and names a master key that is missing', () => {
  const [old, current] = [randomBytes(32).toString('base64'), randomBytes(32).toString('base64')];
  const sealed = new Keyring(old, []).seal(place.key, 'file a');
  expect(new Keyring(current, [old]).open(sealed, 'file a')).toEqual(place.key);
  expect(() => new Keyring(old, []).open(sealed, 'file b')).toThrow('authenticate');
  expect(() => new Keyring(current, []).open(sealed, 'file a')).toThrow(
    `Master key ${sealed.split('.')[1]} is in neither`,
  );
  expect(() => new Keyring(old, []).open(sealed.replace('v1', 'v2'), 'file a')).toThrow('unknown format');
});
