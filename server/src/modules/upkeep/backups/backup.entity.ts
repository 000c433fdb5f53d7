import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { KeptBackup } from '../../../platform/backups';
import { Keyed } from '../../../platform/keyed.entity';

export enum RunKind {
  BACKUP = 'backup',
  CHECK = 'check',
}

export enum RunState {
  WAITING = 'waiting',
  RUNNING = 'running',
  GOOD = 'good',
  /** A backup was made, but storage had already lost part of what it should hold. */
  INCOMPLETE = 'incomplete',
  FAILED = 'failed',
}

export const UNFINISHED = [RunState.WAITING, RunState.RUNNING];
export const MADE = [RunState.GOOD, RunState.INCOMPLETE];

/** The one row, which a restore brings with it, so that the restored installation carries on the same series. */
@Entity({ tableName: 'backup_series' })
export class BackupSeriesRow {
  @PrimaryKey({ type: 'uuid' })
  installation!: string;

  /** Where the last backup went, and what was there after it. */
  @Property({ type: 'text', nullable: true })
  place!: string | null;

  @Property({ type: 'json' })
  kept!: KeptBackup[];
}

/** One backup, or one check of a backup, and how it went. */
@Entity({ tableName: 'backup_run' })
export class BackupRun extends Keyed {
  @Property({ type: 'text' })
  kind!: RunKind;

  @Property({ type: 'text' })
  state!: RunState;

  @Property({ type: 'boolean' })
  byHand!: boolean;

  /** Times that it was begun and not stopped politely. */
  @Property({ type: 'integer' })
  attempts!: number;

  @Property({ type: 'text', nullable: true })
  place: string | null = null;

  /** The backup that it made or checked. */
  @Property({ type: 'text', nullable: true })
  backupName: string | null = null;

  @Property({ type: 'integer', nullable: true })
  files: number | null = null;

  @Property({ type: 'double', nullable: true })
  addedBytes: number | null = null;

  /** What went wrong, in words for an owner. */
  @Property({ type: 'text', nullable: true })
  detail: string | null = null;

  @Property({ type: 'boolean' })
  ownersTold!: boolean;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  finishedAt: Date | null = null;
}
