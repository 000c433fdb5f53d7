import { Entity, ManyToOne, type Opt, Property } from '@mikro-orm/core';
import type { ItemRules } from '#common/returns/questions';
import { Keyed } from '../../../platform/keyed.entity';
import { DocumentRequest } from './request.entity';

export enum ItemState {
  NEEDED = 'needed',
  PROVIDED = 'provided',
  NOT_APPLICABLE = 'not-applicable',
  SENT_BACK = 'sent-back',
  ACCEPTED = 'accepted',
}

/** Why an item was accepted with no file. */
export enum AcceptedAs {
  ON_PAPER = 'on-paper',
  NOT_NEEDED = 'not-needed',
  NOT_APPLICABLE = 'not-applicable',
}

/** One line of a request's checklist. Its files name it in `ClientFile.requestItemIds`. */
@Entity({ tableName: 'request_item' })
export class RequestItem extends Keyed {
  @ManyToOne({ entity: () => DocumentRequest, deleteRule: 'cascade', index: 'request_item_by_request' })
  request!: DocumentRequest;

  @Property({ type: 'integer' })
  position!: number;

  @Property({ type: 'text' })
  label!: string;

  @Property({ type: 'text', nullable: true })
  hint: string | null = null;

  /** Copied from the template, so that a later edit to that changes nothing here. Null for a plain upload. */
  @Property({ type: 'json', nullable: true })
  rules: ItemRules | null = null;

  /** A question's, as `readAnswer` gives it. */
  @Property({ type: 'text', nullable: true })
  answer: string | null = null;

  /** The client's answer to the same question a year before. */
  @Property({ type: 'text', nullable: true })
  lastAnswer: string | null = null;

  /** The answers so far do not call for it, so it counts for nothing. `settle` keeps this. */
  @Property({ type: 'boolean', default: false })
  hidden: Opt<boolean> = false;

  @Property({ type: 'text' })
  state!: ItemState;

  @Property({ type: 'text', nullable: true })
  acceptedAs: AcceptedAs | null = null;

  /** Why it does not apply. */
  @Property({ type: 'text', nullable: true })
  clientNote: string | null = null;

  /** Why it was last sent back. */
  @Property({ type: 'text', nullable: true })
  staffNote: string | null = null;

  @Property({ type: 'datetime', nullable: true })
  sentBackAt: Date | null = null;
}
