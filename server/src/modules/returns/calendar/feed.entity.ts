import { Entity, OneToOne, Property } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';
import { Account } from '../../identity';

/** One member of staff's calendar address. Its token is shown once, and only a hash is kept. */
@Entity({ tableName: 'calendar_feed' })
export class CalendarFeed extends Keyed {
  @OneToOne({ entity: () => Account, owner: true, unique: 'calendar_feed_once', deleteRule: 'cascade' })
  account!: Account;

  @Property({ type: 'text', unique: 'calendar_feed_token' })
  tokenHash!: string;

  /** Only the returns that are assigned to them, and not all that they see. */
  @Property({ type: 'boolean' })
  onlyMine!: boolean;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}
