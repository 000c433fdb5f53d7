import { describe, expect, test } from 'vitest';
import { readTree } from '../../client/src/features/documents/folders/read-tree';
import { matchFolders } from '../../server/src/modules/documents/folders/match-folders';
import { readDocument } from '../../server/src/modules/documents/reading/child/read-document';
import { isMachineName, nameFor } from '../../server/src/modules/documents/reading/naming';
import { readerLimits } from '../../server/src/modules/documents/reading/protocol';
import { mayBeOwn } from '../../server/src/modules/documents/reading/whose-slip';
import { indexWords } from '../../server/src/modules/documents/reading/words';
import { fitOf, yearsOf } from '../../server/src/modules/returns/documents/slip-items';
import { corpus } from '../support/slips/corpus';
import { slipsPdf } from '../support/slips/layouts';

const read = (bytes: Buffer, limits = {}) =>
  readDocument({ do: 'read', bytes, mediaType: 'application/pdf', thisYear: 2027 }, { ...readerLimits, ...limits });

const slip = (details: object = {}): any => ({
  kind: 'T4',
  taxYear: 2026,
  issuer: 'Sample Potash Ltd.',
  recipient: 'Ann Sample',
  ...details,
});

test('every kind is read from a PDF with its year and names, and a paper that only mentions one is not', async () => {
  for (const sample of corpus('tuning').filter(({ isPhoto }) => !isPhoto)) {
    const sure = (await read(await sample.pdf())).slips.filter((found) => found.sure);
    const facts = ({ kind, taxYear, issuer, recipient }: any) => [kind, taxYear, issuer, recipient?.toLowerCase()];
    expect(sure.map(facts), sample.name).toEqual(sample.slips.map(facts));
  }
});

test('pages past the limit are not read, and the reading says so', async () => {
  const pdf = await slipsPdf([slip(), slip({ kind: 'T5' }), slip({ kind: 'T3' })]);
  const { slips, partial } = await read(pdf, { pages: 1 });
  expect([slips.map(({ kind }) => kind), partial]).toEqual([['T4', 'T5'], true]);
});

test.each([
  '046 454 286',
  '046-454-286',
  '046454286',
  'SIN046454286',
  '046 | 454 | 286',
  '０４６４５４２８６',
  '$52,000.00',
  '52340 | 15',
])('nothing of %s is indexed', (text) =>
  expect(indexWords([`2026 Relevé ${text}`], 100).filter((word) => word !== 'sin')).toEqual(['2026', 'releve']),
);

test('a name is made of the slips, and keeps its extension', () => {
  expect(nameFor([slip()], false, 'IMG_0001.JPG')).toBe('2026 T4 – Sample Potash Ltd.jpg');
  expect(nameFor([slip({ kind: 'T3', issuer: 'A/B' }), slip({ kind: 'T5', issuer: 'A/B' })], false, 'a.pdf')).toBe(
    '2026 T3 and T5 – A-B.pdf',
  );
  expect(nameFor([slip(), slip({ issuer: 'Other' })], false, 'a.pdf')).toBe('2026 T4, 2 slips.pdf');
  expect(nameFor([slip(), slip({ taxYear: 2025 })], true, 'a.pdf')).toBe('2026 T4, 2025 T4 and more.pdf');
});

test('a camera’s or scanner’s name is told from a person’s', () => {
  const made = [
    'IMG_0001 (4).jpg',
    'Scan 2026-12-31 0914.pdf',
    'PXL_20270301_1.jpg',
    'WhatsApp Image 2027-03-01 at 9.14.jpeg',
  ];
  expect([...made, 'T4.pdf', 'Ann’s return.pdf', 'Scan of lease.pdf'].filter(isMachineName)).toEqual(made);
});

describe('whose slip it is', () => {
  const person = (firstName: string, lastName: string) => ({ email: '', firstName, lastName, kind: 'PERSON' });
  const [ann, alan, robert] = [person('Ann', 'Sample'), person('Alan', 'Sample'), person('Robert', 'O’Example')];
  const company = { email: '', kind: 'CORPORATION', companyName: 'Sample Potash Ltd.' };
  test.each([
    ['ANN SAMPLE', ann, [alan], true],
    ['ANNSAMPLE', ann, [], true],
    ['Ann Placeholder', ann, [], true],
    ['A. Sample', ann, [alan], true],
    ['Alan and Ann Sample', ann, [alan], true],
    ['Bob OEXAMPLE', robert, [], true],
    [null, ann, [], true],
    ['Bo Example', company, [], true],
    ['Alan Sample', ann, [alan], false],
    ['Bo Sample', ann, [], false],
    ['Bo Example', ann, [], false],
    ['Sample Potash Limited', ann, [company], false],
  ])('%s, case %#', (recipient, client, others, isOwn) =>
    expect(mayBeOwn(slip({ recipient }), client, others)).toBe(isOwn),
  );
});

test('a slip fits the item that asks for its kind, and an issuer’s item only if it is theirs', () => {
  const fit = (label: string, details = {}, hint: string | null = null) => fitOf(slip(details), { label, hint });
  expect([
    fit('T4 from Sample Potash'),
    fit('Employment slips (T4)'),
    fit('T4s from each employer'),
    fit('Slips', {}, 'T4 and T5.'),
  ]).toEqual([3, 2, 2, 1]);
  expect([fit('T4 from Example Grain Co-op'), fit('T4A'), fit('T4 summary'), fit('T4A(P)', { kind: 'T4A' })]).toEqual([
    0, 0, 0, 0,
  ]);
  expect(fit("Last year's notice of assessment", { kind: 'RRSP receipt' }, 'It shows your RRSP room.')).toBe(0);
});

test.each([
  ['2026 return', '2027-03-31', [2026]],
  ['Personal tax return', '2027-03-31', [2026]],
  ['Year end', '2026-11-30', [2026, 2025]],
])('“%s”, due %s, is for %j', (title, dueOn, years) => expect(yearsOf({ title, dueOn })).toEqual(years));

describe('old folders', () => {
  const treeOf = (...paths: string[]) => {
    const { folders, loose } = readTree(paths.map((path) => ({ path, file: new File([], 'a') })));
    return [
      [...folders].map(([name, files]) => [name, ...files.map(({ taxYear, within }) => `${taxYear} ${within}`.trim())]),
      loose,
    ];
  };
  test('a tree reads the same by its top or as its clients', () => {
    const paths = [
      'Ann/2025/Slips/a.pdf',
      'Ann/Tax 2024/b.pdf',
      'Ann/c.pdf',
      'Ann/2025/Thumbs.db',
      'Bo/2025/.DS_Store',
      'Bo/FY2025/d.pdf',
    ];
    const folders = [
      ['Ann', '2025 Slips', '2024', 'null'],
      ['Bo', '2025'],
    ];
    expect(treeOf(...paths.map((path) => `/${path}`))).toEqual([folders, []]);
    expect(treeOf(...paths.map((path) => `Clients 2025/${path}`), 'Clients 2025/list.xlsx')).toEqual([
      folders,
      ['Clients 2025/list.xlsx'],
    ]);
  });

  test('a folder matches a name or code that only one client has', () => {
    const client = (firstName: string, code: string | null) => ({ email: '', firstName, lastName: 'Sample', code });
    const clients = [client('Hélène', '7'), client('Bo', 'B-1'), client('Bo', null)];
    const names = ['SAMPLE, Helene', '7', 'B-1 Bo Sample', 'Bo Sample', 'Sample', '7 Bo Sample', '---'];
    expect(matchFolders(names, clients)).toEqual([clients[0], clients[0], clients[1], null, null, null, null]);
  });
});
