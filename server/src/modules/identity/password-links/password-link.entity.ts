import { Entity, ManyToOne, Property, Unique } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';
import { Account } from '../accounts/account.entity';

export type LinkPurpose = 'invitation' | 'reset';

/** The right to set an account's password once, proved by a mailed link or by the code beside it. */
@Entity({ tableName: 'password_link' })
@Unique({ properties: ['account', 'purpose'] })
export class PasswordLink extends Keyed {
  @ManyToOne({ entity: () => Account })
  account!: Account;

  @Property({ type: 'text' })
  purpose!: LinkPurpose;

  @Property({ type: 'text', unique: true })
  tokenHash!: string;

  @Property({ type: 'text' })
  codeHash!: string;

  /** Wrong codes so far. Using them up disables the code but not the link, so a stranger cannot spoil an invitation. */
  @Property({ type: 'integer' })
  guesses!: number;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime' })
  expiresAt!: Date;
}
