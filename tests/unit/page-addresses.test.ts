import { expect, test } from 'vitest';
import { movedTo, PORTAL_PAGE } from '../../client/src/lib/pwa/page-addresses';

const ORIGIN = 'https://www.example.com';
const SITE = { offline: ['/', '/pricing', '/blog/rrif-reset'], redirects: { '/blog/rrif': '/blog/rrif-reset' } };

test.each([
  ['/pricing/', '/pricing'],
  ['/blog/rrif-reset/?from=mail', '/blog/rrif-reset?from=mail'],
  ['/client-portal/?tab=files', '/client-portal?tab=files'],
  ['/client-portal/auth/', '/client-portal/auth'],
  ['/blog/rrif?from=mail', '/blog/rrif-reset?from=mail'],
  ['/', null],
  ['/pricing', null],
  ['/pricings', null],
  ['/blog/no-such-article/', null],
  ['/client-portal/x/', null],
  ['/files/any/', null],
])('%s is redirected to %s', (address, target) => {
  const found = movedTo(new URL(ORIGIN + address), SITE);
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
