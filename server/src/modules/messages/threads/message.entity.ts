import { Entity, Index, ManyToOne, Property, Unique } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';
import { type Reader, scope } from '../../clients';
import { Account } from '../../identity';

/** One message in the thread between a client and the firm. Staff share the firm's side, and what it has read. */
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
export class Message extends Keyed {
  @ManyToOne({ entity: () => Account })
  client!: Account;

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

  @Property({ type: 'datetime' })
  createdAt!: Date;

  /** When a mail said that it was waiting. */
  @Property({ type: 'datetime', nullable: true })
  announcedAt: Date | null = null;

  @Property({ type: 'datetime', nullable: true })
  readAt: Date | null = null;
}

export const unreadBy = (reader: Reader): object => ({
  ...scope(reader).sees('client'),
  fromFirm: !reader.isAdmin,
  readAt: null,
});
