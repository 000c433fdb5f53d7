import { wrap } from '@mikro-orm/core';
import type { AuditAction } from '#common/audit-actions';
import type { Transaction } from '../../../platform/database';
import type { Actor, AuditService } from '../../audit';
import type { ClientFile } from './file.entity';

/** One row for each file, under its name and its owner's. */
export async function auditFiles(
  audit: AuditService,
  tx: Transaction,
  action: AuditAction,
  actor: Actor | null,
  files: ClientFile[],
): Promise<void> {
  const unnamed = files.filter(({ owner }) => !wrap(owner).isInitialized());
  if (unnamed.length > 0) await tx.populate(unnamed, ['owner']);
  for (const { id, name, owner } of files) audit.record(tx, action, actor, { person: owner, fileId: id, detail: name });
}
