import { Entity, ManyToOne, PrimaryKey } from '@mikro-orm/core';
import { Account } from '../accounts/account.entity';

/** Using a code deletes its row. */
@Entity({ tableName: 'recovery_code' })
export class RecoveryCode {
  @PrimaryKey({ type: 'text' })
  codeHash!: string;

  @ManyToOne({ entity: () => Account, index: true })
  account!: Account;
}
