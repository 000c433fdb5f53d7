import { Migration } from '@mikro-orm/migrations';

export class BulkRuns extends Migration {
  override up(): void {
    this.addSql(`
      create table bulk_run (
        id uuid primary key,
        actor_id uuid not null constraint bulk_run_actor_id_foreign references account on update cascade on delete cascade,
        address text not null,
        action text not null,
        total integer not null,
        done integer not null default 0,
        tally jsonb not null,
        failures jsonb not null,
        created_at timestamptz not null,
        ended_at timestamptz
      );
      create unique index bulk_run_one_import on bulk_run (action) where action = 'IMPORT' and ended_at is null;

      create table bulk_step (
        run_id uuid not null constraint bulk_step_run_id_foreign references bulk_run on update cascade on delete cascade,
        position integer not null,
        step jsonb not null,
        primary key (run_id, position)
      );
    `);
  }
}
