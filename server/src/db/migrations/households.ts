import { Migration } from '@mikro-orm/migrations';

const OWNED = [
  ['client_file', 'owner_id'],
  ['document_request', 'client_id'],
  ['invoice', 'client_id'],
  ['message', 'client_id'],
  ['reminder', 'client_id'],
];

export class Households extends Migration {
  override up(): void {
    this.addSql(`
      create table client (
        id uuid primary key,
        kind text not null,
        code text,
        first_name text,
        last_name text,
        company_name text,
        email text not null,
        former_emails text[] not null default '{}',
        phone text,
        street text,
        city text,
        province text,
        postal_code text,
        year_end text,
        tags text[] not null default '{}',
        notes text,
        assignee_id uuid constraint client_assignee_id_foreign references account on update cascade,
        household_id uuid,
        merged_into_id uuid constraint client_merged_into_id_foreign references client on update cascade,
        is_demo boolean not null default false,
        search_text text not null,
        created_at timestamptz not null,
        updated_at timestamptz not null,
        deactivated_at timestamptz
      );
      create unique index client_code on client (lower(code));
      create index client_newest on client (created_at, id);
      create index client_by_email on client (email);
      create index client_by_assignee on client (assignee_id);
      create index client_by_household on client (household_id);

      create table client_access (
        id uuid primary key,
        client_id uuid not null constraint client_access_client_id_foreign references client on update cascade,
        account_id uuid not null constraint client_access_account_id_foreign references account on update cascade,
        is_own boolean not null,
        is_demo boolean not null default false,
        granted_at timestamptz not null,
        revoked_at timestamptz,
        constraint client_access_once unique (client_id, account_id)
      );
      create index client_access_by_login on client_access (account_id);
    `);

    // Each account becomes a login and a client under one id. Staff become a client only if something is filed under them.
    this.addSql(`
      insert into client (id, kind, first_name, last_name, company_name, email, phone, is_demo, search_text, created_at,
        updated_at, deactivated_at)
      select id, case when coalesce(first_name, last_name) is null and company_name is not null then 'CORPORATION' else 'PERSON' end,
        first_name, last_name, company_name, email, phone, is_demo,
        concat_ws(' ', search_text, lower(phone), regexp_replace(phone, '[^0-9]', '', 'g')), created_at, updated_at,
        case when role is null then deactivated_at end
      from account
      where role is null ${OWNED.map(([table, column]) => `or exists (select from ${table} where ${column} = account.id)`).join(' ')};

      insert into client_access (id, client_id, account_id, is_own, is_demo, granted_at)
      select id, id, id, true, is_demo, created_at from client;

      update client set former_emails = array(
        select distinct split_part(detail, ' to ', 1) from audit_event
        where action = 'EMAIL_CHANGED' and client_id = client.id and split_part(detail, ' to ', 1) <> client.email);
    `);
    for (const [table, column] of OWNED) {
      this.addSql(`
        alter table ${table} drop constraint ${table}_${column}_foreign,
          add constraint ${table}_${column}_foreign foreign key (${column}) references client on update cascade;
      `);
    }

    this.addSql(`
      alter table client_file add from_firm boolean not null default false,
        drop constraint client_file_owner_id_upload_id_unique;
      update client_file set from_firm = uploader_id is not null, uploader_id = coalesce(uploader_id, owner_id);
      alter table client_file alter uploader_id set not null;

      alter table message add unread_by text[] not null default '{}', add needs_reply boolean not null default false;
      update message set needs_reply = true where is_latest and not from_firm;
      create index message_unread_by on message using gin (unread_by);
      create index message_needs_reply on message (created_at, id) where needs_reply;
      alter table reminder add unread_by text[] not null default '{}';

      alter table invoice add client_was_chosen boolean not null default false;

      alter table mail add client_id uuid, add gathers boolean not null default false;
      create index mail_by_client on mail (client_id, created_at, id);
      update mail set client_id = case
        when kind in ('invoice', 'receipt', 'invoice-copy') then (select client_id from invoice where id::text = about_id)
        when kind in ('new-files', 'held-file') then (select owner_id from client_file where id::text = about_id)
        when kind = 'request-finished' then (select client_id from document_request where id::text = about_id)
        when kind = 'message' then about_id::uuid
        when kind in ('reminder', 'request', 'notice') then (select id from account where id = person_id and role is null) end;
    `);
  }
}
