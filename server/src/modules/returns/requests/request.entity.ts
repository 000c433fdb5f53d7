import { Entity, Index, ManyToOne, PrimaryKey, Property, Unique } from '@mikro-orm/core';
import { Client } from '../../clients';
import { TaxReturn } from '../tax-returns/return.entity';

/** Every state but CLOSED follows from the items, and `settle` keeps it in step with them. */
export enum RequestState {
  OPEN = 'open',
  TO_REVIEW = 'to-review',
  COMPLETE = 'complete',
  CLOSED = 'closed',
}

export type RequestNotice = 'new' | 'changed' | 'sent-back' | 'follow-up';

/** A checklist that the firm has asked one client to answer by a date. */
@Entity({ tableName: 'document_request' })
@Unique({ name: 'document_request_once', properties: ['client', 'title', 'dueOn'] })
@Index({ name: 'document_request_by_state', properties: ['state', 'dueOn'] })
@Index({
  name: 'document_request_unannounced',
  expression: 'create index document_request_unannounced on document_request (id) where notice_due is not null',
})
export class DocumentRequest {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @ManyToOne({ entity: () => Client })
  client!: Client;

  /** The return that it gathers for, if it has one. */
  @ManyToOne({ entity: () => TaxReturn, nullable: true, deleteRule: 'set null', index: 'document_request_by_return' })
  taxReturn: TaxReturn | null = null;

  @Property({ type: 'text' })
  title!: string;

  @Property({ type: 'text', nullable: true })
  note: string | null = null;

  @Property({ type: 'date' })
  dueOn!: string;

  @Property({ type: 'text' })
  searchText!: string;

  @Property({ type: 'text' })
  state!: RequestState;

  /** The day of the next follow-up, should the request still be open then. */
  @Property({ type: 'date' })
  followUpOn!: string;

  @Property({ type: 'date', nullable: true })
  followedUpOn: string | null = null;

  /** What the client has yet to be told. The transaction that queues the mail clears it. */
  @Property({ type: 'text', nullable: true })
  noticeDue: RequestNotice | null = null;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  /** When the client said that they had finished. Asking them for more takes it back. */
  @Property({ type: 'datetime', nullable: true })
  finishedAt: Date | null = null;
}
