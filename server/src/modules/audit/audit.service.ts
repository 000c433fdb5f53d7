import type { FilterQuery } from '@mikro-orm/core';
import type { AuditAction } from '#common/audit-actions';
import type { Change } from '#common/edits';
import { cleanLine, type Named } from '#common/text';
import { findPage, type Page, type PageArgs } from '../../graphql/pagination';
import { containing, idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { AuditEvent } from './audit.entity';
import type { AuditFilter } from './audit.types';

/** A viewer is one. `address` is on the network. */
export type Actor = Named & { id: string; address: string };

export interface Subject {
  /** A loaded client or login, or just `{ email }` for someone who has none. Left out, it concerns the firm as a whole. */
  person?: (Named & { id?: string }) | null;
  fileId?: string;
  recordId?: string;
  detail?: string;
  changes?: Change[];
}

function namesOf({ email, firstName = null, lastName = null, companyName = null, kind }: Named): Named {
  // A reference to a row that was never read has the type of an account, and none of its names.
  if (email === undefined) throw new Error('The audit log was given an account that is not loaded.');
  return { email, firstName, lastName, companyName, ...(kind && { kind }) };
}

export class AuditService {
  constructor(private readonly platform: Platform) {}

  /** Commits with the act itself. `actor` is null when the app acted on its own, or from the command line. */
  record(tx: Transaction, action: AuditAction, actor: Actor | null, { person, ...subject }: Subject): void {
    tx.create(AuditEvent, {
      action,
      actorId: actor?.id,
      actorNames: actor && namesOf(actor),
      address: actor?.address,
      clientId: person?.id,
      subjectNames: person && namesOf(person),
      ...subject,
      detail: subject.detail ?? '',
      createdAt: this.platform.clock.now(),
    });
  }

  /** For an act that writes nothing else, such as an export. */
  recordAlone(action: AuditAction, actor: Actor, subject: Subject): Promise<void> {
    return this.platform.db.transaction(async (tx) => this.record(tx, action, actor, subject));
  }

  /**
   * For a purge, and the one change that the log allows. Each row still says what kind of thing was done, when, and by
   * which member of staff, but no longer to whom or to what.
   */
  async blank(
    tx: Transaction,
    { people, actors, records }: Record<'people' | 'actors' | 'records', string[]>,
  ): Promise<void> {
    const { db } = this.platform;
    const erased = (what: string): string => JSON.stringify(namesOf({ email: '', companyName: `Erased ${what}` }));
    await db.query("set local quarter_section.purging = 'on'", [], tx);
    await db.query(
      "update audit_event set detail = '', changes = null, subject_names = $3 where client_id = any($1) or record_id = any($2)",
      [people, records, erased('client')],
      tx,
    );
    const byThem = 'update audit_event set actor_names = $2, address = null where actor_id = any($1)';
    await db.query(byThem, [actors, erased('login')], tx);
    await db.query("set local quarter_section.purging = 'off'", [], tx);
  }

  list(
    visible: FilterQuery<AuditEvent>,
    filter: Omit<AuditFilter, 'clientId'> | null | undefined,
    page: PageArgs,
  ): Promise<Page<AuditEvent>> {
    const where: FilterQuery<AuditEvent>[] = [visible];
    if (filter?.fileId) where.push({ fileId: idOrNone(filter.fileId) });
    if (filter?.search) where.push({ detail: { $ilike: containing(cleanLine(filter.search)) } });
    return findPage(this.platform.db.em(), AuditEvent, { where, sortBy: 'createdAt' }, page);
  }
}
