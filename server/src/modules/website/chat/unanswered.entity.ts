import { Entity, Index, ManyToOne, PrimaryKey, Property } from '@mikro-orm/core';
import { Enquiry } from '../enquiries/enquiry.entity';

/** A message, in one chat, for which the assistant had no answer. */
@Entity({ tableName: 'chat_unanswered' })
@Index({ name: 'chat_unanswered_enquiry', properties: ['enquiry'] })
export class Unanswered {
  @PrimaryKey({ type: 'text' })
  threadHash!: string;

  /** The same for the same words in any chat. */
  @PrimaryKey({ type: 'text' })
  wordingHash!: string;

  @Property({ type: 'text' })
  wording!: string;

  @Property({ type: 'datetime' })
  askedAt!: Date;

  /** Set when the chat ends, so that deleting its transcript deletes this too. */
  @ManyToOne(() => Enquiry, { nullable: true, deleteRule: 'cascade', updateRule: 'no action' })
  enquiry: Enquiry | null = null;
}
