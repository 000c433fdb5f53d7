import { Entity, Index, PrimaryKey, Property } from '@mikro-orm/core';
import type { SecurityEventKind, Severity } from '#common/security-events';

@Entity({ tableName: 'security_event' })
@Index({ name: 'security_event_newest', properties: ['createdAt', 'id'] })
export class SecurityEvent {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @Property({ type: 'text' })
  kind!: SecurityEventKind;

  @Property({ type: 'text' })
  severity!: Severity;

  @Property({ type: 'uuid', nullable: true })
  accountId!: string | null;

  @Property({ type: 'text', nullable: true })
  address!: string | null;

  @Property({ type: 'text' })
  detail!: string;

  /** The same event in the same minute has the same fingerprint, and adds to `count` instead of to the table. */
  @Property({ type: 'text', unique: true })
  fingerprint!: string;

  @Property({ type: 'integer' })
  count!: number;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}
