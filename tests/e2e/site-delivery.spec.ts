import { brotliCompressSync } from 'node:zlib';
import { firm } from '#common/firm';
import { expect, readyForOffline, test, WITH_WORKER } from '../support/e2e';
import { publicPaths } from '../support/public-pages';
import { MOST_STORED_BYTES, staffQueriesIn, storedFiles, totalBytes } from '../support/weight';

const HOME_BUDGET_BYTES = 130_000;
const PAGES = `/ /services /our-approach /bookkeeping /accounting /tax /pricing /blog /contact /cpa-near-me-saskatoon
  /privacy-policy /terms-of-use /website-disclaimer /cookie-policy`.split(/\s+/);
const ARTICLES = `rrif-reset saskatchewan-incentives ai-tools cash-flow-forecasting audit-proof-books
  ecommerce-accounting key-performance-indicators year-end-digital-tools remote-financial-management
  tax-strategies-2025`.split(/\s+/);

test('the sitemap, robots.txt and the feed lead to every page and article', async ({ request, site }) => {
  const paths = await publicPaths(site.url);
  expect(paths).toEqual(expect.arrayContaining([...PAGES, ...ARTICLES.map((slug) => `/blog/${slug}`)]));
  expect(paths.filter((path) => /portal|404/.test(path))).toEqual([]);
  const text = async (path: string) => (await request.get(path)).text();
  expect(await text('/robots.txt')).toContain(`Sitemap: ${firm.siteUrl}/sitemap.xml`);
  expect((await text('/sitemap.xml')).match(/<loc>/g)).toHaveLength(paths.length);
  const items = [...(await text('/rss.xml')).matchAll(/<item>.*?<link>(.*?)<\/link>/gs)].map(([, link]) => link);
  const articles = paths.filter((path) => path.startsWith('/blog/')).map((path) => firm.siteUrl + path);
  expect(items.toSorted()).toEqual(articles.toSorted());
});

test('the portal is kept out of search results', async ({ request }) => {
  for (const path of ['/client-portal', '/client-portal/auth']) {
    const response = await request.get(path);
    expect(response.headers()['x-robots-tag']).toBe('noindex');
    expect(await response.text()).toMatch(/<meta name="robots" content="noindex"/);
  }
});

test('files come precompressed, and only hashed ones are immutable', async ({ request }) => {
  const hashed = (await (await request.get('/')).text()).match(/\/assets\/site-[\w-]+\.(?:js|css)/g) ?? [];
  expect(hashed).toHaveLength(2);
  for (const path of [...hashed, '/', '/pricing', '/service-worker.js']) {
    for (const [accepted, sent] of [['gzip, br', 'br'], ['gzip', 'gzip'], ['identity']]) {
      const headers = (await request.get(path, { headers: { 'accept-encoding': accepted! } })).headers();
      expect([headers['content-encoding'], headers.vary], path).toEqual([sent, 'Accept-Encoding']);
      expect(headers['cache-control']).toBe(
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    }
  }
  const gone = await request.get('/assets/gone-12345678.js');
  expect([gone.status(), gone.headers()['cache-control'], await gone.text()]).toEqual([404, 'no-cache', 'Not found']);
  const slashed = await request.get('/pricing/?from=mail', { maxRedirects: 0 });
  expect([slashed.status(), slashed.headers().location]).toEqual([301, '/pricing?from=mail']);
});

test.describe('on a first visit', () => {
  test('an unknown path answers 404 and is logged', async ({ page, site }) => {
    for (const path of ['/Pricing', '/blog/no-such-article', '/old/page']) {
      expect((await page.goto(path))?.status()).toBe(404);
      await expect(page.locator('main')).toContainText(/404\s*Oops! Page not found/);
      await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
      const { output } = site.server;
      await expect.poll(() => output.stdout + output.stderr).toMatch(new RegExp(`"path":"${path}".*"not found"`));
    }
    await page.getByRole('link', { name: 'Return to Home' }).click();
    await expect(page).toHaveTitle(/^Saskatchewan Bookkeeping/);
    await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  });

  test('the home page needs at most 130 kB of brotli JS and CSS, and is painted first', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
    await page.waitForLoadState('networkidle');
    const { files, inline, paintedAt } = await page.evaluate(() => ({
      files: (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name }) => /\.(?:m?js|css)$/.test(name))
        .map(({ name, encodedBodySize, startTime }) => ({ name, bytes: encodedBodySize, startTime })),
      inline: [...document.querySelectorAll('style')].map((style) => style.textContent).join(''),
      paintedAt: performance.getEntriesByName('first-contentful-paint')[0]!.startTime,
    }));
    expect(files.filter(({ bytes }) => bytes === 0)).toEqual([]);
    const total = files.reduce((sum, { bytes }) => sum + bytes, brotliCompressSync(inline).length);
    console.log(`The home page fetched ${total} bytes of JS and CSS.`);
    expect(total, JSON.stringify(files)).toBeLessThanOrEqual(HOME_BUDGET_BYTES);
    // boot.ts stops waiting for the paint after two seconds, which a busy machine can need.
    const early = files.filter(({ startTime }) => startTime < Math.min(paintedAt, 2000));
    expect(early.map(({ name }) => name)).toEqual([expect.stringContaining('/assets/boot-')]);
  });
});

test(
  'after one visit every page opens offline, and an unknown path shows the not-found page',
  WITH_WORKER,
  async ({ page, context, site }) => {
    test.slow();
    await page.goto('/terms-of-use');
    await readyForOffline(page);
    const stored = await storedFiles(page);
    expect(totalBytes(stored)).toBeLessThanOrEqual(MOST_STORED_BYTES);
    expect(staffQueriesIn(stored.map(({ path }) => path))).toEqual([]);
    expect((await page.goto('/old/page'))?.status()).toBe(404);

    // Without the browser's own cache, only the service worker can answer.
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    const failed: string[] = [];
    page.on('requestfailed', (sent) => {
      if (sent.url().includes('/assets/') && sent.failure()?.errorText !== 'net::ERR_ABORTED') failed.push(sent.url());
    });
    for (const path of await publicPaths(site.url)) {
      expect((await page.goto(`${path}?utm_source=mail`))?.status(), path).toBe(200);
      await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', firm.siteUrl + path);
    }
    expect(failed).toEqual([]);
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(250, 248, 242)');

    for (const path of ['/pricing', '/blog/rrif-reset']) {
      expect((await page.goto(`${path}/?from=mail`))?.status()).toBe(200);
      await expect(page).toHaveURL(`${path}?from=mail`);
    }
    expect((await page.goto('/client-portal/x'))?.status()).toBe(404);
    expect((await page.goto('/never/seen'))?.status()).toBe(404);
    await expect(page.getByRole('heading', { name: 'Oops! Page not found' })).toBeVisible();
    await page.getByRole('link', { name: 'Return to Home' }).click();
    await expect(page.getByRole('heading', { name: 'Service Highlights' })).toBeVisible();
    await expect(page.goto('/files/any')).rejects.toThrow('net::ERR_');
  },
);
