import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** When a server last started with this master key as its current one. */
@Entity({ tableName: 'key_use' })
export class KeyUse {
  @PrimaryKey({ type: 'text' })
  keyId!: string;

  @Property({ type: 'datetime' })
  startedAt!: Date;
}
