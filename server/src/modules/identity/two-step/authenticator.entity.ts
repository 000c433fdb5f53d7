import { Entity, ManyToOne, PrimaryKey, Property } from '@mikro-orm/core';
import { Account } from '../accounts/account.entity';

/** An authenticator app. An account has at most one that is confirmed, and one that is being set up. */
@Entity({ tableName: 'authenticator' })
export class Authenticator {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @ManyToOne({ entity: () => Account, index: true })
  account!: Account;

  @Property({ type: 'text' })
  sealedSecret!: string;

  /** The 30-second step of the last code accepted. Only a later step's code works, so none works twice. */
  @Property({ type: 'integer' })
  lastStep!: number;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  confirmedAt: Date | null = null;
}
