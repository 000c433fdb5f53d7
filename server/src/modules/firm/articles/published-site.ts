import { stateOf } from '#common/articles/fields';
import { curlQuotes, openingOf, readMinutes, renderMarkdown } from '#common/articles/markdown';
import { articlePath, type ArticleSummary, isLegal, newestFirst } from '#common/articles/summary';
import { firm, shows } from '#common/firm/current';
import { isShown } from '#common/firm/pages';
import type { MarkdownDocument, SiteContent } from '#common/published';
import { dayOf } from '#common/time';
import type { Platform } from '../../../platform/platform';
import { hashToken } from '../../../platform/tokens';
import { Watched } from '../watched';
import { Article, FormerAddress } from './article.entity';

const MARK = "select md5(string_agg(concat(id, revision, saved_at), '' order by id)) as mark from article";

/** The site as visitors see it at one moment. */
export interface Edition {
  content: SiteContent;
  /** Of a published article or a legal page. */
  text: (slug: string) => MarkdownDocument | undefined;
  /** False for a link within the site whose page is hidden, deleted or not yet published. */
  leadsSomewhere: (href: string) => boolean;
}

interface Stored {
  mark: string | null;
  articles: Article[];
  addresses: FormerAddress[];
}

function summaryOf({ fields }: Article): ArticleSummary {
  const title = curlQuotes(fields.title);
  return {
    slug: fields.slug,
    title,
    excerpt: curlQuotes(fields.excerpt) || openingOf(fields.body) || title,
    isOpening: !fields.excerpt || undefined,
    date: fields.publishOn ?? undefined,
    category: fields.category || 'General',
    taxYear: fields.taxYear ?? undefined,
    featured: fields.featured || undefined,
    callToAction: curlQuotes(fields.callToAction) || undefined,
    readMinutes: readMinutes(fields.body),
  };
}

function editionOf({ articles, addresses }: Stored, today: string): Edition {
  const shown = articles.filter(
    ({ slug, fields }) => isLegal(slug) || (shows('blog') && stateOf(fields, today) === 'PUBLISHED'),
  );
  const bySlug = new Map(shown.map((article) => [article.slug, article]));
  const moves = addresses.flatMap(({ slug, articleId }) => {
    const article = !bySlug.has(slug) && shown.find(({ id }) => id === articleId);
    return article ? [[slug, article] as const] : [];
  });
  for (const [slug, article] of moves) bySlug.set(slug, article);

  const summaries = shown.map(summaryOf);
  const legal = summaries.filter(({ slug }) => isLegal(slug));
  const content = {
    firm,
    articles: summaries.filter(({ slug }) => !isLegal(slug)).toSorted(newestFirst),
    legal: Object.fromEntries(
      legal.map(({ slug, title, excerpt }) => [slug, { title, description: excerpt }]),
    ) as SiteContent['legal'],
    redirects: Object.fromEntries(moves.map(([slug, article]) => [articlePath({ slug }), articlePath(article)])),
  };
  // Of what shows and nothing else, so that saving a draft makes no visitor fetch the site again.
  const version = hashToken(JSON.stringify([content, shown.map(({ fields }) => fields.body)])).slice(0, 16);

  function leadsSomewhere(href: string): boolean {
    const slug = /^\/blog\/([\w-]+)\/?(?:$|[?#])/.exec(href)?.[1];
    return slug ? bySlug.has(slug) && !isLegal(slug) : isShown(href);
  }

  function text(slug: string): MarkdownDocument | undefined {
    const article = bySlug.get(slug);
    if (!article) return undefined;
    const { html, headings } = renderMarkdown(article.fields.body, { sizes: article.pictureSizes, leadsSomewhere });
    return { html, headings };
  }
  return { content: { version, ...content }, text, leadsSomewhere };
}

/** Works out what is published from the articles, the settings and the date, so a scheduled article needs no job. */
export class PublishedSite {
  private readonly watched: Watched<Stored>;
  private latest?: { from: unknown[]; edition: Edition };

  constructor(private readonly platform: Platform) {
    const { db, log } = platform;
    const read = async (known: Stored): Promise<Stored> => {
      const [{ mark }] = (await db.query(MARK)).rows;
      if (mark === known.mark) return known;
      const articles = await db.em().findAll(Article, { orderBy: { slug: 'asc' } });
      return { mark, articles, addresses: await db.em().findAll(FormerAddress, { orderBy: { slug: 'asc' } }) };
    };
    this.watched = new Watched<Stored>({ mark: null, articles: [], addresses: [] }, read, log);
  }

  /** As the app starts, so that the pages are there even if the database then goes away. */
  async load(): Promise<void> {
    await this.watched.load();
  }

  /** The same object for as long as nothing has changed. Never call it inside a transaction. */
  async edition(): Promise<Edition> {
    const stored = await this.watched.get();
    const today = dayOf(this.platform.clock.now());
    const from = [stored, firm, today];
    if (!this.latest?.from.every((part, at) => part === from[at])) {
      this.latest = { from, edition: editionOf(stored, today) };
    }
    return this.latest.edition;
  }
}
