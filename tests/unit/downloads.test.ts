import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const source = fileURLToPath(new URL('../../client/src/', import.meta.url));

/** `DownloadGuard` sees every tap on a link in the page. These are the ways to start a download without one. */
const PAST_THE_GUARD = [
  /createElement\(['"]a['"]\)/,
  /\.download\s*=[^=]/,
  /\b(?:window|globalThis)\.open\(/,
  /(?:location(?:\.href)?\s*=|location\.(?:assign|replace)\(|action=)[^;]{0,40}\/(?:files|exports)\//,
];

const skipsTheGuard = (code: string) => PAST_THE_GUARD.some((way) => way.test(code));

test.each([
  "Object.assign(document.createElement('a'), { href }).click();",
  'link.download = name;',
  'window.open(href);',
  'location.href = `/files/${id}`;',
  "location.assign('/exports/clients.csv');",
  '<form action="/exports/clients.csv">',
])('%s would skip the guard for installed iOS apps', (code) => {
  expect(skipsTheGuard(code)).toBe(true);
});

test('every download in the app is a link', () => {
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name));
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((name) => skipsTheGuard(readFileSync(source + name, 'utf8')))).toEqual([]);
});
