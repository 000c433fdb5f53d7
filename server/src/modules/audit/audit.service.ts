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
