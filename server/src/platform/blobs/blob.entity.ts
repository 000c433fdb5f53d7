import { Entity, Index, PrimaryKey, Property } from '@mikro-orm/core';

/**
 * Encrypted bytes. It has the id of its upload, invoice or logo, to which its encryption and its folder are bound.
 * The bytes are in the file store, as chunks, or else in `inline`.
 */
@Entity({ tableName: 'blob' })
@Index({ name: 'blob_unsealed', expression: 'create index blob_unsealed on blob (id) where sealed_key is null' })
export class StoredBlob {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @Property({ type: 'integer' })
  size!: number;

  /** Its own key, sealed under the master key. Null only between a migration and `encryptPlainBlobs`. */
  @Property({ type: 'text', nullable: true })
  sealedKey!: string | null;

  /** One stored object, for something small that must commit with its record and cannot wait on the file store. */
  @Property({ type: 'blob', nullable: true, lazy: true })
  inline?: Buffer | null;
}
