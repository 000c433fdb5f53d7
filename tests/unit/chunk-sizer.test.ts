import { expect, test } from 'vitest';
import { KIB, MIB } from '#common/limits';
import { ChunkSizer } from '../../client/src/features/documents/sending/chunk-sizer';

function sizesOver(bytesPerSecond: number, count: number, sizer = new ChunkSizer(), now = 0) {
  return Array.from({ length: count }, () => {
    const { bytes } = sizer;
    sizer.sent(bytes, (1000 * bytes) / bytesPerSecond, 0, now);
    return bytes;
  });
}

test('chunks follow the speed, from 256 KiB to 8 MiB', () => {
  expect(sizesOver(100 * MIB, 4)).toEqual([256 * KIB, 2 * MIB, 8 * MIB, 8 * MIB]);
  expect(sizesOver(64 * KIB, 3)).toEqual([256 * KIB, 512 * KIB, 512 * KIB]);
  expect(sizesOver(10 * KIB, 2)).toEqual([256 * KIB, 256 * KIB]);
});

test('after a cut they start small and grow slowly, for a minute', () => {
  const sizer = new ChunkSizer();
  sizesOver(100 * MIB, 4, sizer);
  sizer.failed(false, 0);
  expect(sizesOver(100 * MIB, 3, sizer, 1000)).toEqual([256 * KIB, 272 * KIB, 289 * KIB]);
  expect(sizesOver(100 * MIB, 2, sizer, 61_000)).toEqual([307.0625 * KIB, 2456.5 * KIB]);
});

test('a link too slow for the smallest chunk is given longer, up to four minutes', () => {
  const sizer = new ChunkSizer();
  const patience = Array.from({ length: 4 }, () => (sizer.failed(true), sizer.patienceMs / 1000));
  expect(patience).toEqual([60, 120, 240, 240]);
});

test('a wait at a busy server does not shrink them, and they are given time for it', () => {
  const sizer = new ChunkSizer();
  sizer.sent(256 * KIB, 10_200, 10_000);
  expect([sizer.bytes, sizer.patienceMs]).toEqual([2 * MIB, 2 * 8 * 10_200 + 4 * 10_000]);
  sizer.sent(2 * MIB, 44_000, 40_000);
  expect([sizer.bytes, sizer.patienceMs]).toEqual([4 * MIB, 240_000]);
});
