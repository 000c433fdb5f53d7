import { expect, test } from 'vitest';
import { PORTAL_PAGE, withoutTrailingSlash } from '../../client/src/lib/pwa/page-addresses';

const ORIGIN = 'https://www.example.com';
const KEPT = ['/index.html', '/pricing.html', '/blog/rrif-reset.html'].map((file) => ORIGIN + file);

test.each([
  ['/pricing/', '/pricing'],
  ['/blog/rrif-reset/?from=mail', '/blog/rrif-reset?from=mail'],
  ['/client-portal/?tab=files', '/client-portal?tab=files'],
  ['/client-portal/auth/', '/client-portal/auth'],
  ['/', null],
  ['/pricing', null],
  ['/pricings', null],
  ['/blog/no-such-article/', null],
  ['/client-portal/x/', null],
  ['/files/any/', null],
])('%s is redirected to %s', (address, target) => {
  const found = withoutTrailingSlash(new URL(ORIGIN + address), (file) => KEPT.includes(file));
  expect(found).toBe(target && ORIGIN + target);
});

test.each([
  ['/client-portal', true],
  ['/client-portal?tab=files', true],
  ['/client-portal/reset', true],
  ['/client-portal/x', false],
  ['/client-portal/auth/x', false],
  ['/client-portals', false],
])('%s is a page of the portal: %s', (address, isPage) => expect(PORTAL_PAGE.test(address)).toBe(isPage));
