import { expect, test } from 'vitest';
import { checkExtension, judgeContent } from '#common/file-types';
import { formatSize } from '#common/files/size';
import { cleanLine, foldForSearch } from '#common/text';
import { ArchiveNames } from '../../server/src/modules/documents/downloads/archive-names';
import { seededRandom } from '../support/seeded-random';

const PARTS = [
  ...'aA._ /\\:*?"<|%$\0\n\t\u00a0\u202e\u200e\u0301éßİ税'.split(''),
  ...'..| (2)|CON|nul|com1|👩‍🌾|\ud83d|.pdf'.split('|'),
  '長'.repeat(70),
];

function randomNames(seed: number, count: number) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () =>
    Array.from({ length: random.int(0, 6) }, () => random.pick(PARTS)).join(''),
  );
}

test('a stored name is composed, printable and one line, and cleaning it again changes nothing', () => {
  for (const name of randomNames(1, 5000).map(cleanLine)) {
    expect(name).not.toMatch(/[\p{Cc}\p{Cs}\u202e]|^\s|\s$/u);
    expect([name.normalize('NFC'), cleanLine(name)]).toEqual([name, name]);
    expect(foldForSearch(name.normalize('NFD'))).toBe(foldForSearch(name));
  }
});

test('any names make ZIP paths that are distinct, and that every system can unpack in place', () => {
  const archive = new ArchiveNames();
  const labels = randomNames(2, 20).map(cleanLine);
  const paths = randomNames(3, 5000).map((name, index) => {
    const owner = index % labels.length;
    return archive.file(archive.folder(String(owner), labels[owner]!), cleanLine(`${name}.pdf`));
  });
  expect(new Set(paths.map((path) => path.normalize('NFD').toUpperCase())).size).toBe(paths.length);
  expect(new Set(paths.map((path) => path.split('/')[0])).size).toBe(labels.length);
  for (const path of paths) {
    expect(path).toMatch(/^[^/]+\/[^/]+\.pdf$/);
    for (const segment of path.split('/')) {
      expect(Buffer.byteLength(segment)).toBeLessThanOrEqual(255);
      expect(segment).not.toMatch(/[\\:*?"<>|\p{Cc}\p{Cs}]|^[. ]|[. ]$|^(?:con|nul|com\d) *(?:\.|$)/iu);
    }
  }
});

test('repeated names are numbered, past a name that already has that number', () => {
  const archive = new ArchiveNames();
  const paths = ['image (2).jpg', 'image.jpg', 'IMAGE.JPG', 'image.jpg'].map((name) => archive.file('', name));
  expect(paths).toEqual(['image (2).jpg', 'image.jpg', 'IMAGE (3).JPG', 'image (4).jpg']);
});

const judged = (name: string, text: string) =>
  judgeContent(name, { head: Buffer.from(text, 'latin1'), tail: Buffer.alloc(0) });

test.each(['a.PDF', 'a.exe.pdf', 'a. pdf', 'a.pdf ', 'a.pdf\u200e', '\u2068a.pdf\u2069'])(
  '%j is a PDF by name',
  (name) => {
    expect(judged(name, '%PDF-1.7')).toEqual({ name, mediaType: 'application/pdf' });
  },
);

test.each(['a.pdf.exe', 'a.JS', 'a\u202efdp.exe'])('%j is refused by its name alone', (name) => {
  expect(checkExtension(name)?.code).toBe('FILE_TYPE_NOT_ALLOWED');
});

test.each(['pdf', 'a.pdf.', 'a.constructor', ''])('%j is refused unless its content is of an accepted kind', (name) => {
  expect(judged(name, '\0'.repeat(9))).toMatchObject({ problem: { code: 'FILE_TYPE_NOT_ALLOWED' } });
  expect(judged(name, '%PDF-1.7')).toMatchObject({ name: expect.stringMatching(/(?<!\.)\.pdf$/) });
});

test.each([
  ['scan.tif', 'II*\0\0\0', 'scan.tif'],
  ['receipt.jfif', '\xff\xd8\xff', 'receipt.jfif'],
  ['photo.png', '\xff\xd8\xff', 'photo.jpg'],
  ['bank.qbo', 'OFXHEADER:100', 'bank.qbo'],
  ['download', 'OFXHEADER:100', 'download.ofx'],
  ['notes', 'Some words', 'notes.txt'],
  ['books', 'PK\x03\x04[Content_Types].xml xl/workbook.xml', 'books.xlsx'],
])('%s is taken', (given, text, name) => expect(judged(given, text)).toMatchObject({ name }));

test('sizes show in Bytes, KB or MB', () => {
  const shown = [1, 1023, 1024, 1_048_575, 104_857_600].map(formatSize);
  expect(shown).toEqual(['1 Byte', '1023 Bytes', '1.00 KB', '1.00 MB', '100.00 MB']);
});
