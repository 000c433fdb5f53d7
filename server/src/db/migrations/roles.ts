import { Migration } from '@mikro-orm/migrations';

export class Roles extends Migration {
  override up(): void {
    this.addSql(`
      alter table account add role text;
      update account set role = 'OWNER' where is_admin;
      alter table account drop is_admin;
      alter table session add password_proved_at timestamptz;
    `);
  }
}
