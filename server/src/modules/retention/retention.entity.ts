import { Entity, Index, ManyToOne, Property, Unique } from '@mikro-orm/core';
import { Keyed } from '../../platform/keyed.entity';
import { Client } from '../clients';

/** Where a client departs from the rule of six years. Most have no row. */
@Entity({ tableName: 'client_retention' })
@Unique({ properties: ['client'] })
export class ClientRetention extends Keyed {
  @ManyToOne({ entity: () => Client })
  client!: Client;

  @Property({ type: 'date', nullable: true })
  keepUntil: string | null = null;

  /** While it is set, nothing of theirs is purged. */
  @Property({ type: 'text', nullable: true })
  holdReason: string | null = null;

  @Property({ type: 'datetime', nullable: true })
  heldAt: Date | null = null;

  /** As they were named then. */
  @Property({ type: 'text', nullable: true })
  heldBy: string | null = null;
}

/** All that is left of a client who was purged: that it was done, to whom, by whom and when. */
@Entity({ tableName: 'destruction' })
@Index({ name: 'destruction_newest', properties: ['erasedAt', 'id'] })
export class Destruction extends Keyed {
  @Property({ type: 'uuid' })
  clientId!: string;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text', nullable: true })
  code!: string | null;

  @Property({ type: 'datetime' })
  closedAt!: Date;

  @Property({ type: 'date' })
  keepUntil!: string;

  /** Such as "3 documents". */
  @Property({ type: 'json' })
  contents!: string[];

  /** They explain the gaps in the firm's sequence. */
  @Property({ type: 'array' })
  invoiceNumbers!: string[];

  @Property({ type: 'text' })
  erasedBy!: string;

  @Property({ type: 'datetime' })
  erasedAt!: Date;
}
