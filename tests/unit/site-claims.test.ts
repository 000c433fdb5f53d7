import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { renderMarkdown } from '#common/articles/markdown';
import { acceptedExtensions } from '#common/file-types';
import { compare } from '#common/tax/compare';
import { DEFAULT_AMOUNTS } from '#common/tax/inputs';
import { payEverythingOut } from '#common/tax/like-for-like';
import { formatCount } from '#common/text';

const SOURCE = new URL('../../client/src/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, SOURCE), 'utf8').replace(/[ \n]+/g, ' ');
const article = (slug: string) => read(`features/blog/articles/${slug}.md`);
const sources = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((path) => /\.(tsx?|md)$/.test(path));

test.each([
  ['sends a photo by itself in every browser', /back in range/],
  ['clears the whole device on signing out', /clears your data/],
  ['takes cards', /Pay by[^.]*credit card/i],
  ['backs up every document', /backup', 'Every document/],
])('no page says that the product %s', (_claim, wording) => {
  const pages = sources.filter((path) => /^features.(marketing|legal|website.contact)/.test(path));
  expect(pages.length).toBeGreaterThan(20);
  expect(pages.filter((path) => wording.test(read(path)))).toEqual([]);
});

test('the cookie policy names every key that is written to the browser’s storage', () => {
  const keys = sources
    .map(read)
    .filter((code) => /(?:local|session)Storage\.setItem/.test(code))
    .flatMap((code) => [...code.matchAll(/const \w*KEY = '([^']+)'/g)].map(([, key]) => key));
  expect(keys).toContain('cookie-consent');
  const policy = read('features/legal/cookie-policy.md');
  expect(keys.filter((key) => !policy.includes(`\`${key}\``))).toEqual([]);
});

test('the terms give the portal’s own file types and limits', () => {
  const { html } = renderMarkdown(read('features/legal/terms-of-use.md'));
  for (const dotted of acceptedExtensions) expect(html).toMatch(new RegExp(`\\b${dotted.slice(1).toUpperCase()}\\b`));
  expect(html).toContain('100 MB for each file you upload, with 5 GB of storage');
});

describe('the featured article', () => {
  const text = article('tax-strategies-2025');

  test('has the calculator’s figures', () => {
    const input = { ruleSet: '2025', ...DEFAULT_AMOUNTS } as const;
    const { salary, dividend } = compare({ ...input, ...payEverythingOut(input) });
    const toTens = (amount: number) => `$${formatCount(Math.round(amount / 10) * 10)}`;
    for (const figure of ['corporateTax', 'personalTax', 'netCashIndividual'] as const) {
      expect(text).toContain(`| ${toTens(salary[figure])} | ${toTens(dividend[figure])} |`);
    }
    const smaller = compare({ ...input, dividendAmount: 60_000 }).dividend.personalTax;
    expect(text).toContain(`to about $${formatCount(Math.round(smaller / 100) * 100)},`);
  });

  test('gives each deadline for the next tax year too', () => {
    for (const day of ['March 1', 'March 31', 'April 30', 'June 15', 'June 30']) expect(text).toContain(`${day}, 2027`);
  });
});

test('the R&D limit is given as enacted', () => {
  expect(article('saskatchewan-incentives')).toContain('refundable on the first $2 million');
  expect(article('saskatchewan-incentives')).not.toContain('subject to federal legislation');
});
