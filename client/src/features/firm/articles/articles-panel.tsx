import type { ReactNode } from 'react';
import { ArticleDocument, ArticlesDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useParam } from '../../../lib/use-param';
import { Loaded } from '../../../ui/portal/loaded';
import { ArticleEditor } from './article-editor';
import { ArticleLists } from './article-lists';

function OneArticle({ id }: { id: string }): ReactNode {
  const query = useLiveQuery(ArticleDocument, { id });
  return (
    <Loaded query={query} what="the article">
      {({ article }) => <ArticleEditor id={id} stored={article} />}
    </Loaded>
  );
}

function AllArticles(): ReactNode {
  const query = useLiveQuery(ArticlesDocument, {});
  return (
    <Loaded query={query} what="articles">
      {({ articles }) => <ArticleLists articles={articles} />}
    </Loaded>
  );
}

/** A new article has its id from the start, in the address, so a reload finds its typing and a repeated save finds it. */
export function ArticlesPanel(): ReactNode {
  const [id] = useParam('article');
  return id ? <OneArticle key={id} id={id} /> : <AllArticles />;
}
