import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { articlePath, type ArticleSummary } from '#common/articles/summary';
import { ArticlePage } from '../../features/blog/article-page';
import { content, useText } from '../../lib/content';
import { Seo } from '../../lib/seo/seo';
import { Page as NotFound } from './not-found';

function Article({ article }: { article: ArticleSummary }): ReactNode {
  const text = useText(article.slug);
  if (!text) return <NotFound />;
  return (
    <>
      <Seo path={articlePath(article)} title={article.title} description={article.excerpt} article={article} />
      <ArticlePage article={article} text={text} />
    </>
  );
}

export function Page(): ReactNode {
  const { slug = '' } = useParams();
  const article = content.articles.find((candidate) => candidate.slug === slug);
  if (article) return <Article article={article} />;
  const moved = content.redirects[`/blog/${slug}`];
  return moved ? <Navigate replace to={moved} /> : <NotFound />;
}
