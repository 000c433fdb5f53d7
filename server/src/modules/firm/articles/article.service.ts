import { randomUUID } from 'node:crypto';
import {
  articleAsText,
  type ArticleFields,
  articleLabels,
  articleLimits,
  type ArticleState,
  BLANK_ARTICLE,
  stateOf,
} from '#common/articles/fields';
import { type PictureSizes, renderMarkdown } from '#common/articles/markdown';
import { isLegal } from '#common/articles/summary';
import { mergeEdit, narrowed } from '#common/edits';
import { displayName } from '#common/text';
import { dayOf } from '#common/time';
import { articleSchema } from '#common/validation/article';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, isUuid, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import type { PictureService } from '../pictures/picture.service';
import { Article, ArticleVersion, FormerAddress } from './article.entity';
import type { ArticleSaveInput } from './article.types';
import { readStartingArticles } from './starting-articles';

const EDITED = { labels: articleLabels, asText: articleAsText };

const invalid = (field: string, message: string, code = 'INVALID_INPUT'): Refusal =>
  new Refusal({ code, field, message });

const given = (fields?: object | null): Partial<ArticleFields> =>
  Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== undefined));

function picturesIn(body: string): string[] {
  try {
    return renderMarkdown(body).pictureIds;
  } catch {
    // Better refused now than a page that cannot be drawn.
    throw invalid('body', 'This text cannot be read as Markdown. It may have too many levels of quotes or lists.');
  }
}

/** The blog's articles and the legal pages, as owners write them. `PublishedSite` has what visitors see. */
export class ArticleService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { audit: AuditService; pictures: PictureService },
  ) {}

  /** Stores the Markdown files on a first start. The legal pages cannot be deleted, so there is only one such start. */
  async loadStarting(): Promise<void> {
    const { db, clock } = this.platform;
    if ((await db.em().count(Article)) > 0) return;
    const starting = await readStartingArticles(dayOf(clock.now()));
    await this.change(async (tx) => {
      if ((await tx.count(Article)) > 0) return;
      const first = { revision: 1, savedAt: clock.now(), savedBy: null, pictureSizes: {}, isFromSource: true };
      for (const fields of starting) tx.create(Article, { ...first, slug: fields.slug, fields });
    });
  }

  list(): Promise<Article[]> {
    return this.platform.db.em().findAll(Article, { orderBy: { savedAt: 'desc', slug: 'asc' } });
  }

  find(id: string): Promise<Article | null> {
    return this.platform.db.em().findOne(Article, idOrNone(id));
  }

  versionsOf(id: string): Promise<ArticleVersion[]> {
    return this.platform.db.em().find(ArticleVersion, { articleId: idOrNone(id) }, { orderBy: { revision: 'desc' } });
  }

  findVersion(id: string): Promise<ArticleVersion | null> {
    return this.platform.db.em().findOne(ArticleVersion, idOrNone(id));
  }

  stateOf(fields: ArticleFields): ArticleState {
    return stateOf(fields, dayOf(this.platform.clock.now()));
  }

  save(viewer: Viewer, { id, was, ...input }: ArticleSaveInput): Promise<Article> {
    if (id && !isUuid(id)) throw notFound('Article');
    const mine = given(parseInput(articleSchema, input));
    return this.change(async (tx) => {
      const stored = await tx.findOne(Article, id ?? { slug: mine.slug });
      // One that a colleague has deleted meanwhile is saved whole, as a new one is.
      const theirs = stored?.fields ?? BLANK_ARTICLE;
      const { values, conflicts } = mergeEdit({ ...EDITED, was: { ...theirs, ...given(stored && was) }, mine, theirs });
      if (conflicts.length > 0) throw new Refusal(...conflicts);
      const fields = await this.checked(tx, stored, values);
      const { changes } = mergeEdit({ ...EDITED, was: theirs, mine: fields, theirs });
      if (stored && changes.length === 0) return stored;

      const pictureSizes = await this.keepPictures(tx, fields.body);
      if (stored) await this.keepEarlier(tx, stored, fields.slug);
      const saved = { fields, pictureSizes, savedAt: this.platform.clock.now(), savedBy: displayName(viewer) };
      const row = { ...saved, slug: fields.slug, revision: (stored?.revision ?? 0) + 1, isFromSource: false };
      const article = stored ? Object.assign(stored, row) : tx.create(Article, { ...row, id: id ?? randomUUID() });
      const subject = { recordId: article.id, detail: fields.title, changes: changes.map(narrowed) };
      this.use.audit.record(tx, 'ARTICLE_SAVED', viewer, subject);
      return article;
    });
  }

  /** Safe to repeat. */
  delete(viewer: Viewer, id: string): Promise<void> {
    return this.change(async (tx) => {
      const article = await tx.findOne(Article, idOrNone(id));
      if (!article) return;
      if (isLegal(article.slug)) throw new Refusal({ code: 'LEGAL_PAGE', message: 'A legal page cannot be deleted.' });
      await tx.nativeDelete(ArticleVersion, { articleId: article.id });
      await tx.nativeDelete(FormerAddress, { articleId: article.id });
      tx.remove(article);
      this.use.audit.record(tx, 'ARTICLE_DELETED', viewer, { recordId: article.id, detail: article.fields.title });
    });
  }

  private async checked(tx: Transaction, stored: Article | null, wanted: ArticleFields): Promise<ArticleFields> {
    const { slug } = wanted;
    if (stored && isLegal(stored.slug) && slug !== stored.slug) {
      throw invalid('slug', 'A legal page keeps its address.', 'LEGAL_PAGE');
    }
    const other = slug === stored?.slug ? null : await tx.findOne(Article, { slug });
    if (other) throw invalid('slug', `“${other.fields.title}” already has this address.`, 'SLUG_TAKEN');
    if (!stored && (await tx.count(Article)) >= articleLimits.count) {
      const message = `There is room for ${articleLimits.count} articles. Please delete one first.`;
      throw new Refusal({ code: 'TOO_MANY_ARTICLES', message });
    }
    const publishOn = isLegal(slug) ? null : wanted.publishOn;
    const fields = { ...wanted, publishOn, undated: isLegal(slug) || (!publishOn && wanted.undated) };
    if (!fields.body && this.stateOf(fields) !== 'DRAFT') throw invalid('body', 'Write some text before publishing.');
    return fields;
  }

  private async keepPictures(tx: Transaction, body: string): Promise<PictureSizes> {
    const kept = await this.use.pictures.keep(tx, picturesIn(body));
    if (!kept) throw invalid('body', 'One of the pictures is no longer here. Please add it again.', 'PICTURE_GONE');
    return Object.fromEntries(kept.map(({ id, width, height }) => [id, { width, height }]));
  }

  private async keepEarlier(tx: Transaction, article: Article, nextSlug: string): Promise<void> {
    const { id: articleId, slug, fields, revision, savedAt, savedBy } = article;
    await tx.nativeDelete(ArticleVersion, { articleId, revision: { $lte: revision - articleLimits.versions } });
    tx.create(ArticleVersion, { articleId, fields, revision, savedAt, savedBy });
    if (slug === nextSlug) return;
    // A draft that only passed through an address must not take it from the article that people have linked to.
    const onConflictAction = this.stateOf(fields) === 'PUBLISHED' ? 'merge' : 'ignore';
    await tx.upsert(FormerAddress, { slug, articleId }, { onConflictAction });
  }

  /** Changes take turns, and reads go on. A row lock would not do: two new articles may want one address. */
  private change<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.platform.db.transaction(async (tx) => {
      await tx.execute('lock table article in share row exclusive mode');
      return work(tx);
    });
  }
}
