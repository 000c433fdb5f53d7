import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** Something that has taken effect, and must not again. */
@Entity({ tableName: 'operation' })
export class Operation {
  /** The SHA-256 of its name. */
  @PrimaryKey({ type: 'text' })
  key!: string;

  /** What a repeat is answered with: see stored-reply.ts. */
  @Property({ type: 'text', nullable: true })
  reply: string | null = null;

  @Property({ type: 'datetime', nullable: true, index: 'operation_by_expiry' })
  expiresAt: Date | null = null;
}
