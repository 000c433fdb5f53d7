import { Migration } from '@mikro-orm/migrations';

export class Backups extends Migration {
  override up(): void {
    this.addSql(`
      create table backup_series (
        installation uuid primary key,
        place text,
        kept jsonb not null
      );
      insert into backup_series values (gen_random_uuid(), null, '[]');

      create table backup_run (
        id uuid primary key,
        kind text not null,
        state text not null,
        by_hand boolean not null,
        attempts integer not null,
        place text,
        backup_name text,
        files integer,
        added_bytes double precision,
        detail text,
        owners_told boolean not null,
        created_at timestamptz not null,
        finished_at timestamptz
      );
    `);
  }
}
