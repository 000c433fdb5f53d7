import { Migration } from '@mikro-orm/migrations';

export class Reading extends Migration {
  override up(): void {
    this.addSql(`
      create table firm_secret (name text primary key, sealed text not null);

      alter table client_file
        add original_name text, add staff_only boolean not null default false, add filed_by text,
        add request_item_ids uuid[] not null default '{}', add sent_back_at timestamptz, add open_copy_id uuid,
        add reading text, add words integer[], add problem text, add doubt text, add expected_year integer,
        add trouble_untold boolean not null default false,
        add read_at timestamptz, add read_after timestamptz, add read_tries integer not null default 0;
      update client_file set request_item_ids = array[request_item_id] where request_item_id is not null;
      update client_file set sent_back_at = item.sent_back_at from request_item item
        where item.id = request_item_id and received_at <= item.sent_back_at and item.state <> 'accepted';
      alter table client_file drop request_item_id;
      create index client_file_by_request_item on client_file using gin (request_item_ids) with (fastupdate = off);
      create index client_file_words on client_file using gin (words) with (fastupdate = off) where state = 'received';
      create index client_file_unread on client_file (staff_only, received_at desc) where state = 'received' and read_at is null;
      create index client_file_untold on client_file (owner_id) where trouble_untold;

      create table file_taken (
        account_id uuid not null constraint file_taken_account_id_foreign references account on update cascade on delete cascade,
        file_id uuid not null constraint file_taken_file_id_foreign references client_file on update cascade on delete cascade,
        taken_at timestamptz not null,
        primary key (account_id, file_id)
      );

      alter table request_item add accepted_as text;
    `);
  }
}
