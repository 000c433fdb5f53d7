import { BigIntType, Entity, ManyToOne, PrimaryKey, Property } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';
import { Account } from '../accounts/account.entity';

@Entity({ tableName: 'passkey' })
export class Passkey extends Keyed {
  @ManyToOne({ entity: () => Account, index: true })
  account!: Account;

  @Property({ type: 'text', unique: true })
  credentialId!: string;

  /** COSE, in base64url. */
  @Property({ type: 'text' })
  publicKey!: string;

  /** A device that counts its signatures gives a copy of itself away by repeating a count. */
  @Property({ type: new BigIntType('number') })
  counter!: number;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  lastUsedAt: Date | null = null;
}

/** What a device is asked to sign. Answering deletes the row, so no answer can be replayed. */
@Entity({ tableName: 'passkey_challenge' })
export class PasskeyChallenge {
  @PrimaryKey({ type: 'text' })
  challengeHash!: string;

  /** The session that may add a passkey with it. Null for a sign-in. */
  @Property({ type: 'uuid', nullable: true })
  sessionId!: string | null;

  @Property({ type: 'datetime' })
  expiresAt!: Date;
}
