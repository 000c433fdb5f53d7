import { Entity, ManyToOne, Property } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';
import { Account } from '../accounts/account.entity';

/** One sign-in on one device. Deleting the row ends its cookie and its access tokens at once. */
@Entity({ tableName: 'session' })
export class Session extends Keyed {
  @ManyToOne({ entity: () => Account, index: true })
  account!: Account;

  @Property({ type: 'text', unique: true })
  tokenHash!: string;

  @Property({ type: 'text' })
  address!: string;

  @Property({ type: 'text' })
  userAgent!: string;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime' })
  expiresAt!: Date;

  /** When it last took an access token. */
  @Property({ type: 'datetime', nullable: true })
  lastSeenAt: Date | null = null;

  @Property({ type: 'datetime', nullable: true })
  twoStepProvedAt: Date | null = null;

  /** When the password was last asked for again. */
  @Property({ type: 'datetime', nullable: true })
  passwordProvedAt: Date | null = null;
}
