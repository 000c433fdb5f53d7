import { Entity, Index, PrimaryKey, Property, Unique } from '@mikro-orm/core';

export enum EnquiryKind {
  CONTACT = 'contact',
  CHAT = 'chat',
  CALCULATOR = 'calculator',
}

/** Something a visitor sent to the firm. It is stored before it is mailed, so a mail that fails loses no lead. */
@Entity({ tableName: 'enquiry' })
@Index({ name: 'enquiry_newest', properties: ['createdAt', 'id'] })
@Unique({ name: 'enquiry_once', properties: ['kind', 'repeatKey'] })
export class Enquiry {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @Property({ type: 'text' })
  kind!: EnquiryKind;

  /** The same each time that the same thing is sent. */
  @Property({ type: 'text' })
  repeatKey!: string;

  @Property({ type: 'text', nullable: true })
  firstName: string | null = null;

  @Property({ type: 'text', nullable: true })
  lastName: string | null = null;

  @Property({ type: 'text' })
  email!: string;

  @Property({ type: 'text', nullable: true })
  phone: string | null = null;

  @Property({ type: 'text', nullable: true })
  company: string | null = null;

  @Property({ type: 'text', nullable: true })
  service: string | null = null;

  @Property({ type: 'text', nullable: true })
  message: string | null = null;

  @Property({ type: 'text' })
  searchText!: string;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  handledAt: Date | null = null;

  /** What the visitor wrote. A transcript starts with its heading and our greeting, which say nothing. */
  get preview(): string | null {
    if (this.kind !== EnquiryKind.CHAT) return this.message;
    return this.message?.match(/(?<=^User: ).*/gm)?.join(' / ') ?? null;
  }
}
