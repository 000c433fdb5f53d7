import { Migration } from '@mikro-orm/migrations';

export class Articles extends Migration {
  override up(): void {
    this.addSql(`
      create table article (
        id uuid primary key,
        fields jsonb not null,
        saved_at timestamptz not null,
        saved_by text,
        slug text not null constraint article_slug_unique unique,
        revision integer not null,
        picture_sizes jsonb not null,
        is_from_source boolean not null
      );

      create table article_version (
        id uuid primary key,
        fields jsonb not null,
        saved_at timestamptz not null,
        saved_by text,
        article_id uuid not null,
        revision integer not null
      );
      create index article_version_article_id_revision_index on article_version (article_id, revision);

      create table article_address (
        slug text primary key,
        article_id uuid not null
      );
    `);
  }
}
