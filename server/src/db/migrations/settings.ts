import { Migration } from '@mikro-orm/migrations';

export class Settings extends Migration {
  override up(): void {
    this.addSql(`
      create table firm_settings (
        id text primary key,
        revision integer not null,
        settings jsonb not null,
        is_from_source boolean not null
      );

      create table picture (
        id uuid primary key,
        media_type text not null,
        width integer not null,
        height integer not null,
        is_used boolean not null,
        created_at timestamptz not null
      );
    `);
  }
}
