import { Entity, Index, ManyToOne, Property } from '@mikro-orm/core';
import type { ReminderType } from '#common/reminders';
import { Keyed } from '../../../platform/keyed.entity';
import { Account } from '../../identity';

/** One reminder to one client. */
@Entity({ tableName: 'reminder' })
@Index({ name: 'reminder_newest', properties: ['sentAt', 'id'] })
@Index({ name: 'reminder_by_client', properties: ['client', 'sentAt', 'id'] })
export class Reminder extends Keyed {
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
