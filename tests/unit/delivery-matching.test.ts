import { expect, test } from 'vitest';
import { boxesOf, formatPages, parsePages } from '#common/signing';
import { whichOf, whoseIs } from '../../server/src/modules/delivery/match';
import { readReturn } from '../../server/src/modules/delivery/read-return';
import { signatureLineOn } from '../../server/src/modules/signing/places/signature-line';

const person = (firstName: string, lastName: string) => ({
  id: `${firstName} ${lastName}`,
  kind: 'PERSON' as const,
  firstName,
  lastName,
  email: '',
});
const company = (companyName: string) => ({ id: companyName, kind: 'CORPORATION' as const, companyName, email: '' });
const CLIENTS = [
  person('Ann', 'Lee'),
  person('Bo', 'Lee'),
  person('Zoë', "O'Neil"),
  person('Sam', 'Twice'),
  { ...person('Sam', 'Twice'), id: 'other' },
  company('Farms Ltd.'),
  company('Lee & Sons Inc.'),
];

/** Rows down the head of a page, with | between a row's boxes. */
const page = (rows: string[], signature = true) => ({
  width: 612,
  height: 792,
  lines: [
    ...rows.flatMap((row, down) =>
      row.split('|').map((text, at) => ({
        text,
        left: 0.05 + at * 0.3,
        right: 0.3 + at * 0.3,
        top: 0.05 + down * 0.025,
        bottom: 0.062 + down * 0.025,
      })),
    ),
    ...(signature ? [{ text: 'Signature', left: 0.05, right: 0.2, top: 0.8, bottom: 0.81 }] : []),
  ],
});
const t183 = (...rows: string[]) => page(['Information Return for Electronic Filing|T183', 'Tax year: 2026', ...rows]);
const corporate = (...rows: string[]) => page(['Information Return for Corporations Filing Electronically', ...rows]);
const sureOf = (...pages) => whoseIs(readReturn(pages), CLIENTS).client?.id;

test.each([
  ['Ann|Lee', 'Ann Lee'],
  ['Name: LEE, ANN', 'Ann Lee'],
  ['Ms. Ann Marie Lee', 'Ann Lee'],
  ['ZOE|O’NEIL', "Zoë O'Neil"],
  ['Mary Ann|Lee', undefined],
  ['Ann|Lee-Smith', undefined],
  ['Annabel|Lee', undefined],
  ['Sam|Twice', undefined],
  ['Ann and Bo Lee', undefined],
  ['Spouse: Ann Lee', undefined],
])('an authorization for %s is surely that of %s', (row, id) => {
  expect(sureOf(t183(row))).toBe(id);
});

test('a spouse, a representative or an officer who is also a client is never taken for the taxpayer', () => {
  expect(sureOf(t183('Ann|Lee', 'Name of spouse', 'Bo Lee'))).toBe('Ann Lee');
  expect(sureOf(t183('Robert|Lee', 'Legal representative', 'Ann Lee'))).toBeUndefined();
  expect(sureOf(page(['Dear Bo Lee', 'Please sign the T183.']), t183('Ann|Lee'))).toBe('Ann Lee');
  expect(sureOf(corporate('LEE AND SONS INCORPORATED', 'Ann Lee'))).toBe('Lee & Sons Inc.');
  expect(sureOf(corporate('Sample Farms Ltd.', 'Ann Lee'))).toBeUndefined();
});

test('a file of two people’s returns, a scan, or a page of no known kind is not matched', () => {
  expect(sureOf(t183('Ann|Lee'), t183('Bo|Lee'))).toBeUndefined();
  expect(sureOf(t183('Ann|Lee'), t183('Not|Ours'))).toBeUndefined();
  expect(whoseIs(readReturn([page([], false)]), CLIENTS).doubt).toMatch(/no text/);
  expect(sureOf(page(['Ann Lee']))).toBeUndefined();
});

test('a form of two pages is read on its first and signed on its second', () => {
  const text = readReturn([
    page(['Information Return for Electronic Filing', 'Ann|Lee'], false),
    page(['T183 E (26)', 'Bo Lee']),
  ]);
  expect([whoseIs(text, CLIENTS).client?.id, text.reviewPages]).toEqual(['Ann Lee', [1, 2]]);
});

test.each(['T183 Information Return for Electronic Filing', 'T183CORP - Information Return for Corporations Filing'])(
  'the page headed %s is the one to sign',
  (title) => expect(readReturn([page(['Summary'], false), page([title])]).signaturePages).toEqual([2]),
);

test('a date with no line of its own stays clear of the label under the signature', () => {
  const form = t183();
  const { date } = boxesOf(signatureLineOn(form)!, form);
  expect(date.top + date.height).toBeCloseTo(0.8 * form.height);
});

test('a return is known by its year, and a corporation’s by its last day', () => {
  const returns = [2025, 2026].flatMap((taxYear) => [
    { kind: 'T1' as const, taxYear, periodEnd: `${taxYear}-12-31` },
    { kind: 'T2' as const, taxYear, periodEnd: `${taxYear}-06-30` },
  ]);
  expect(whichOf(readReturn([t183('Born 2025-12-31')]), returns)).toBe(returns[2]);
  expect(whichOf(readReturn([corporate('Tax year start 2025-07-01|Tax year-end 2026-06-30')]), returns)).toBe(
    returns[3],
  );
  expect(whichOf(readReturn([corporate('Tax year-end 2026-12-31')]), returns)).toBeUndefined();
});

test('pages are read as they are written', () => {
  expect(formatPages(parsePages('7; 1 – 3,2', 9)!)).toBe('1-3, 7');
  for (const wrong of ['0', '3-1', '10', 'one', '1-']) expect(parsePages(wrong, 9)).toBeNull();
});
