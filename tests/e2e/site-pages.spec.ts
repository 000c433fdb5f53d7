import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { firm } from '#common/firm';
import { expect, expectAccessible, test } from '../support/e2e';
import { publicPaths } from '../support/public-pages';

test.use({ reducedMotion: 'reduce' });

function readHead(page: Page) {
  return page.evaluate(() => {
    const all = (selector: string) => [...document.head.querySelectorAll(selector)];
    const key = (tag: Element) => tag.getAttribute('name') ?? tag.getAttribute('property');
    return {
      titles: all('title').map((tag) => tag.textContent),
      canonicals: all('link[rel=canonical]').map((tag) => tag.getAttribute('href')),
      meta: Object.fromEntries(all('meta[content]').map((tag) => [key(tag), tag.getAttribute('content')])),
      records: all('script[type="application/ld+json"]').map((tag) => JSON.parse(tag.textContent)),
    };
  });
}

const sidewaysScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test('every page reads with JavaScript off, under its own tags, and its links lead somewhere', async ({
  newDevice,
  request,
  site,
}) => {
  test.slow();
  const page = await (await newDevice({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } })).newPage();
  const used = new Set<string>();
  const links = new Set<string>();
  const anchors = new Set<string>();

  for (const path of await publicPaths(site.url)) {
    await test.step(path, async () => {
      expect((await page.goto(path))?.status()).toBe(200);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      expect((await page.locator('main').innerText()).length).toBeGreaterThan(150);
      expect(await sidewaysScroll(page)).toBe(0);

      const { titles, canonicals, meta, records } = await readHead(page);
      expect(titles).toEqual([meta['og:title']]);
      expect(titles[0]?.split(' | ')).toEqual([expect.stringMatching(/\w/), firm.name]);
      expect(meta.description.length).toBeGreaterThan(50);
      expect([...canonicals, meta['og:url']]).toEqual([firm.siteUrl + path, firm.siteUrl + path]);
      expect(meta).toMatchObject({ 'og:description': meta.description, 'twitter:image': meta['og:image'] });
      expect(meta.robots).toBeUndefined();
      for (const own of [titles[0], meta.description, meta['og:image']]) {
        expect(used).not.toContain(own);
        used.add(own);
      }
      const image = await (await request.get(meta['og:image'].replace(firm.siteUrl, ''))).body();
      expect(await sharp(image).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });

      expect(records[0]).toMatchObject({
        '@type': 'AccountingService',
        name: firm.name,
        priceRange: '$100-$500',
        openingHours: 'Mo-Fr 09:00-17:00',
        paymentAccepted: 'Cash, Credit Card, Bank Transfer',
      });
      expect(JSON.stringify(records)).not.toMatch(/aggregateRating|reviewRating/);
      if (path.startsWith('/blog/')) {
        const headline = await page.locator('h1').textContent();
        const datePublished = await page.evaluate(
          () => document.querySelector<HTMLTimeElement>('article > header time')?.dateTime,
        );
        expect(records[1]).toMatchObject({ '@type': 'Article', headline, author: { name: firm.name } });
        expect(records[1].datePublished).toBe(datePublished);
      }
      if (path === '/cpa-near-me-saskatoon') {
        expect(meta).toMatchObject({ 'geo.region': 'CA-SK', keywords: expect.stringContaining('Saskatoon') });
      }

      const found = await page.evaluate(() => ({
        ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
        links: [...document.links].filter((a) => a.origin === location.origin).map((a) => a.pathname + a.hash),
      }));
      for (const id of found.ids) anchors.add(`${path}#${id}`);
      for (const link of found.links) links.add(link);
    });
  }

  expect([...links].filter((link) => link.includes('#') && !anchors.has(link))).toEqual([]);
  for (const link of links) if (!link.includes('#')) expect((await request.get(link)).status(), link).toBe(200);
});

// Pages share their parts, so giving each width half of them shows axe both layouts for the price of one.
for (const [half, width] of [1440, 320].entries()) {
  test(`every other page hydrates, passes axe at ${width} px and fits 320 px`, async ({ page, site }) => {
    test.slow();
    const outside: string[] = [];
    page.on('request', (sent) => new URL(sent.url()).origin !== site.url && outside.push(sent.url()));
    for (const path of [...(await publicPaths(site.url)), '/no-such-page'].filter((_, index) => index % 2 === half)) {
      await test.step(path, async () => {
        await page.setViewportSize({ width, height: 900 });
        const served = await (await page.goto(path))!.text();
        const { titles, canonicals } = await readHead(page);
        expect(titles).toHaveLength(1);
        for (const canonical of canonicals) expect(served).toContain(`rel="canonical" href="${canonical}"`);
        await expectAccessible(page);
        await page.setViewportSize({ width: 320, height: 640 });
        expect(await sidewaysScroll(page)).toBe(0);
      });
    }
    expect(outside).toEqual([]);
  });
}
