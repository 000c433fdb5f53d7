import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { Turn } from './assistant/types';

/** A chat that is still going. When it ends it becomes an enquiry, and this row goes. */
@Entity({ tableName: 'chat_conversation' })
export class Conversation {
  /** Only the visitor's browser holds the thread id itself. */
  @PrimaryKey({ type: 'text' })
  threadHash!: string;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  email!: string;

  /** All that was said after the greeting. */
  @Property({ type: 'json' })
  turns!: Turn[];

  @Property({ type: 'datetime' })
  expiresAt!: Date;
}
