import { Migration } from '@mikro-orm/migrations';

export class MailReasons extends Migration {
  override up(): void {
    this.addSql(`
      alter table mail add kind text not null default 'letter', add person_id uuid, add about_id text,
        add priority integer not null default 0, add next_try_at timestamptz;
      create table mail_pause (cause text primary key, reason text not null, failures integer not null, until timestamptz);

      update mail set next_try_at = created_at,
        status = case when status = 'failed' and body is null then 'cancelled' else status end;

      -- Mail had no reason beside it, so each is worked out. Mail with a reply address went to or from a visitor.
      update mail set kind = 'notice', person_id = account.id
        from account where account.email = recipient and reply_to is null;
      update mail set kind = case when subject like 'Reset your%' then 'reset' else 'invitation' end
        where holds_secret and reply_to is null;
      update mail set about_id = ticket.id from ticket
        where (account_id, purpose) = (person_id, kind)
          and mail.created_at between ticket.created_at and ticket.created_at + interval '10 seconds';
      update mail set kind = 'calculator-code', about_id = (select code_hash from calculator_request
          where email = recipient and mail.created_at between issued_at and issued_at + interval '10 seconds')
        where holds_secret and subject like 'Your access code%';
      update mail set kind = 'welcome', about_id = subscriber.id
        from subscriber where subscriber.email = recipient and subject like 'Welcome to the % newsletter';
      update mail set kind = 'enquiry', about_id = (select id from enquiry
          where email = reply_to and mail.created_at between created_at and created_at + interval '10 seconds'
          order by created_at desc limit 1)
        where subject ~ '^(New message|Chat transcript|Calculator access request) from ' and reply_to is not null;
      delete from mail where kind = 'enquiry' and about_id is null;
      update mail set about_id = invoice.id,
          person_id = case when recipient in (client_email, account.email) then client_id end,
          kind = case when recipient <> client_email and recipient is distinct from account.email then 'invoice-copy'
            when subject like 'Receipt for%' and not exists (select from mail_attachment
              where mail_id = mail.id and file_id is not null) then 'receipt' else 'invoice' end
        from invoice left join account on account.id = client_id where invoice.mail_id = mail.id;

      -- What waits for an address that no account has any more is for staff to judge.
      update mail set status = 'failed', last_error = 'This address no longer belongs to a client or to staff.'
        where status = 'waiting' and kind = 'letter' and reply_to is null and subject not like '%address has changed';

      alter table mail alter kind drop default, alter priority drop default, alter next_try_at set not null;
      create index mail_by_person on mail (person_id);
      create index mail_by_reason on mail (about_id);
      create index mail_next on mail (priority desc, next_try_at) where status = 'waiting';
      create index mail_with_body on mail (sent_at) where body is not null;

      alter table invoice drop mail_id, add address_in_doubt boolean not null default false,
        add link_version integer not null default 1;
      update invoice set due_on = (document ->> 'issuedOn')::date where due_on is null;
      alter table invoice alter due_on set not null;

      -- The table is now its own queue.
      do $$ begin
        if to_regclass('pgboss.job') is not null then delete from pgboss.job where name = 'mail'; end if;
      end $$;
    `);
  }
}
