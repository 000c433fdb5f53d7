import { deflateSync } from 'node:zlib';
import sharp, { type Sharp } from 'sharp';
import { describe, expect, test } from 'vitest';
import { paperLevels } from '../../client/src/features/documents/scanner/picture/even-light';
import { FINDING_SIZE, findPage } from '../../client/src/features/documents/scanner/picture/find-page';
import { flawOf } from '../../client/src/features/documents/scanner/picture/flaws';
import { flatSize, straighten } from '../../client/src/features/documents/scanner/picture/straighten';
import { crc32 } from '../../client/src/features/documents/sending/crc32';
import { takeIn } from '../../client/src/features/documents/sending/take-in';
import { windowsProgram, zipOf } from '../support/ordinary-files';
import { EXIF, paperPhoto, POSITION } from '../support/paper-photos';
import { pdfBytes } from '../support/sample-files';

const bytesOf = async (file: File) => Buffer.from(await file.arrayBuffer());

async function take(name: string, bytes: Buffer) {
  const { sources, problems } = await takeIn([new File([bytes], name)]);
  return { sources, told: sources.map((file, index) => problems[index]?.message ?? file.name) };
}

describe('a ZIP', () => {
  const slip = pdfBytes();
  const directoryOf = (zip: Buffer) => zip.indexOf('PK\x01\x02');

  test('gives its files, without litter, and says why any is left out', async () => {
    const zip = await zipOf(
      ['2026/Ann/T4.pdf', slip],
      ['2026/Bob/T4.pdf', pdfBytes()],
      ['2026/Relevé', pdfBytes()],
      ['__MACOSX/2026/._T4.pdf', pdfBytes()],
      ['2026/.DS_Store', Buffer.alloc(9)],
      ['Thumbs.db', Buffer.alloc(9)],
      ['viewer.pdf', windowsProgram()],
      ['more.zip', await zipOf(['T5.pdf', slip])],
    );
    const { sources, told } = await take('slips.zip', zip);
    expect(told).toEqual([
      'Ann – T4.pdf',
      'Bob – T4.pdf',
      'Relevé',
      expect.stringMatching(/^Left out of "slips.zip": File "viewer.pdf" .* it is a program/),
      expect.stringContaining('"more.zip" is a ZIP inside a ZIP'),
    ]);
    expect((await bytesOf(sources[0])).equals(slip)).toBe(true);
  });

  test.each<[string, (zip: Buffer) => unknown, string]>([
    ['a wrong checksum', (zip) => (zip[directoryOf(zip) + 16] ^= 1), '"T4.pdf" is damaged'],
    ['more in it than it declares', (zip) => zip.writeUInt32LE(10, directoryOf(zip) + 24), '"T4.pdf" is damaged'],
    ['a file of 2 GB', (zip) => zip.writeUInt32LE(2e9, directoryOf(zip) + 24), '"T4.pdf" is too large'],
    ['a password', (zip) => (zip[directoryOf(zip) + 8] |= 1), '"slips.zip" has a password'],
    ['no end', (zip) => zip.fill(0, directoryOf(zip)), '"slips.zip" is damaged or incomplete'],
  ])('with %s gives nothing, and says so', async (_, spoil, reason) => {
    const zip = await zipOf(['T4.pdf', slip]);
    spoil(zip);
    expect((await take('slips.zip', zip)).told).toEqual([expect.stringContaining(reason)]);
  });

  test('is not unpacked if it holds too many files or too much', async () => {
    const some = (count: number) =>
      zipOf(...Array.from({ length: count }, (_, at) => [`${at}.pdf`, slip] as [string, Buffer]));
    expect((await take('a.zip', await some(51))).told).toEqual([expect.stringContaining('holds 51 files')]);
    const bomb = await some(3);
    for (let at = -1; (at = bomb.indexOf('PK\x01\x02', at + 1)) >= 0;) bomb.writeUInt32LE(1e8, at + 24);
    expect((await take('a.zip', bomb)).told).toEqual([expect.stringContaining('more than 200MB')]);
  });

  test('from Windows keeps its accents, and a Word file stays whole', async () => {
    const zip = await zipOf(['Relev#.pdf', slip]);
    zip[zip.lastIndexOf('Relev#') + 5] = 0x82;
    expect((await take('a.zip', zip)).told).toEqual(['Relevé.pdf']);
    const word = await zipOf(['[Content_Types].xml', slip], ['word/document.xml', slip]);
    expect((await take('letter', word)).told).toEqual(['letter']);
  });
});

