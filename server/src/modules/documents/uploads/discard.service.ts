import { type FilterQuery, LockMode } from '@mikro-orm/core';
import { DAY_MS } from '#common/limits';
import { uploadIdSchema } from '#common/validation/upload';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { auditFiles } from '../files/audit-files';
import { ClientFile } from '../files/file.entity';

const ABANDONED_AFTER_MS = { receiving: 7 * DAY_MS, attachment: DAY_MS };

/** Ends uploads that will never finish or that no invoice took, and frees their room. It never touches a document. */
export class DiscardService {
  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  /** Drops an upload that was refused, unless another request has advanced it since `file` was read. */
  refuse({ id, receivedBytes }: ClientFile): Promise<void> {
    return this.discard({ id, receivedBytes, state: 'receiving' });
  }

  cancel(viewer: Viewer, input: unknown): Promise<void> {
    const where = { ...parseInput(uploadIdSchema, input), uploader: viewer.id, state: 'receiving' as const };
    return this.discard(where, (tx, file) => auditFiles(this.audit, tx, 'UPLOAD_CANCELLED', viewer, [file]));
  }

  async removeAbandoned(): Promise<void> {
    const { db, clock } = this.platform;
    for (const state of ['receiving', 'attachment'] as const) {
      const idle = { state, touchedAt: { $lte: addMs(clock.now(), -ABANDONED_AFTER_MS[state]) } };
      for (const { id } of await db.em().find(ClientFile, idle, { fields: ['id'] })) {
        await this.discard({ id, ...idle }, (tx, file) => auditFiles(this.audit, tx, 'UPLOAD_ABANDONED', null, [file]));
      }
    }
  }

  private async discard(
    where: FilterQuery<ClientFile> & { state: keyof typeof ABANDONED_AFTER_MS },
    record?: (tx: Transaction, file: ClientFile) => Promise<void>,
  ): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const file = await tx.findOne(ClientFile, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!file) return;
      await this.platform.blobs.erase(tx, file.id);
      if (!file.asAttachment) await record?.(tx, file);
      tx.remove(file);
    });
  }
}
