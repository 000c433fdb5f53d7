import { Migration } from '@mikro-orm/migrations';

const refers = (table: string, parent: string, onDelete = ''): string =>
  `constraint ${table}_${parent}_id_foreign references ${parent} on update cascade ${onDelete}`;

/** Payments, credit notes, drafts and recurring invoices. What an invoice said was paid becomes a payment. */
export class Ledger extends Migration {
  override up(): void {
    this.addSql(`
      create table ledger_entry (
        id uuid primary key,
        batch_id uuid not null,
        kind text not null,
        invoice_id uuid ${refers('ledger_entry', 'invoice', 'on delete cascade')},
        client_id uuid ${refers('ledger_entry', 'client')},
        amount bigint not null,
        day date not null,
        method text,
        reference text,
        at_issue boolean not null default false,
        bank_key text,
        reversed_on date,
        reversal_reason text,
        export_id uuid,
        reversal_export_id uuid,
        created_at timestamptz not null
      );
      create index ledger_entry_by_batch on ledger_entry (batch_id);
      create index ledger_entry_by_invoice on ledger_entry (invoice_id);
      create index ledger_entry_by_client on ledger_entry (client_id);
      create index ledger_entry_by_day on ledger_entry (day);
      create index ledger_entry_newest on ledger_entry (created_at, id);

      create table credit_note (
        id uuid primary key,
        invoice_id uuid not null ${refers('credit_note', 'invoice', 'on delete cascade')},
        document jsonb not null,
        reversed_on date
      );
      create index credit_note_by_invoice on credit_note (invoice_id);

      create table invoice_draft (
        id uuid primary key,
        client_id uuid ${refers('invoice_draft', 'client')},
        content jsonb not null,
        origin text,
        revision integer not null default 1,
        updated_at timestamptz not null
      );

      create table invoice_schedule (
        id uuid primary key,
        client_id uuid not null ${refers('invoice_schedule', 'client')},
        content jsonb not null,
        frequency text not null,
        starts_on date not null,
        at_month_end boolean not null,
        ends_on date,
        sends boolean not null,
        paused boolean not null default false,
        next_on date,
        last_billed_on date,
        revision integer not null default 1,
        created_at timestamptz not null
      );

      create table saved_service (id uuid primary key, name_key text not null constraint saved_service_name_key_unique unique, item jsonb not null);
      create table billing_setting (name text primary key, value text not null);
      create table books_export (id uuid primary key, made_by text not null, created_at timestamptz not null);

      alter table invoice rename amount_due to balance;
      alter table invoice add issued_on date, add return_id uuid, add prefix_then text, add note_search text not null default '',
        add received bigint not null default 0, add credited bigint not null default 0,
        add written_off bigint not null default 0, add reminded_at_days integer not null default 0,
        add reminders_off boolean not null default false, add export_id uuid, add void_export_id uuid;
      create index invoice_by_return on invoice (return_id);
      update invoice set issued_on = (document ->> 'issuedOn')::date,
        balance = case when status = 'PAID' and paid_on is null then 0 else balance end,
        note_search = lower(translate(regexp_replace(normalize(coalesce(note, ''), nfkd), '[\u0300-\u036f]', '', 'g'), '‘’ʼ', repeat(chr(39), 3)));
      alter table invoice alter issued_on set not null;

      -- A void invoice counted in no total, so its payments are reversed on the day that it was voided.
      insert into ledger_entry (id, batch_id, kind, invoice_id, amount, day, at_issue, reversed_on, reversal_reason, created_at)
      select gen_random_uuid(), gen_random_uuid(), 'PAYMENT', id, amount, day, at_issue,
        (voided_at at time zone interval '-06:00')::date, case when voided_at is not null then 'The invoice was voided.' end,
        greatest(created_at, day::timestamp at time zone interval '-06:00')
      from invoice, lateral (values (total - balance, issued_on, true), (balance, paid_on, false)) part (amount, day, at_issue)
      where amount > 0 and day is not null;

      update invoice set balance = 0, status = case when status = 'VOID' then status else 'PAID' end where status <> 'OPEN' or balance = 0;
      update invoice set received = total - balance where status <> 'VOID';
    `);
  }
}
