import { Entity, ManyToOne, PrimaryKey, Property } from '@mikro-orm/core';
import { Session } from '../identity';

/** One device's permission to be pushed to. It belongs to a session, and so ends with it. */
@Entity({ tableName: 'push_subscription' })
export class PushSubscription {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @ManyToOne({ entity: () => Session, deleteRule: 'cascade', index: 'push_subscription_by_session' })
  session!: Session;

  @Property({ type: 'text', unique: true })
  endpoint!: string;

  @Property({ type: 'text' })
  p256dh!: string;

  @Property({ type: 'text' })
  auth!: string;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}
