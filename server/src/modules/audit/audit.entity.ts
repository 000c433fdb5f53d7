import { Entity, Index, Property } from '@mikro-orm/core';
import type { AuditAction } from '#common/audit-actions';
import type { Change } from '#common/edits';
import type { Named } from '#common/text';
import { Keyed } from '../../platform/keyed.entity';

/**
 * Who did what to whom, under the names that they had then. Its ids are plain, so a row outlives what it names.
 * A trigger refuses to delete a row, or to change one outside a purge.
 */
@Entity({ tableName: 'audit_event' })
@Index({ name: 'audit_event_newest', properties: ['createdAt', 'id'] })
@Index({ name: 'audit_event_by_client', properties: ['clientId', 'createdAt', 'id'] })
export class AuditEvent extends Keyed {
  @Property({ type: 'text' })
  action!: AuditAction;

  /** Null when the app itself acted. */
  @Property({ type: 'uuid', nullable: true })
  actorId: string | null = null;

  @Property({ type: 'json', nullable: true })
  actorNames: Named | null = null;

  /** The account that it concerns, which may be a colleague's. */
  @Property({ type: 'uuid', nullable: true })
  clientId: string | null = null;

  /** That account's names, or an address that has no account. Null when it concerns the firm as a whole. */
  @Property({ type: 'json', nullable: true })
  subjectNames: Named | null = null;

  @Property({ type: 'uuid', nullable: true, index: 'audit_event_by_file' })
  fileId: string | null = null;

  /** What else was acted on, such as an invoice, a mail, a request or a template. */
  @Property({ type: 'text', nullable: true, index: 'audit_event_by_record' })
  recordId: string | null = null;

  /** What it was called at the time, or which of an account's details changed. */
  @Property({ type: 'text' })
  detail!: string;

  @Property({ type: 'json', nullable: true })
  changes: Change[] | null = null;

  @Property({ type: 'text', nullable: true })
  address: string | null = null;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}
