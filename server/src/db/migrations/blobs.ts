import { Migration } from '@mikro-orm/migrations';

/** PDFs, logos and parts of mail come over in plain text, with no key. `encryptPlainBlobs` finishes the move. */
export class Blobs extends Migration {
  override up(): void {
    this.addSql(`
      create table blob (id uuid primary key, size integer not null, sealed_key text, inline bytea);
      create index blob_unsealed on blob (id) where sealed_key is null;

      insert into blob (id, size, sealed_key) select id, size, sealed_key from client_file where sealed_key is not null;
      alter table file_chunk drop constraint file_chunk_file_id_foreign,
        add constraint file_chunk_file_id_foreign foreign key (file_id) references blob on update cascade on delete cascade;

      insert into blob (id, size, inline)
        select id, length(pdf), pdf from invoice union all select id, length(image), image from logo;
      alter table logo drop image;

      alter table mail_attachment rename file_id to blob_id;
      alter table mail_attachment drop constraint mail_attachment_file_id_foreign, add is_copy boolean;
      update mail_attachment set is_copy = blob_id is null, blob_id = coalesce(blob_id, gen_random_uuid());
      insert into blob (id, size, inline) select blob_id, length(bytes), bytes from mail_attachment where is_copy;
      alter table mail_attachment drop bytes, alter is_copy set not null, alter blob_id set not null,
        add constraint mail_attachment_blob_id_foreign foreign key (blob_id) references blob on update cascade on delete cascade;

      -- An invoice now takes over its attachment's blob, and the upload's row goes.
      alter table invoice drop pdf, add attachment_type text, drop constraint invoice_attachment_id_foreign,
        add constraint invoice_attachment_id_foreign foreign key (attachment_id) references blob on update cascade on delete set null;
      update invoice set attachment_type = media_type from client_file where client_file.id = attachment_id;
      delete from client_file where id in (select attachment_id from invoice);
      alter table client_file drop sealed_key;
      create index client_file_unclaimed on client_file (touched_at) where state = 'attachment';
    `);
  }
}
