import { expect, test } from 'vitest';
import { type ArticleSummary, newestFirst } from '#common/articles/summary';
import { firm } from '#common/firm/current';
import { headTags } from '../../client/src/lib/seo/head-tags';
import { rss, sitemap } from '../../server/src/http/site/discovery';

const undated = { slug: 'undated', title: 'T', excerpt: 'E', category: 'C', taxYear: 2028, readMinutes: 1 };
const dated = { ...undated, slug: 'dated', date: '2027-01-12', taxYear: 2026 };

function published(articles: ArticleSummary[]) {
  const pages = articles.map((article) => ({ title: 'T', description: 'D', path: `/blog/${article.slug}`, article }));
  const content: any = { firm, articles };
  return { sitemap: sitemap(content, []), feed: rss(content), head: JSON.stringify(pages.map(headTags)) };
}

test('an undated article has no date in its tags, its structured data, the sitemap or the feed', () => {
  const { sitemap: map, feed, head } = published([undated]);
  expect(feed.match(/<guid/g)).toHaveLength(1);
  expect(map + feed + head).not.toMatch(/lastmod|pubDate|published_time|datePublished|Invalid Date/);
});

test('an article that the firm has dated gives that date everywhere, and comes first', () => {
  const { sitemap: map, feed, head } = published([undated, dated]);
  expect(map.match(/<lastmod>.*?</g)).toEqual(['<lastmod>2027-01-12<']);
  expect(feed.match(/<pubDate>.*?</g)).toEqual(['<pubDate>Tue, 12 Jan 2027 12:00:00 GMT<']);
  expect(head.match(/2027-01-12/g)).toHaveLength(2);
  expect([undated, dated].toSorted(newestFirst)[0]).toBe(dated);
});
