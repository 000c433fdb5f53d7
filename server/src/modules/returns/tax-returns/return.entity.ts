import { Entity, Index, ManyToOne, type Opt, Property, Unique } from '@mikro-orm/core';
import type { Frequency } from '#common/deadlines';
import type { ReturnKind } from '#common/returns/kinds';
import type { Stage } from '#common/returns/stages';
import { Keyed } from '../../../platform/keyed.entity';
import { Client } from '../../clients';
import { Account } from '../../identity';

/** Open returns, as the partial indexes have it. A query must say it in these words to use them. */
export const IS_OPEN = "stage not in ('FILED', 'ASSESSED', 'NOT_FILING')";

const partial = (name: string, columns: string, where: string): { name: string; expression: string } => ({
  name,
  expression: `create index ${name} on tax_return ${columns} where ${where}`,
});

/** One client's return of one kind for one period. It is never deleted: one that is not wanted goes to NOT_FILING. */
@Entity({ tableName: 'tax_return' })
@Unique({ name: 'tax_return_once', properties: ['client', 'kind', 'periodEnd'] })
@Index({ name: 'tax_return_by_year', properties: ['taxYear', 'fileBy', 'sortName', 'id'] })
@Index(partial('tax_return_open', '(file_by, sort_name, id)', IS_OPEN))
@Index(partial('tax_return_open_by_name', '(sort_name, file_by, id)', IS_OPEN))
@Index(partial('tax_return_counted', '(stage, file_by, pay_by, assignee_id, idle_since)', IS_OPEN))
@Index(partial('tax_return_checklist_held', '(checklist_on)', 'checklist_on is not null'))
export class TaxReturn extends Keyed {
  @ManyToOne({ entity: () => Client })
  client!: Client;

  /** The client's name, copied so that the table sorts by an index. */
  @Property({ type: 'text' })
  sortName!: string;

  @Property({ type: 'text' })
  kind!: ReturnKind;

  @Property({ type: 'text' })
  frequency!: Frequency;

  @Property({ type: 'date' })
  periodStart!: string;

  @Property({ type: 'date' })
  periodEnd!: string;

  /** The year in which the period ends. */
  @Property({ type: 'integer' })
  taxYear!: number;

  /** The client's year end when the period was last settled, by which a change to it is noticed. */
  @Property({ type: 'text', nullable: true })
  clientYearEnd: string | null = null;

  /** Only `moveTo` changes it. */
  @Property({ type: 'text' })
  stage!: Stage;

  @Property({ type: 'date' })
  stageSince!: string;

  /** The day from which it counts as stuck: its last move or, while it waits, its open checklist's due date. */
  @Property({ type: 'date', nullable: true })
  idleSince: string | null = null;

  @ManyToOne({ entity: () => Account, nullable: true, deleteRule: 'set null' })
  assignee: Account | null = null;

  @Property({ type: 'date' })
  fileBy!: string;

  @Property({ type: 'date', nullable: true })
  payBy: string | null = null;

  /** Staff chose the date, so the client's record no longer moves it. */
  @Property({ type: 'boolean', default: false })
  fileByOverridden: Opt<boolean> = false;

  @Property({ type: 'boolean', default: false })
  payByOverridden: Opt<boolean> = false;

  @Property({ type: 'date', nullable: true })
  filedOn: string | null = null;

  @Property({ type: 'text', nullable: true })
  confirmation: string | null = null;

  /** Only staff see it. */
  @Property({ type: 'text', nullable: true })
  note: string | null = null;

  /** A rollover has left its checklist to be sent on this day. */
  @Property({ type: 'date', nullable: true })
  checklistOn: string | null = null;

  /** The due date that staff chose for that checklist. */
  @Property({ type: 'date', nullable: true })
  checklistDueOn: string | null = null;
}

/** One line of a return's history. */
@Entity({ tableName: 'return_event' })
export class ReturnEvent extends Keyed {
  @ManyToOne({ entity: () => TaxReturn, deleteRule: 'cascade', index: 'return_event_by_return' })
  taxReturn!: TaxReturn;

  @Property({ type: 'datetime' })
  at!: Date;

  /** Orders what happened at one instant. */
  @Property({ type: 'integer' })
  turn!: number;

  /** The member of staff, as they were named then. Null when it happened by itself. */
  @Property({ type: 'text', nullable: true })
  actorName: string | null = null;

  /** Where it moved to, if it did. */
  @Property({ type: 'text', nullable: true })
  stage: Stage | null = null;

  @Property({ type: 'text', nullable: true })
  detail: string | null = null;
}
