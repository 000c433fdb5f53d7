import { type ArticleSummary, newestFirst } from './article-summary';

const summaries = import.meta.glob<ArticleSummary>('./articles/*.md', {
  query: '?summary',
  import: 'summary',
  eager: true,
});

export const articles = Object.values(summaries).toSorted(newestFirst);

export const featuredArticle = articles.find(({ featured }) => featured) ?? articles[0];

export function articlePath({ slug }: ArticleSummary): string {
  return `/blog/${slug}`;
}