describe("a photo's position", () => {
  const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
    <rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:GPSLatitude="52,7.19N"/></rdf:RDF></x:xmpmeta>`;
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
  const picture = () => sharp({ create: { width: 48, height: 32, channels: 3, background: 'white', noise } });
  const cleaned = async (name: string, bytes: Buffer) => {
    expect(bytes.toString('latin1')).toMatch(POSITION);
    const after = await bytesOf((await take(name, bytes)).sources[0]);
    expect(after.toString('latin1')).not.toMatch(POSITION);
    return after;
  };

  // AVIF has HEIC's container, and is the one of the two that sharp can write.
  test.each(['jpeg', 'png', 'webp', 'avif', 'tiff'] as const)('leaves a %s, and nothing else does', async (format) => {
    const tagged = picture().withMetadata({ orientation: 6 }).withExifMerge(EXIF).withXmp(XMP);
    const before = await tagged.toFormat(format).toBuffer();
    const after = await cleaned('photo.jpg', before);
    const seen = (bytes: Buffer) => sharp(bytes).autoOrient().raw().toBuffer({ resolveWithObject: true });
    expect(await seen(after)).toEqual(await seen(before));
    if (format !== 'tiff') expect(String((await sharp(after).metadata()).exif)).toContain('Sample Phone');
  });

  test("leaves a TIFF's own directory, and a second picture after a JPEG's end", async () => {
    const tagged = await picture().withExif(EXIF).jpeg().toBuffer();
    await cleaned('scan.tif', (await sharp(tagged).metadata()).exif!.subarray(6));
    await cleaned('photo.jpg', Buffer.concat([await picture().jpeg().toBuffer(), tagged]));
  });

  test("leaves a PNG's packed copy, and a motion photo's video", async () => {
    const png = await picture().png().toBuffer();
    const body = Buffer.concat([Buffer.from('zTXtXML:com.adobe.xmp\0\0'), deflateSync(XMP)]);
    const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    chunk.writeUInt32BE(body.length - 4);
    chunk.writeUInt32BE(crc32(body), body.length + 4);
    const { sources } = await take('a.png', Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]));
    expect(await bytesOf(sources[0])).toEqual(png);
    const atom = Buffer.from('\0\0\0\x1e\xa9xyz\0\x12\x15\xc7+52.1300-106.6700/', 'latin1');
    const moving = await take('a.jpg', Buffer.concat([await picture().jpeg().toBuffer(), atom]));
    expect(await moving.sources[0].text()).not.toContain('+52.13');
  });
});

describe('the scanner', () => {
  async function pixelsOf(photo: Sharp) {
    const { data, info } = await photo.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { data: new Uint8ClampedArray(data), width: info.width, height: info.height };
  }
  const find = async (photo: Sharp) => findPage(await pixelsOf(photo.clone().resize({ height: FINDING_SIZE })));

  test.each([
    { degrees: -14, fill: 0.7 },
    { degrees: 3, fill: 0.85, table: '#d8b070' },
  ])('finds the paper, and not the boxes printed on it: %o', async (scene) => {
    const { photo, corners } = await paperPhoto({ ...scene, pixels: 800 });
    const misses = (await find(photo))!.map(([x, y], at) => Math.hypot(x - corners[at][0], y - corners[at][1]));
    expect(Math.max(...misses)).toBeLessThan(0.015);
  });

  test('crops nothing from a page that fills the photo', async () => {
    expect(await find((await paperPhoto({ pixels: 800, fill: 1.1, degrees: 1 })).photo)).toBeNull();
  });

  test.each([
    [null, {}],
    ['blurred', { blur: 3 }],
    ['dark', { light: 0.3 }],
    ['small', { fill: 0.5 }],
  ])('judges a page %s', async (flaw, scene) => {
    const { photo, corners } = await paperPhoto({ pixels: 1300, ...scene });
    const pixels = await pixelsOf(photo);
    const page = await straighten(pixels, corners as any, flatSize(corners as any, pixels));
    expect(flawOf(page, paperLevels(page))).toBe(flaw);
  });
});
