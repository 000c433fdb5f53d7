import { Entity, Index, PrimaryKey, Property, Unique } from '@mikro-orm/core';
import type { NewsletterSource } from '#common/forms';

/** A consent that was withdrawn and later given again. It is still the proof for the mail that was sent under it. */
export interface EarlierConsent {
  version: 1;
  source: NewsletterSource;
  text: string;
  address: string;
  /** ISO instants. */
  from: string;
  until: string;
}

/** One email address. Unsubscribing keeps the row, as the record that the firm must not write to it. */
@Entity({ tableName: 'subscriber' })
@Index({ name: 'subscriber_newest', properties: ['subscribedAt', 'id'] })
@Unique({ name: 'subscriber_email', properties: ['email'] })
@Unique({ name: 'subscriber_token', properties: ['unsubscribeToken'] })
export class Subscriber {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @Property({ type: 'text' })
  email!: string;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  searchText!: string;

  /** Not hashed, because every issue needs the link. It never changes, and it can do nothing but unsubscribe. */
  @Property({ type: 'text' })
  unsubscribeToken!: string;

  @Property({ type: 'text' })
  source!: NewsletterSource;

  @Property({ type: 'text' })
  consentText!: string;

  @Property({ type: 'text' })
  consentAddress!: string;

  @Property({ type: 'datetime' })
  subscribedAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  unsubscribedAt: Date | null = null;

  @Property({ type: 'json', nullable: true })
  earlierConsents: EarlierConsent[] | null = null;
}
