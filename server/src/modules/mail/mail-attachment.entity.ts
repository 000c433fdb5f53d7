import { Entity, ManyToOne, PrimaryKey, PrimaryKeyProp, Property } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { StoredBlob } from '../../platform/blobs/blob.entity';
import { Mail } from './mail.entity';

/** A part of a mail that has not gone yet. */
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

  @ManyToOne({ entity: () => StoredBlob, deleteRule: 'cascade' })
  blob!: StoredBlob;

  /** The blob was made for this mail, inline, and goes with it. */
  @Property({ type: 'boolean' })
  isCopy!: boolean;
}

/** SQL for a `with`, which deletes the parts of the mails that `ids` selects and names them `parts`. */
export const droppingParts = (ids: string): string => `
  parts as (delete from mail_attachment where mail_id in (${ids}) returning blob_id, is_copy),
  copies as (delete from blob where id in (select blob_id from parts where is_copy))`;

export async function dropParts(em: EntityManager, mailIds: string[]): Promise<void> {
  await em.execute(`with ${droppingParts('?')} select`, [mailIds]);
}
