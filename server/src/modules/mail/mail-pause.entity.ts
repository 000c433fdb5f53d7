import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** Why no mail is going, for every process. The table is empty while all is well. */
@Entity({ tableName: 'mail_pause' })
export class MailPause {
  /** `server` lasts until a mail is accepted, and `restore` until the first start after one. */
  @PrimaryKey({ type: 'text' })
  cause!: 'server' | 'restore';

  @Property({ type: 'text' })
  reason!: string;

  /** Tries in a row that have met it. */
  @Property({ type: 'integer' })
  failures!: number;

  /** When one mail may try again. */
  @Property({ type: 'datetime', nullable: true })
  until: Date | null = null;
}
