import { Entity, Index, PrimaryKey, Property } from '@mikro-orm/core';
import type { ArticleFields } from '#common/articles/fields';
import type { PictureSizes } from '#common/articles/markdown';
import { Keyed } from '../../../platform/keyed.entity';

@Entity({ abstract: true })
abstract class Saved extends Keyed {
  @Property({ type: 'json' })
  fields!: ArticleFields;

  @Property({ type: 'datetime' })
  savedAt!: Date;

  /** The owner's name as it was then. Null for what a first start loaded. */
  @Property({ type: 'text', nullable: true })
  savedBy!: string | null;
}

/** An article or a legal page, as it was last saved. */
@Entity({ tableName: 'article' })
export class Article extends Saved {
  /** The same as in `fields`. */
  @Property({ type: 'text', unique: true })
  slug!: string;

  @Property({ type: 'integer' })
  revision!: number;

  @Property({ type: 'json' })
  pictureSizes!: PictureSizes;

  /** It is as the first start found it in a Markdown file, and so is nobody's work that a restore would lose. */
  @Property({ type: 'boolean' })
  isFromSource!: boolean;
}

/** What a save replaced. */
@Entity({ tableName: 'article_version' })
@Index({ properties: ['articleId', 'revision'] })
export class ArticleVersion extends Saved {
  @Property({ type: 'uuid' })
  articleId!: string;

  @Property({ type: 'integer' })
  revision!: number;
}

/** An address that an article has left. It names the article, not its next address, so redirects never chain or loop. */
@Entity({ tableName: 'article_address' })
export class FormerAddress {
  @PrimaryKey({ type: 'text' })
  slug!: string;

  @Property({ type: 'uuid' })
  articleId!: string;
}
