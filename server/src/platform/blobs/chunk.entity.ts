import { Entity, ManyToOne, PrimaryKey, PrimaryKeyProp, Property } from '@mikro-orm/core';
import { StoredBlob } from './blob.entity';

/** One acknowledged chunk, and the stored object that holds it. */
@Entity({ tableName: 'file_chunk' })
export class BlobChunk {
  [PrimaryKeyProp]?: ['blob', 'start'];

  @ManyToOne({ entity: () => StoredBlob, fieldName: 'file_id', primary: true, deleteRule: 'cascade' })
  blob!: StoredBlob;

  @PrimaryKey({ type: 'integer', autoincrement: false })
  start!: number;

  @Property({ type: 'integer' })
  length!: number;

  @Property({ type: 'text' })
  objectName!: string;
}
