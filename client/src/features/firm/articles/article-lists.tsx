import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { shows } from '#common/firm/current';
import { foldForSearch, searchWords } from '#common/text';
import { formatDate } from '#common/time';
import type { ArticlesQuery } from '../../../gql/graphql';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Notice } from '../../../ui/portal/notice';
import { Panel, Panels } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { ArticleState } from './article-state';
import { useUnsaved } from './unsaved-article';

type Row = ArticlesQuery['articles'][number];

/** A shorter list needs no search. */
const SEARCHED_FROM = 12;

const editorPath = (article: string): string => adminPath('articles', { article });

const SAVED: Column<Row> = {
  heading: 'Last saved',
  kind: 'date',
  cell: ({ savedAt, savedBy }) =>
    savedBy ? (
      <>
        {formatDate(savedAt)}
        <Detail>{savedBy}</Detail>
      </>
    ) : (
      'Never edited'
    ),
};

export function ArticleLists({ articles }: { articles: Row[] }): ReactNode {
  const navigate = useNavigate();
  const unsaved = useUnsaved(articles);
  const [search, setSearch] = useParam('search');
  const blog = articles.filter(({ path }) => path.startsWith('/blog/'));
  const found = blog.filter(({ title, path, category }) =>
    searchWords(search).every((word) => foldForSearch(`${title} ${path} ${category}`).includes(word)),
  );
  const title: Column<Row> = {
    heading: 'Title',
    cell: (row) => (
      <>
        <Link to={editorPath(row.id)}>{row.title}</Link>
        <Detail>{unsaved.has(row.id) ? `${row.path} · has changes that are not saved` : row.path}</Detail>
      </>
    ),
  };
  const columns: Column<Row>[] = [
    title,
    { heading: 'Status', kind: 'date', cell: (row) => <ArticleState {...row} /> },
    SAVED,
  ];
  const write = (
    <Button onClick={() => navigate(editorPath(unsaved.left ?? unsaved.begin()))}>
      {unsaved.left ? 'Continue Your New Article' : 'New Article'}
    </Button>
  );

  return (
    <Panels>
      <Panel title="Articles" actions={write}>
        {!shows('blog') && (
          <Notice tone="waiting">
            The blog is hidden, so visitors see none of these. Show it under{' '}
            <Link to={adminPath('settings', { section: 'pages' })}>Settings</Link>.
          </Notice>
        )}
        {(search || blog.length >= SEARCHED_FROM) && (
          <SearchBox label="Search articles" value={search} onChange={setSearch} />
        )}
        {found.length > 0 ? (
          <DataTable label="Articles" columns={columns} rows={found} />
        ) : (
          <EmptyState title={search ? 'No article matches' : 'No articles yet'} />
        )}
      </Panel>
      <Panel
        title="Legal pages"
        description="They describe what this software does. No lawyer has read them, so have yours do so."
      >
        <DataTable label="Legal pages" columns={[title, SAVED]} rows={articles.filter((row) => !blog.includes(row))} />
      </Panel>
    </Panels>
  );
}
