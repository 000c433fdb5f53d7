import { Migration } from '@mikro-orm/migrations';

export class DeviceKeys extends Migration {
  override up(): void {
    this.addSql(`
      alter table account add column device_key text not null default (gen_random_uuid()::text || gen_random_uuid()::text);
    `);
    // From the password's salt, which is as secret and is in older backups. So restoring one gives the same keys again.
    this.addSql(`
      update account set device_key = encode(sha256(convert_to(id::text || password_hash, 'UTF8')), 'hex')
      where password_hash is not null;
    `);
  }
}
