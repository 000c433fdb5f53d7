import { type FilterQuery, LockMode } from '@mikro-orm/core';
import { DAY_MS } from '#common/limits';
import { uploadIdSchema } from '#common/validation/upload';
import type { Viewer } from '../../graphql/context';
import { addMs } from '../../platform/clock';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { parseInput } from '../../platform/refusal';
import type { AuditService } from '../audit/audit.service';
import { auditFiles } from '../files/audit-files';
import type { ContentService } from '../files/content.service';
import { ClientFile, sentBy } from '../files/file.entity';

const ABANDONED_AFTER_MS = 7 * DAY_MS;

/** Ends uploads that will never finish, and frees their room. It cannot touch a file that has arrived. */
export class DiscardService {
  constructor(
    private readonly platform: Platform,
    private readonly contents: ContentService,
    private readonly audit: AuditService,
  ) {}

  /** Drops an upload that was refused, unless another request has advanced it since `file` was read. */
  refuse({ id, receivedBytes }: ClientFile): Promise<void> {
    return this.discard({ id, receivedBytes });
  }

  cancel(viewer: Viewer, input: unknown): Promise<void> {
    const where = { $and: [sentBy(viewer.id), parseInput(uploadIdSchema, input)] };
    return this.discard(where, (tx, file) => auditFiles(this.audit, tx, 'UPLOAD_CANCELLED', viewer, [file]));
  }

  async removeAbandoned(): Promise<void> {
    const { db, clock } = this.platform;
    const idle = { touchedAt: { $lte: addMs(clock.now(), -ABANDONED_AFTER_MS) } };
    for (const { id } of await db.em().find(ClientFile, { state: 'receiving', ...idle }, { fields: ['id'] })) {
      await this.discard({ id, ...idle }, (tx, file) => auditFiles(this.audit, tx, 'UPLOAD_ABANDONED', null, [file]));
    }
  }

  private async discard(
    where: FilterQuery<ClientFile>,
    record?: (tx: Transaction, file: ClientFile) => Promise<void>,
  ): Promise<void> {
    const gone = await this.platform.db.transaction(async (tx) => {
      const unfinished = { $and: [where, { state: 'receiving' as const }] };
      const file = await tx.findOne(ClientFile, unfinished, { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!file) return null;
      await this.contents.release(tx, file);
      if (!file.asAttachment) await record?.(tx, file);
      tx.remove(file);
      return file;
    });
    if (gone) await this.contents.erase(gone);
  }
}
