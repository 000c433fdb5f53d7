import { Migration } from '@mikro-orm/migrations';

export class AuditNames extends Migration {
  override up(): void {
    this.addSql(`
      alter table audit_event
        drop constraint audit_event_actor_id_foreign,
        drop constraint audit_event_client_id_foreign,
        alter client_id drop not null,
        add actor_names jsonb,
        add subject_names jsonb,
        add record_id text,
        add changes jsonb;
      create index audit_event_by_record on audit_event (record_id);

      -- Earlier rows held no names. Today's are the nearest that are known.
      alter table audit_event disable trigger audit_event_append_only;
      with named as not materialized (
        select id, jsonb_build_object(
          'email', email, 'firstName', first_name, 'lastName', last_name, 'companyName', company_name) as names
        from account)
      update audit_event set
        actor_names = (select names from named where id = actor_id),
        subject_names = (select names from named where id = client_id);
      alter table audit_event enable trigger audit_event_append_only;
    `);
  }
}
