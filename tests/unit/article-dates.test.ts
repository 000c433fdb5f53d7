import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rss, sitemap } from '../../client/build/discovery';
import { summarize } from '../../client/build/front-matter';
import { type ArticleSummary, newestFirst } from '../../client/src/features/blog/article-summary';
import { headTags } from '../../client/src/lib/seo/head-tags';

const FOLDER = new URL('../../client/src/features/blog/articles/', import.meta.url);
const samples = readdirSync(FOLDER).map((name) => summarize(name, readFileSync(new URL(name, FOLDER), 'utf8')));
const dated = { ...samples[0]!, slug: 'dated', date: '2027-01-12' };

function published(articles: ArticleSummary[]) {
  const pages = articles.map((article) => ({ title: 'T', description: 'D', path: `/blog/${article.slug}`, article }));
  return { sitemap: sitemap(pages), feed: rss(pages), head: JSON.stringify(pages.map(headTags)) };
}

test('a sample article has no date in its tags, its structured data, the sitemap or the feed', () => {
  const { sitemap: map, feed, head } = published(samples);
  expect(feed.match(/<guid/g)).toHaveLength(samples.length);
  expect(map + feed + head).not.toMatch(/lastmod|pubDate|published_time|datePublished|Invalid Date/);
});

test('an article that the firm has dated gives that date everywhere, and comes first', () => {
  const { sitemap: map, feed, head } = published([...samples, dated]);
  expect(map.match(/<lastmod>.*?</g)).toEqual(['<lastmod>2027-01-12<']);
  expect(feed.match(/<pubDate>.*?</g)).toEqual(['<pubDate>Tue, 12 Jan 2027 12:00:00 GMT<']);
  expect(head.match(/2027-01-12/g)).toHaveLength(2);
  expect([...samples, dated].toSorted(newestFirst)[0]).toBe(dated);
});
