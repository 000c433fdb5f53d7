import { Feed, type Item } from 'feed';
import { firm } from '../../server/common/firm/current.ts';
import type { PageMeta } from '../src/lib/seo/page-meta.ts';
import { escapeXml } from './render-markdown.ts';

/** The portal is left open to crawlers, because one that is shut out never reads the portal's noindex tag. */
export function robots(): string {
  return `User-agent: *\nDisallow: /graphql\nDisallow: /files/\n\nSitemap: ${firm.siteUrl}/sitemap.xml\n`;
}

export function sitemap(pages: PageMeta[]): string {
  const entries = pages
    .filter(({ path }) => path !== null)
    .map(({ path, article }) => {
      const changed = article?.date ? `<lastmod>${article.date}</lastmod>` : '';
      return `<url><loc>${escapeXml(firm.siteUrl + path)}</loc>${changed}</url>`;
    });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    // Several addresses may share one canonical page.
    ...new Set(entries),
    '</urlset>\n',
  ].join('\n');
}

export function rss(pages: PageMeta[]): string {
  const items = pages
    .flatMap(({ title, description, path, article }) =>
      article
        ? {
            title,
            description,
            link: firm.siteUrl + path,
            // Noon, so that the day is the same in every Canadian time zone.
            date: article.date ? new Date(`${article.date}T12:00Z`) : undefined,
            category: [{ name: article.category }],
          }
        : [],
    )
    .toSorted((a, b) => Number(b.date ?? 0) - Number(a.date ?? 0));
  const feed = new Feed({
    id: `${firm.siteUrl}/blog`,
    link: `${firm.siteUrl}/blog`,
    feedLinks: { rss: `${firm.siteUrl}/rss.xml` },
    title: `${firm.name} blog`,
    description: `Tax, bookkeeping and cash flow for ${firm.address.province} business owners.`,
    language: 'en-CA',
    copyright: firm.name,
    updated: items[0]?.date,
  });
  // The library's type asks for a date because Atom needs one. RSS does not, and it writes none that is missing.
  for (const item of items) feed.addItem(item as Item);
  return feed.rss2();
}
