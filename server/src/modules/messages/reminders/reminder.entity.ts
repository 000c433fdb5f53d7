import { Entity, Index, ManyToOne, Property } from '@mikro-orm/core';
import type { ReminderType } from '#common/reminders';
import { Client } from '../../clients';
import { Account } from '../../identity';
import { Readable } from '../read-marks';

/** One reminder to one client. */
@Entity({ tableName: 'reminder' })
@Index({ name: 'reminder_newest', properties: ['sentAt', 'id'] })
@Index({ name: 'reminder_by_client', properties: ['client', 'sentAt', 'id'] })
export class Reminder extends Readable {
  @ManyToOne({ entity: () => Client })
  client!: Client;

  @ManyToOne({ entity: () => Account })
  createdBy!: Account;

  @Property({ type: 'text' })
  message!: string;

  @Property({ type: 'text' })
  reminderType!: ReminderType;

  @Property({ type: 'datetime' })
  sentAt!: Date;
}
