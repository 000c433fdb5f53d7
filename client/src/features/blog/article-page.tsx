import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ArticleSummary } from '#common/articles/summary';
import { firm } from '#common/firm/current';
import type { MarkdownDocument } from '#common/published';
import { FieldPattern } from '../../ui/art/field-pattern';
import { ButtonLink } from '../../ui/site/button';
import { Prose } from '../../ui/site/prose';
import { Eyebrow } from '../../ui/site/section';
import { ArticleDetails } from './article-details';
import classes from './article-page.module.css';
import { MoreArticles } from './more-articles';

export function ArticlePage({ article, text }: { article: ArticleSummary; text: MarkdownDocument }): ReactNode {
  return (
    <>
      <article data-ground="paper">
        <header className={classes.header} data-ground="sky">
          <div>
            <Link to="/blog" className={classes.back}>
              <ArrowLeft size={16} />
              Back to Blog
            </Link>
            <Eyebrow>{article.category}</Eyebrow>
            <h1>{article.title}</h1>
            {!article.isOpening && <p className={classes.excerpt}>{article.excerpt}</p>}
            <ArticleDetails article={article}>
              <span>By {firm.name}</span>
            </ArticleDetails>
          </div>
          <FieldPattern seed={article.slug} className={classes.picture} />
        </header>
        <Prose document={text}>
          <footer className={classes.footer}>
            {article.callToAction && (
              <ButtonLink to="/contact#book" arrow>
                {article.callToAction}
              </ButtonLink>
            )}
            <p>
              This is general information{article.taxYear && ` for the ${article.taxYear} tax year`}, and your own facts
              may change the answer. <Link to="/contact">Ask us</Link> before you act on it. For{' '}
              {article.taxYear ? 'another year’s' : 'filing'} deadlines, see our{' '}
              <Link to="/tax#calendar">tax calendar</Link>.
            </p>
          </footer>
        </Prose>
      </article>
      <MoreArticles title="Keep reading" after={article} />
    </>
  );
}
