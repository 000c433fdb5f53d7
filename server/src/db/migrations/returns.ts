import { Migration } from '@mikro-orm/migrations';

export class Returns extends Migration {
  override up(): void {
    const open = "stage not in ('FILED', 'ASSESSED', 'NOT_FILING')";
    this.addSql(`
      create table tax_return (
        id uuid primary key,
        client_id uuid not null constraint tax_return_client_id_foreign references client on update cascade,
        sort_name text not null,
        kind text not null,
        frequency text not null,
        period_start date not null,
        period_end date not null,
        tax_year integer not null,
        client_year_end text,
        stage text not null,
        stage_since date not null,
        idle_since date,
        assignee_id uuid constraint tax_return_assignee_id_foreign references account on update cascade on delete set null,
        file_by date not null,
        pay_by date,
        file_by_overridden boolean not null default false,
        pay_by_overridden boolean not null default false,
        filed_on date,
        confirmation text,
        note text,
        checklist_on date,
        constraint tax_return_once unique (client_id, kind, period_end)
      );
      create index tax_return_by_year on tax_return (tax_year, file_by, sort_name, id);
      create index tax_return_open on tax_return (file_by, sort_name, id) where ${open};
      create index tax_return_open_by_name on tax_return (sort_name, file_by, id) where ${open};
      create index tax_return_counted on tax_return (stage, file_by, pay_by, assignee_id, idle_since) where ${open};
      create index tax_return_checklist_held on tax_return (checklist_on) where checklist_on is not null;

      create table return_event (
        id uuid primary key,
        tax_return_id uuid not null
          constraint return_event_tax_return_id_foreign references tax_return on update cascade on delete cascade,
        at timestamptz not null,
        turn integer not null,
        actor_name text,
        stage text,
        detail text
      );
      create index return_event_by_return on return_event (tax_return_id);

      create table tax_profile (
        id uuid primary key,
        client_id uuid not null constraint tax_profile_once unique
          constraint tax_profile_client_id_foreign references client on update cascade on delete cascade,
        facts jsonb not null,
        made_through jsonb not null,
        next_on date
      );
      create index tax_profile_next on tax_profile (next_on);

      create table return_settings (id text primary key, settings jsonb not null);

      create table calendar_feed (
        id uuid primary key,
        account_id uuid not null constraint calendar_feed_once unique
          constraint calendar_feed_account_id_foreign references account on update cascade on delete cascade,
        token_hash text not null constraint calendar_feed_token unique,
        only_mine boolean not null,
        created_at timestamptz not null
      );

      alter table document_request add tax_return_id uuid
        constraint document_request_tax_return_id_foreign references tax_return on update cascade on delete set null;
      create index document_request_by_return on document_request (tax_return_id);
    `);
  }
}
