import { Entity, Index, type Opt, Property } from '@mikro-orm/core';
import { Keyed } from '../../platform/keyed.entity';
import type { MailPriority } from './mail-kind';

export enum MailStatus {
  WAITING = 'waiting',
  HELD = 'held',
  SENT = 'sent',
  FAILED = 'failed',
  CANCELLED = 'cancelled',
}

/** Mail in these states can still go. */
export const UNSENT = [MailStatus.WAITING, MailStatus.HELD, MailStatus.FAILED];

/** One mail to one recipient. The table is both the queue and the record of what became of it. */
@Entity({ tableName: 'mail' })
@Index({ name: 'mail_newest', properties: ['createdAt', 'id'] })
@Index({ name: 'mail_by_status', properties: ['status', 'createdAt', 'id'] })
@Index({
  name: 'mail_next',
  expression: "create index mail_next on mail (priority desc, next_try_at) where status = 'waiting'",
})
@Index({
  name: 'mail_with_body',
  expression: 'create index mail_with_body on mail (sent_at) where body is not null',
})
@Index({ name: 'mail_by_client', properties: ['clientId', 'createdAt', 'id'] })
export class Mail extends Keyed {
  /** The name of the `MailKind` that judges it. */
  @Property({ type: 'text' })
  kind!: string;

  /** The account that it is for, if there is one. */
  @Property({ type: 'uuid', nullable: true, index: 'mail_by_person' })
  personId: string | null = null;

  /** Whose affair it is, if it is a client's. That decides who may still have it, and which staff see it in the log. */
  @Property({ type: 'uuid', nullable: true })
  clientId: string | null = null;

  /** It goes in one message with the others of its kind that wait for the same person. */
  @Property({ type: 'boolean', default: false })
  gathers: Opt<boolean> = false;

  /** The record that is its reason, such as an invoice. */
  @Property({ type: 'text', nullable: true, index: 'mail_by_reason' })
  aboutId: string | null = null;

  /** Where it went, or where it would have gone when it was last judged. */
  @Property({ type: 'text' })
  recipient!: string;

  @Property({ type: 'text', nullable: true })
  replyTo: string | null = null;

  @Property({ type: 'text' })
  subject!: string;

  /** A `MailBody` as JSON, sealed if it holds a secret. Null once it has been erased. */
  @Property({ type: 'text', nullable: true })
  body: string | null = null;

  @Property({ type: 'boolean' })
  holdsSecret!: boolean;

  @Property({ type: 'text' })
  status!: MailStatus;

  get withdrawn(): Opt<boolean> {
    return this.status === MailStatus.CANCELLED;
  }

  @Property({ type: 'integer' })
  priority!: MailPriority;

  @Property({ type: 'integer' })
  attempts!: number;

  /** Why it has not gone. */
  @Property({ type: 'text', nullable: true })
  lastError: string | null = null;

  @Property({ type: 'datetime' })
  nextTryAt!: Date;

  /** Set while one process sends it, so that no other can. */
  @Property({ type: 'datetime', nullable: true })
  claimedUntil: Date | null = null;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  sentAt: Date | null = null;
}
