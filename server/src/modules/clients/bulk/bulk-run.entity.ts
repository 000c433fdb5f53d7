import { Entity, Index, ManyToOne, type Opt, PrimaryKey, Property } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';
import { Account } from '../../identity';
import type { BulkAction } from './bulk.types';
import type { BulkFailure } from './failure';
import type { Step } from './steps';

/** Work on many clients, which goes on after the page that asked for it has closed. */
@Entity({ tableName: 'bulk_run' })
@Index({
  name: 'bulk_run_one_import',
  expression:
    "create unique index bulk_run_one_import on bulk_run (action) where action = 'IMPORT' and ended_at is null",
})
export class BulkRun extends Keyed {
  @ManyToOne({ entity: () => Account, deleteRule: 'cascade' })
  actor!: Account;

  /** The network address that it was asked from, for the audit log. */
  @Property({ type: 'text' })
  address!: string;

  @Property({ type: 'text' })
  action!: BulkAction | 'IMPORT';

  @Property({ type: 'integer' })
  total!: number;

  @Property({ type: 'integer' })
  done: Opt<number> = 0;

  /** How many steps of each kind changed something. */
  @Property({ type: 'json' })
  tally: Opt<Partial<Record<Step['does'] | 'failed', number>>> = {};

  /** The first few hundred. */
  @Property({ type: 'json' })
  failures: Opt<BulkFailure[]> = [];

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  endedAt: Date | null = null;
}

/** What is still to do. A step's row goes in the transaction that does it. */
@Entity({ tableName: 'bulk_step' })
export class BulkStep {
  @ManyToOne({ entity: () => BulkRun, primary: true, deleteRule: 'cascade' })
  run!: BulkRun;

  @PrimaryKey({ type: 'integer', autoincrement: false })
  position!: number;

  @Property({ type: 'json' })
  step!: Step;
}
