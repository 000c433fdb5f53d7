import { Entity, Index, ManyToOne, type Opt, Property, Unique } from '@mikro-orm/core';
import { Client, type Reader, scope } from '../../clients';
import { Account } from '../../identity';
import { Readable, unreadFor } from '../read-marks';

/** One message in the thread between a client and the firm. */
@Entity({ tableName: 'message' })
@Unique({ name: 'message_once', properties: ['author', 'draftId'] })
@Index({ name: 'message_by_client', properties: ['client', 'createdAt', 'id'] })
@Index({
  name: 'message_latest',
  expression: 'create index message_latest on message (created_at, id) where is_latest',
})
@Index({
  name: 'message_unread',
  expression: 'create index message_unread on message (client_id) where read_at is null',
})
@Index({ name: 'message_unread_by', expression: 'create index message_unread_by on message using gin (unread_by)' })
@Index({
  name: 'message_needs_reply',
  expression: 'create index message_needs_reply on message (created_at, id) where needs_reply',
})
export class Message extends Readable {
  @ManyToOne({ entity: () => Client })
  client!: Client;

  @ManyToOne({ entity: () => Account })
  author!: Account;

  /** Made on the author's device, and the same each time that it sends this message. */
  @Property({ type: 'text' })
  draftId!: string;

  @Property({ type: 'boolean' })
  fromFirm!: boolean;

  @Property({ type: 'text' })
  body!: string;

  /** The latest message of each thread stands for it in the list of threads. */
  @Property({ type: 'boolean' })
  isLatest!: boolean;

  /** It is the latest, it is the client's, and staff have not said that it needs none. */
  @Property({ type: 'boolean', default: false })
  needsReply: Opt<boolean> = false;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  /** When a mail said that it was waiting. */
  @Property({ type: 'datetime', nullable: true })
  announcedAt: Date | null = null;
}

export const unreadBy = (reader: Reader): object => ({
  ...scope(reader).sees('client'),
  fromFirm: !reader.isAdmin,
  ...unreadFor(reader.id),
});
