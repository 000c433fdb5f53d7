import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked, type Token } from 'marked';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const filesIn = (folder: string, name: RegExp) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(path))
    .map((path) => join(folder, path));

function tokensOf(page: string) {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(read(page)), (token) => void tokens.push(token));
  return tokens;
}

const pages = new Map(['README.md', 'CHANGELOG.md', ...filesIn('docs', /\.md$/)].map((page) => [page, tokensOf(page)]));

// As GitHub makes them.
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function addressesIn(token: Token): string[] {
  if (token.type === 'html') return [...token.raw.matchAll(/ src="([^"]+)"/g)].map(([, address]) => address);
  return token.type === 'link' || token.type === 'image' ? [token.href] : [];
}

const links = [...pages].flatMap(([page, tokens]) =>
  tokens
    .flatMap(addressesIn)
    .filter((address) => !/^[a-z]+:/.test(address))
    .map((address) => {
      const [path, anchor] = address.split('#');
      return { page, target: path ? normalize(join(dirname(page), path)) : page, anchor };
    }),
);

test('every link leads to a file, and to a heading in it', () => {
  const broken = links.filter(
    ({ target, anchor }) =>
      !existsSync(join(root, target)) ||
      (anchor && !pages.get(target)?.some((token) => token.type === 'heading' && anchorOf(token.text) === anchor)),
  );
  expect(broken).toEqual([]);
});

test('every page is in an index, and every picture is on a page', () => {
  const indexed = links.filter(({ page }) => page.endsWith('README.md')).map(({ target }) => target);
  expect(filesIn('docs', /\.md$/).filter((page) => !indexed.includes(page))).toEqual([]);
  expect(filesIn('docs', /\.webp$/).filter((picture) => !links.some(({ target }) => target === picture))).toEqual([]);
});

test('every page that the code names exists', () => {
  const sources = ['client/src', 'server', 'tests'].flatMap((folder) => filesIn(folder, /\.(tsx?|mjs|example)$/));
  const named = ['docker-compose.yml', ...sources].flatMap((path) => read(path).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named.filter((page) => !pages.has(page))).toEqual([]);
});

test('what the guide puts in bold is on a screen', () => {
  const sources = ['client/src/app', 'client/src/features', 'client/src/ui', 'server/common'];
  const screens = sources.flatMap((folder) => filesIn(folder, /\.tsx?$/).map(read)).join(' ');
  const labels = filesIn('docs/guide', /\.md$/).flatMap((page) =>
    pages.get(page)!.flatMap((token) => (token.type === 'strong' ? [token.text.replaceAll('\n', ' ')] : [])),
  );
  expect(labels.filter((label) => label !== 'bold' && !screens.includes(label))).toEqual([]);
});
