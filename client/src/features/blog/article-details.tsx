import type { ReactNode } from 'react';
import type { ArticleSummary } from '#common/articles/summary';
import classes from './article-card.module.css';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** Spelled out by hand, so the text is the same on the server and in every browser, locale and time zone. */
function longDate(date: string): string {
  const [year, month = 1, day] = date.split('-').map(Number);
  return `${MONTHS[month - 1]} ${day}, ${year}`;
}

export function ArticleDetails({ article, children }: { article: ArticleSummary; children?: ReactNode }): ReactNode {
  return (
    <p className={classes.details}>
      {article.date && <time dateTime={article.date}>{longDate(article.date)}</time>}{' '}
      {article.taxYear && <span>{article.taxYear} tax year</span>} <span>{article.readMinutes} min read</span>{' '}
      {children}
    </p>
  );
}
