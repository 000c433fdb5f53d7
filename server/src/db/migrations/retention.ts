import { Migration } from '@mikro-orm/migrations';

export class Retention extends Migration {
  override up(): void {
    this.addSql(`
      create table client_retention (
        id uuid primary key,
        client_id uuid not null constraint client_retention_client_id_foreign references client on update cascade
          constraint client_retention_client_id_unique unique,
        keep_until date,
        hold_reason text,
        held_at timestamptz,
        held_by text
      );

      create table destruction (
        id uuid primary key,
        client_id uuid not null,
        name text not null,
        code text,
        closed_at timestamptz not null,
        keep_until date not null,
        contents jsonb not null,
        invoice_numbers text[] not null,
        erased_by text not null,
        erased_at timestamptz not null
      );
      create index destruction_newest on destruction (erased_at, id);

      create table retired_invoice_number (number_key text primary key);

      -- A purge blanks what a client's rows say. Still nothing may remove one.
      create or replace function keep_audit_events() returns trigger language plpgsql as $$
      begin
        if tg_op = 'UPDATE' and current_setting('quarter_section.purging', true) = 'on' then
          return null;
        end if;
        if exists (select from audit_event) then
          raise exception 'The audit log is append-only.';
        end if;
        return null;
      end $$;
    `);
  }
}
