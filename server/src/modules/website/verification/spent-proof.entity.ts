import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** A proof of being human that has been used. The primary key is what refuses it a second time. */
@Entity({ tableName: 'spent_proof' })
export class SpentProof {
  @PrimaryKey({ type: 'text' })
  hash!: string;

  @Property({ type: 'datetime' })
  expiresAt!: Date;
}
