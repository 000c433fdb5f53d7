import type { ReactNode } from 'react';
import type { ArticleSummary } from '#common/articles/summary';
import { content } from '../../lib/content';
import { ButtonLink } from '../../ui/site/button';
import { Section } from '../../ui/site/section';
import { ArticleCard } from './article-card';
import classes from './more-articles.module.css';

/** The first three articles. After an article, those of its category come first. */
export function MoreArticles({ title, after }: { title: string; after?: ArticleSummary }): ReactNode {
  const isRelated = ({ category }: ArticleSummary): number => Number(category === after?.category);
  const chosen = content.articles
    .filter((article) => article !== after)
    .toSorted((a, b) => isRelated(b) - isRelated(a))
    .slice(0, 3);
  if (chosen.length === 0) return null;
  return (
    <Section
      title={title}
      aside={
        <ButtonLink to="/blog" variant="text">
          All Articles
        </ButtonLink>
      }
    >
      <div className={classes.three}>
        {chosen.map((article) => (
          <ArticleCard key={article.slug} article={article} layout="column" />
        ))}
      </div>
    </Section>
  );
}
