import { Entity, ManyToOne, PrimaryKey, PrimaryKeyProp, Property } from '@mikro-orm/core';
import { ClientFile } from '../files/file.entity';
import { Mail } from './mail.entity';

/** A part of a mail that has not gone yet: small bytes held here, or a file in the encrypted store. */
@Entity({ tableName: 'mail_attachment' })
export class MailAttachment {
  [PrimaryKeyProp]?: ['mail', 'position'];

  @ManyToOne({ entity: () => Mail, primary: true, deleteRule: 'cascade' })
  mail!: Mail;

  @PrimaryKey({ type: 'integer', autoincrement: false })
  position!: number;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  mediaType!: string;

  /** Set on an image that the HTML shows as `cid:…`. */
  @Property({ type: 'text', nullable: true })
  cid: string | null = null;

  @Property({ type: 'blob', nullable: true })
  bytes: Buffer | null = null;

  @ManyToOne({ entity: () => ClientFile, nullable: true, deleteRule: 'cascade' })
  file!: ClientFile | null;
}
