import { randomUUID } from 'node:crypto';
import { Entity, Index, ManyToOne, type Opt, PrimaryKey, Property } from '@mikro-orm/core';
import type { ReminderType } from '#common/reminders';
import { Account } from '../../identity';

/** One reminder to one client. */
@Entity({ tableName: 'reminder' })
@Index({ name: 'reminder_newest', properties: ['sentAt', 'id'] })
@Index({ name: 'reminder_by_client', properties: ['client', 'sentAt', 'id'] })
export class Reminder {
  @PrimaryKey({ type: 'uuid' })
  id: Opt<string> = randomUUID();

  @ManyToOne({ entity: () => Account })
  client!: Account;

  @ManyToOne({ entity: () => Account })
  createdBy!: Account;

  @Property({ type: 'text' })
  message!: string;

  @Property({ type: 'text' })
  reminderType!: ReminderType;

  @Property({ type: 'datetime' })
  sentAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  readAt: Date | null = null;
}
