// What crawlers, feed readers and phones read about the site.
import { articlePath, type ArticleSummary } from '#common/articles/summary';
import { acceptedExtensions, acceptedMediaTypes, addedExtensions } from '#common/file-types';
import { readable } from '#common/firm/colour';
import { iconPath } from '#common/firm/pages';
import type { FirmSettings } from '#common/firm/settings';
import { escapeXml } from '#common/html';
import type { SiteContent } from '#common/published';

// The device opens a ZIP, and judges by its content a file whose type Android does not know.
const OTHER_SHARES = ['.zip', 'application/zip', 'application/x-zip-compressed', 'application/octet-stream'];

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/** XML has no way to write the last two characters of Unicode's first plane. */
const element = (name: string, text?: string): string =>
  text ? `<${name}>${escapeXml(text.replace(/[\ufffe\uffff]/g, ''))}</${name}>` : '';

/** The portal is left open to crawlers, because one that is shut out never reads the portal's noindex tag. */
export function robots({ siteUrl }: FirmSettings): string {
  return `User-agent: *\nDisallow: /graphql\nDisallow: /files/\n\nSitemap: ${siteUrl}/sitemap.xml\n`;
}

export function sitemap({ firm, articles }: SiteContent, otherPaths: string[]): string {
  const entry = (path: string, date?: string): string =>
    `<url>${element('loc', firm.siteUrl + path)}${element('lastmod', date)}</url>`;
  return [
    DECLARATION,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...otherPaths.map((path) => entry(path)),
    ...articles.map((article) => entry(articlePath(article), article.date)),
    '</urlset>\n',
  ].join('\n');
}

export function rss({ firm, articles }: SiteContent): string {
  const item = (article: ArticleSummary): string =>
    [
      element('title', article.title),
      element('link', firm.siteUrl + articlePath(article)),
      element('guid', firm.siteUrl + articlePath(article)),
      // Noon, so that the day is the same in every Canadian time zone.
      element('pubDate', article.date && new Date(`${article.date}T12:00Z`).toUTCString()),
      // Readers take this one for HTML.
      element('description', escapeXml(article.excerpt)),
      element('category', article.category),
    ].join('');
  return [
    DECLARATION,
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>',
    element('title', `${firm.name} blog`),
    element('link', `${firm.siteUrl}/blog`),
    element('description', `Tax, bookkeeping and cash flow for ${firm.address.province} business owners.`),
    element('language', 'en-CA'),
    element('copyright', firm.name),
    `<atom:link href="${escapeXml(firm.siteUrl)}/rss.xml" rel="self" type="application/rss+xml"/>`,
    ...articles.map((article) => `<item>${item(article)}</item>`),
    '</channel></rss>\n',
  ].join('\n');
}

export function manifest(firm: FirmSettings): string {
  const icon = (name: string, size: number): object => ({
    src: iconPath(`/icons/${name}-${size}.png`, firm),
    sizes: `${size}x${size}`,
    type: 'image/png',
  });
  return JSON.stringify({
    id: '/client-portal',
    name: firm.name,
    short_name: firm.shortName,
    description: `Send documents to ${firm.name}, with or without a signal.`,
    lang: 'en-CA',
    start_url: '/client-portal',
    scope: '/',
    display: 'standalone',
    theme_color: readable(firm.colour),
    background_color: '#faf8f2',
    share_target: {
      action: '/client-portal/share',
      method: 'POST',
      enctype: 'multipart/form-data',
      params: {
        files: [
          {
            name: 'files',
            accept: [...acceptedMediaTypes, ...acceptedExtensions, ...OTHER_SHARES, ...addedExtensions()],
          },
        ],
      },
    },
    icons: [icon('icon', 192), icon('icon', 512), { ...icon('maskable', 512), purpose: 'maskable' }],
  });
}
