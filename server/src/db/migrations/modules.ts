import { Migration } from '@mikro-orm/migrations';

/** Plainer names, security events by plain id, and the last resend of each invoice in the table of operations. */
export class Modules extends Migration {
  override up(): void {
    this.addSql(`
      alter table ticket rename to password_link;
      alter table password_link rename constraint ticket_pkey to password_link_pkey;
      alter table password_link rename constraint ticket_account_id_foreign to password_link_account_id_foreign;
      alter table password_link rename constraint ticket_token_hash_unique to password_link_token_hash_unique;
      alter table password_link
        rename constraint ticket_account_id_purpose_unique to password_link_account_id_purpose_unique;
      alter table account rename second_factor_since to two_step_since;
      alter table session rename factor_proved_at to two_step_proved_at;

      alter table security_event drop constraint security_event_account_id_foreign;

      insert into operation (key)
        select encode(sha256(convert_to(concat_ws(' ', 'invoiceResend', id, last_resend_id), 'UTF8')), 'hex')
        from invoice where last_resend_id is not null;
      alter table invoice drop last_resend_id;
    `);
  }
}
