import { SaxesParser } from 'saxes';
import sharp from 'sharp';
import { expect, readyForOffline, startSite, test, WITH_WORKER } from '../support/e2e';
import { publicPaths } from '../support/public-pages';

const NAME = `O'Neil & "Sons" </script> $& CPA`;
const OWN = {
  name: NAME,
  siteUrl: 'https://www.firm.test',
  email: 'office@firm.test',
  phone: '306 244 1000',
  street: '1 Main Street',
  city: 'Yorkton',
  postalCode: 'S3N 1A1',
  eTransferEmail: 'pay@firm.test',
  social: [],
  colour: '#7a1f2b',
  plans: [{ name: 'Seed', price: '95', features: ['Quarterly books'] }],
};
const SAMPLES = /Quarter Section|555-?0142|example\.com|Sample Street|Warman|Essentials|\$(?:100|250|500)\b(?![,.]\d)/;

test(
  'a save reaches every page and file, and a returning visitor, online and off',
  WITH_WORKER,
  async ({ page, context }) => {
    test.slow();
    const site = await startSite();
    const get = (path: string) => fetch(site.url + path);
    const text = async (path: string) => (await get(path)).text();
    const article = {
      title: 'Grain & <Tax> ]]>',
      body: '## Bins\n\nAsk {{name}}. <script>alert(1)</script>',
      publishOn: '2020-01-02',
    };
    try {
      await page.goto(`${site.url}/blog`);
      await readyForOffline(page);
      await site.admin.mutate('firmUpdate', OWN);
      const { id } = (await site.admin.mutate('articleSave', { ...article, slug: 'grain' }, 'article { id }')).article;
      await site.admin.mutate('articleSave', { ...article, id, slug: 'grain-and-tax' });

      await test.step('no page or file keeps a sample detail', async () => {
        const paths = await publicPaths(site.url);
        expect(paths).toEqual(expect.arrayContaining(['/cpa-near-me-yorkton', '/blog/grain-and-tax']));
        for (const path of [
          ...paths,
          '/client-portal',
          '/404.html',
          '/rss.xml',
          '/robots.txt',
          '/manifest.webmanifest',
        ]) {
          // The sample articles' examples have sums and towns of their own.
          const shown = (await text(path)).replace(/id="drawn-from".*|<item>.*/gs, '');
          expect(
            SAMPLES.exec(path.startsWith('/blog/') ? shown.replace(/\$|Warman/g, '') : shown)?.[0],
            path,
          ).toBeUndefined();
        }
        const feed: string[] = [];
        const parser = new SaxesParser();
        parser.on('text', (words) => feed.push(words));
        parser.write(await text('/rss.xml')).close();
        expect(feed).toEqual(expect.arrayContaining([`${NAME} blog`, article.title]));
        expect(JSON.parse(await text('/manifest.webmanifest'))).toMatchObject({ name: NAME, theme_color: OWN.colour });
        const icon = await sharp(await (await get('/icons/maskable-512.png')).arrayBuffer())
          .raw()
          .toBuffer();
        expect(`#${icon.subarray(0, 3).toString('hex')}`).toBe(OWN.colour);
        expect((await get('/cpa-near-me-saskatoon')).url).toBe(`${site.url}/cpa-near-me-yorkton`);
      });

      await test.step('a tab that stayed open follows at its next move, and a new visit at once', async () => {
        await page.getByRole('banner').getByRole('link', { name: 'Pricing' }).click();
        await expect(page).toHaveTitle(`Plans and Pricing | ${NAME}`);
        await expect(page.getByRole('main')).toContainText('$95');
        await page.goto(`${site.url}/contact`);
        await expect(page.getByRole('main')).toContainText('(306) 244-1000');
        const record = await page.locator('script[type="application/ld+json"]').first().textContent();
        expect(JSON.parse(record!).name).toBe(NAME);
        await page.goto(`${site.url}/client-portal`);
        await expect(page).toHaveTitle(/O'Neil/);
      });

      await test.step('hidden pages are gone, and nothing links to them', async () => {
        await site.admin.mutate('firmUpdate', { hiddenPages: ['approach', 'pricing', 'blog', 'local', 'calculator'] });
        const pages = await Promise.all((await publicPaths(site.url)).map(text));
        const links = new Set(
          pages.flatMap((html) => [...html.matchAll(/ href="(\/(?!assets)[^"#]*)/g)].map(([, to]) => to!)),
        );
        for (const link of links) expect((await get(link)).status, link).toBe(200);
        for (const path of ['/pricing', '/blog/grain', '/rss.xml', '/calculator'])
          expect((await get(path)).status).toBe(404);
        expect(pages.join()).not.toContain('$95');
        await site.admin.mutate('firmUpdate', { hiddenPages: ['approach'] });
      });

      await test.step('the new article opens offline, though it was never visited', async () => {
        await page.goto(`${site.url}/tax`);
        const { version } = await (await get('/site.json')).json();
        const kept = () =>
          page.evaluate(async () => (await (await caches.match('/site.json', { ignoreVary: true }))?.json())?.version);
        await expect.poll(kept, { timeout: 30_000 }).toBe(version);
        await site.server.stop('SIGKILL');
        await context.setOffline(true);
        await page.goto(`${site.url}/blog/grain`);
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(article.title);
        await expect(page.getByRole('main')).toContainText(
          'Ask O’Neil & “Sons” </script> $& CPA. <script>alert(1)</script>',
        );
        await page.getByRole('link', { name: 'Privacy Policy' }).first().click();
        await expect(page.getByRole('main')).toContainText('office@firm.test');
        expect((await page.goto(`${site.url}/our-approach`))?.status()).toBe(404);
      });
    } finally {
      await site.stop();
    }
  },
);
