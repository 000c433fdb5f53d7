import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { useSearchParams } from 'react-router';
import { type ArticleSummary, categoriesOf } from '#common/articles/summary';
import { Button } from '../../ui/site/button';
import { ArticleCard } from './article-card';
import classes from './blog-page.module.css';

const PAGE_SIZE = 4;
const neverChanges = () => (): void => undefined;

/** The category and length live in the address, so Back returns to the same list and a filter can be shared. */
function useListState(categories: string[]): {
  category?: string;
  count: number;
  show: (category?: string, count?: number) => void;
} {
  const [search, setSearch] = useSearchParams();
  // The prerendered list knows no query, and hydration has to match it.
  const query = useSyncExternalStore(
    neverChanges,
    () => search,
    () => null,
  );
  return {
    category: categories.find((name) => name === query?.get('category')),
    count: Math.max(PAGE_SIZE, Math.trunc(Number(query?.get('show'))) || 0),
    show: (category, count) =>
      setSearch(
        { ...(category && { category }), ...(count && { show: String(count) }) },
        { replace: true, state: { inPlace: true } },
      ),
  };
}

interface Props {
  articles: ArticleSummary[];
  /** Shown just above, so it is listed only under its category. */
  featured?: ArticleSummary;
}

export function ArticleList({ articles, featured }: Props): ReactNode {
  const categories = categoriesOf(articles);
  const { category, count, show } = useListState(categories);
  const inCategory = (name?: string): ArticleSummary[] =>
    articles.filter((article) => (name ? article.category === name : article !== featured));
  const matching = inCategory(category);
  const list = useRef<HTMLUListElement>(null);
  const firstAdded = useRef<number>(null);

  useEffect(() => {
    if (firstAdded.current === null || firstAdded.current >= count) return;
    list.current?.children[firstAdded.current]?.querySelector('a')?.focus();
    firstAdded.current = null;
  }, [count]);

  function loadMore(): void {
    firstAdded.current = count;
    show(category, count + PAGE_SIZE);
  }

  return (
    <section className={classes.index} aria-labelledby="latest">
      <div className={classes.side}>
        <h2 id="latest">Latest articles</h2>
        <div className={classes.filter} role="group" aria-label="Filter by category">
          {[undefined, ...categories].map((name) => (
            <button
              key={name ?? 'All'}
              type="button"
              aria-pressed={name === category}
              data-count={inCategory(name).length}
              aria-label={name ?? 'All'}
              onClick={() => show(name)}
            >
              {name ?? 'All'}
            </button>
          ))}
        </div>
      </div>
      <div>
        <ul ref={list} className={classes.list}>
          {matching.map((article, index) => (
            <li key={article.slug} hidden={index >= count}>
              <ArticleCard article={article} layout="row" />
            </li>
          ))}
        </ul>
        <div className={classes.more}>
          <p role="status">{`Showing ${Math.min(count, matching.length)} of ${matching.length}`}</p>
          {count < matching.length && (
            <Button variant="outline" onClick={loadMore}>
              Load More Articles
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}
