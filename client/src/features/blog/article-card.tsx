import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { articlePath, type ArticleSummary } from '#common/articles/summary';
import { FieldPattern } from '../../ui/art/field-pattern';
import classes from './article-card.module.css';
import { ArticleDetails } from './article-details';

/** The title's link covers the whole card. */
export function ArticleCard({ article, layout }: { article: ArticleSummary; layout: 'row' | 'column' }): ReactNode {
  return (
    <article className={classes[layout]}>
      <FieldPattern seed={article.slug} className={classes.picture} />
      <div className={classes.heading}>
        <p className={classes.category}>{article.category}</p>
        <h3>
          <Link to={articlePath(article)}>{article.title}</Link>
        </h3>
      </div>
      <p className={classes.excerpt}>{article.excerpt}</p>
      <ArticleDetails article={article} />
    </article>
  );
}
