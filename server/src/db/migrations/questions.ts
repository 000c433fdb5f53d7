import { Migration } from '@mikro-orm/migrations';

export class Questions extends Migration {
  override up(): void {
    this.addSql(`
      alter table request_item
        add rules jsonb, add answer text, add last_answer text, add hidden boolean not null default false;

      alter table request_template add for_kind text, add for_tag text, add yearly boolean not null default false;
      update request_template set for_kind = 'PERSON', yearly = true where id = 'personal-return';
      update request_template set for_kind = 'CORPORATION', yearly = true where id = 'corporate-year-end';

      alter table tax_return add checklist_due_on date;
    `);
  }
}
