import { Entity, ManyToOne, PrimaryKeyProp, Property } from '@mikro-orm/core';
import { Account } from '../../identity';
import { ClientFile } from '../files/file.entity';

/** A file that was in one of a member of staff's downloads of what is new. */
@Entity({ tableName: 'file_taken' })
export class FileTaken {
  [PrimaryKeyProp]?: ['account', 'file'];

  @ManyToOne({ entity: () => Account, primary: true, deleteRule: 'cascade' })
  account!: Account;

  @ManyToOne({ entity: () => ClientFile, primary: true, deleteRule: 'cascade' })
  file!: ClientFile;

  @Property({ type: 'datetime' })
  takenAt!: Date;
}
