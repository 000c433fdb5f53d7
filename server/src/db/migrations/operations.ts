import { Migration } from '@mikro-orm/migrations';

/** Also moves in the ids by which messages, enquiries and reminders knew their own repeats. */
export class Operations extends Migration {
  override up(): void {
    this.addSql(`
      create table operation (
        key text primary key,
        reply text,
        expires_at timestamptz
      );
      create index operation_by_expiry on operation (expires_at);

      insert into operation (key, reply)
      select encode(sha256(convert_to(name, 'UTF8')), 'hex'), reply::text from (
        select concat_ws(' ', 'messageSend', author_id, draft_id) as name,
          jsonb_build_object('userErrors', '[]'::jsonb, 'message', jsonb_build_object('$table', 'message', 'id', id)) as reply
        from message
        union all
        select 'contactSend ' || repeat_key, '{"userErrors":[]}' from enquiry where kind = 'contact'
        union all
        select concat_ws(' ', 'reminderSend', send_id, client_id), null from reminder where send_id is not null
      ) done;
      alter table reminder drop column send_id;
    `);
  }
}
