import assert from 'node:assert/strict';
import { importLimits } from '#common/client-import';
import { KIB, MIB } from '#common/limits';
import { readBankFile } from '../../../client/src/features/billing/bank/file/read';
import { readClients } from '../../../server/src/modules/clients/import/read-clients';
import { Refusal } from '../../../server/src/platform/refusal';
import { BANK_FILES } from '../bank-files';
import { textRows, workbookParts, zipped } from '../workbook';
import { type Mutator, refusedIf, type Target } from './mutator';

const LONGEST_MESSAGE = 1000;

const BANK_WORDS = ['2026-02-30', '31/12/99', 'Date', 'Debit', 'Credit', 'Amount', 'Total', 'CR', '$', 'CAD', '1.50,'];
const OFX_WORDS = ['<STMTTRN>', '<STMTRS>', '</STMTRS>', '<TRNAMT>', '<NAME>', '</OFX>', '&amp;', '&constructor;', '&'];

const bank = (samples: string[], words: string[]): Target => ({
  largest: MIB - 8 * KIB,
  async prepare(mutator) {
    const { random } = mutator;
    const order = random.pick([undefined, 'MDY', 'DMY'] as const);
    const bytes = Buffer.from(mutator.text(`${random.pick(samples)}\n`, words));
    return async () => {
      const reading = readBankFile(bytes, order);
      if ('problem' in reading) {
        assert.ok(reading.problem.length < LONGEST_MESSAGE, 'The refusal is too long to show.');
        return 'refused';
      }
      for (const { day, amount, description } of 'deposits' in reading ? reading.deposits : []) {
        assert.equal(new Date(day).toISOString().slice(0, 10), day);
        assert.ok(Number.isSafeInteger(amount) && amount > 0, `${amount} is no deposit.`);
        assert.ok(description.isWellFormed() && !description.includes('[native code]'), 'The description is garbled.');
      }
      return 'read';
    };
  },
});

const { OFX, ...BANK_CSVS } = BANK_FILES;
export const bankCsv = bank(Object.values(BANK_CSVS), BANK_WORDS);
export const bankOfx = bank([OFX], OFX_WORDS);

const TABLE = [
  ['Code', 'Name', 'Email', 'Phone', 'Kind', 'Year end', 'Spouse', 'Household', 'Tags', 'Notes'],
  [
    '7',
    'Ann van der Sample Jr.',
    'Ann (ann@example.com)',
    '306-555-0101',
    'T1',
    'Dec 31',
    'Bo',
    'H',
    'a; b',
    '046 454 286',
  ],
  ['', 'Bo Sample', 'mailto:bo@example.com', 'Fax: 1 Mobile: 3065550102', '', '', '7', 'H', 'a ::: b', 'Call'],
  ['', 'Sample Farms Ltd.', 'farm@example.com', '3.06556E+09', 'T2', '46022', '', '', '', ''],
];
const CLIENT_LISTS = [
  ...[',', '\t'].map((delimiter) => TABLE.map((row) => `${row.join(delimiter)}\r\n`).join('')),
  'sep=;\nClients\n\nPrénom;Nom;Contact info\n"Ann";"Sample";ann@example.com\nBo;Sample;"""Bo"" <bo@example.com>"\nTotal;2\n',
  'ann@example.com\nbo@example.com\n',
  'BEGIN:VCARD\nVERSION:3.0\nFN:Ann Sample\nEMAIL:ann@example.com\nEND:VCARD\n',
];
const LIST_WORDS = [
  'Email,',
  'Notes,',
  'Name,',
  'Tags,',
  'a@example.com,',
  'mailto:',
  ' ::: ',
  '""',
  '(a)',
  'de ',
  '%',
];

const readList = (bytes: Buffer) => () =>
  readClients(bytes).then(
    ({ clients }) => {
      for (const { row, details } of clients) {
        assert.ok(Number.isInteger(row) && row > 0 && row < 2 ** 31, `The API cannot give row ${row}.`);
        assert.doesNotMatch(Object.values(details).join(), /[\0\p{Cs}]/u, 'The database cannot store this.');
      }
      return 'read' as const;
    },
    refusedIf((error) => error instanceof Refusal && error.message.length < LONGEST_MESSAGE),
  );

export const clientCsv: Target = {
  largest: importLimits.bytes / 2 - 8 * KIB,
  async prepare(mutator) {
    const text = mutator.text(mutator.random.pick(CLIENT_LISTS), LIST_WORDS);
    const bytes = mutator.random.next() < 0.1 ? Buffer.from(`\ufeff${text}`, 'utf16le') : Buffer.from(text);
    return readList(bytes.subarray(0, importLimits.bytes));
  },
};

const shared = (index: number) => `<c t="s"><v>${index}</v></c>`;
const WORKBOOKS = [
  workbookParts([{ rows: textRows(...TABLE) }]),
  workbookParts(
    [
      { name: 'Cover', rows: textRows(['Nothing here']) },
      {
        rows: `<row r="1">${shared(0)}<c r="B1" t="s"><v>1</v></c>${shared(4).repeat(40)}</row>
          <row r="2">${shared(2)}<c r="B2" t="str"><f>HYPERLINK("mailto:a@example.com")</f><v>Mail</v></c></row>
          <row r="3">${shared(2)}<c r="B3"><v>3.065550101E9</v></c>${shared(3).repeat(40)}</row>`,
        links: { B3: 'mailto:bo@example.com' },
      },
    ],
    [
      '<t>Name</t>',
      '<t>Email</t>',
      '<r><t>Ann</t></r><rPh><t>a</t></rPh>',
      `<t>${'a '.repeat(500)}</t>`,
      '<t>Notes</t>',
    ],
  ),
];
const XML_WORDS = [
  '<row>',
  '</row>',
  '<row r="1048576">',
  '<c r="XFD1048576"><v>1</v></c>',
  '<c r="SF1"><v>1</v></c>',
  '<si/>',
  '<t>a</t>',
  '<![CDATA[a]]>',
  '<!--',
  '&#0;',
  '&#x10FFFF;',
  '_x0000_',
  '_xD800_',
  ' a="1"',
  '../',
  shared(3),
  '<!DOCTYPE a [<!ENTITY a "&a;&a;">]>',
];
const ELEMENTS = [
  /<(row|si|Relationship|sheet|hyperlink)\b(?:[^>]*\/>|[^]*?<\/\1>)/g,
  /<(c|t)\b[^]*?<\/\1>|<sheet .*?>/g,
];

async function spoiledWorkbook(mutator: Mutator) {
  const { random } = mutator;
  const parts = { ...random.pick(WORKBOOKS) };
  if (random.next() < 0.15) return mutator.bytes(await zipped(parts), ['PK\x01\x02', 'PK\x05\x06']);
  const paths = Object.keys(parts);
  const path = random.pick([...paths, ...paths.filter((each) => /\/\d\.xml$|book\.xml$|Strings/.test(each))]);
  mutator.steps.push(path);
  parts[path] = mutator.text(parts[path]!, XML_WORDS, random.pick(ELEMENTS));
  return zipped(parts);
}

/** Its `size` is that of the XML, so at the largest each case is a compression bomb. */
export const clientXlsx: Target = {
  largest: 30 * MIB,
  prepare: async (mutator) => readList((await spoiledWorkbook(mutator)).subarray(0, importLimits.bytes)),
};
