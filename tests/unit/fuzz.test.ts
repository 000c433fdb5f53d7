// `npm run bench -- fuzz` is the long run, with its caps on time and memory.
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { MIB } from '#common/limits';
import { cleanText } from '#common/text';
import { readBankFile } from '../../client/src/features/billing/bank/file/read';
import { openZip } from '../../client/src/features/documents/sending/open-zip';
import { withoutPosition } from '../../client/src/features/documents/sending/remove-position';
import { listCodec } from '../../server/src/backup/series/layout';
import { readClients } from '../../server/src/modules/clients/import/read-clients';
import { BANK_FILES } from '../support/bank-files';
import { Mutator } from '../support/fuzz/mutator';
import { PHOTOS } from '../support/fuzz/picked';
import { targets } from '../support/fuzz/targets';
import { textRows, workbook, workbookParts, zipped } from '../support/workbook';

test.each(Object.keys(targets))("a spoiled %s gives a result or the product's own refusal", async (name) => {
  const verdicts = new Set<string>();
  for (let seed = 1; seed <= 50; seed++) {
    const mutator = new Mutator(seed, seed % 5 ? 0 : 1500);
    const parse = await targets[name]!.prepare(mutator);
    verdicts.add(await parse().catch((error) => expect.fail(`Seed ${seed}, ${mutator.steps.join('; ')}: ${error}`)));
  }
  // Otherwise the cases never got past the first check. No photo is refused.
  expect([...verdicts].sort()).toEqual(name === 'photo' ? ['read'] : ['read', 'refused']);
});

// The work in each would grow faster than the file. No test is timed, so each looks for the limit that prevents that.
describe('a small input makes no great work', () => {
  const bank = (text: string): any => readBankFile(Buffer.from(text));
  const HEADINGS = textRows(['Name', 'Email']);

  test('marks piled on one letter', () => {
    expect(cleanText(`x${'\u0301\u0316'.repeat(500)}y`)).toHaveLength(32);
  });

  test("a bank file's blank lines, rows, columns and cells", () => {
    expect(bank(`${'\n,,\n'.repeat(20_000)}2026-03-04,A,1.00\n2026-03-05,B,x2.00`).problem).toContain('"x2.00"');
    expect(bank(`Date,Amount\n\n,\n2026-03-04,1.00\n2026-03-05,x`).problem).toContain('Row 5 has "x"');
    expect(bank('a\n'.repeat(20_001)).problem).toContain('more than 20,000 rows');
    expect(bank(`2026-03-04,${','.repeat(100)}1.00`).problem).toContain('No row has a date');
    expect(bank(`Date,Amount\n2026-03-04,1.00\n2026-03-05,${'x'.repeat(5000)}`).problem.length).toBeLessThan(400);
    expect(bank(BANK_FILES.OFX.replace('+75.00', `75.${'\t'.repeat(5000)}00`)).problem).toContain('Transaction 3');
  });

  test("a workbook's one long string in every cell, one long tag, and one link many times", async () => {
    const rows = `<row>${'<c t="s"><v>0</v></c>'.repeat(500)}</row>`.repeat(22);
    const repeated = await workbook([{ rows }], [`<t>${'a'.repeat(1000)}</t>`]);
    await expect(readClients(repeated)).rejects.toThrow('holds too much text');
    await expect(readClients(await workbook([{ rows: `<row${' '.repeat(3 * MIB)}/>` }]))).rejects.toThrow('damaged');

    const parts = workbookParts([{ rows: HEADINGS + textRows(['Ann', 'Mail']), links: { A2: 'mailto:ann' } }]);
    parts['xl/worksheets/0.xml'] = parts['xl/worksheets/0.xml']!.replace(/<hyperlink .*?>/, (link) => link.repeat(3));
    expect((await readClients(await zipped(parts))).columns[0]!.sample).toBe('Ann <mailto:ann>');
  });

  test("a workbook's many sheets", async () => {
    const list = { rows: HEADINGS + textRows(['Ann', 'ann@example.com']) };
    const empty = Array.from({ length: 25 }, () => ({ rows: '' }));
    await expect(readClients(await workbook([...empty, list]))).rejects.toThrow('No column');
    expect((await readClients(await workbook([...empty, { ...list, name: 'Clients' }]))).clients).toHaveLength(1);
  });

  test("a photo whose pixels look like EXIF's signature, over and over", async () => {
    const photo = Buffer.from(PHOTOS[0] + 'II*\0\x08\0\0\0'.repeat(50_000), 'latin1');
    expect(await (await withoutPosition(new File([photo], 'scan.tif'))).text()).not.toContain('position');
  });

  test("a ZIP's paths that differ only at the top", async () => {
    const deep = `${'a/'.repeat(600)}T4.txt`;
    const [first] = (await openZip(new File([await zipped({ [`Ann/${deep}`]: 'a', [`Bo/${deep}`]: 'b' })], 'a.zip')))!;
    expect(first!.file.name).toBe(`${'a – '.repeat(9)}T4.txt`);
  });

  test("a backup's list that unpacks to far more than any does", async () => {
    await expect(listCodec.unpack('', gzipSync(Buffer.alloc(9 * MIB), { level: 1 }))).rejects.toThrow('larger than');
  });
});

test("a bank's description is kept as it was written, and cut between characters", () => {
  const described = (name: string) =>
    (readBankFile(Buffer.from(BANK_FILES.OFX.replace('DEPOSIT', name))) as any).deposits[1].description;
  expect(described('A&amp;B &constructor;')).toBe('A&B &constructor;');
  expect(described(`${'a'.repeat(199)}🌾`)).toBe('a'.repeat(199));
});

test.each(['1e309', '2.5', '-1'])("a workbook's row that calls itself %s is counted instead", async (number) => {
  const rows = textRows(['Name'], ['Ann Sample']).replace('</row><row>', `</row><row r="${number}">`);
  expect((await readClients(await workbook([{ rows }]))).clients).toMatchObject([{ row: 2 }]);
});
