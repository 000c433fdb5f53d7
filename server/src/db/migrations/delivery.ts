import { Migration } from '@mikro-orm/migrations';

export class Delivery extends Migration {
  override up(): void {
    this.addSql(`
      create table delivery (
        id uuid primary key,
        client_id uuid not null constraint delivery_client_id_foreign references client on update cascade,
        tax_return_id uuid not null constraint delivery_tax_return_id_foreign references tax_return on update cascade,
        file_id uuid not null constraint delivery_file_id_foreign references client_file on update cascade,
        request_id uuid constraint delivery_request_id_foreign references signature_request on update cascade,
        is_held boolean not null,
        is_replaced boolean not null,
        sent_at timestamptz not null
      );
      create index delivery_by_client on delivery (client_id);
      create index delivery_by_return on delivery (tax_return_id);
      create index delivery_by_file on delivery (file_id);
      create index delivery_by_request on delivery (request_id);
      create index delivery_newest on delivery (sent_at, id);

      create table delivery_settings (id text primary key, holds_until_paid boolean not null);
    `);
  }
}
