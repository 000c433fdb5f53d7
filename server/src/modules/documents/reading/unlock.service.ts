import { buffer } from 'node:stream/consumers';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import { KeyedMutex } from '../../../platform/keyed-mutex';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { lockClient } from '../../clients';
import { auditFiles } from '../files/audit-files';
import { makeFile } from '../files/file-maker';
import type { ClientFile } from '../files/file.entity';
import { type FileService, lockFiles } from '../files/file.service';
import { askReader } from './run-reader';

const MAX_PASSWORD = 200;

const WRONG = { code: 'WRONG_PASSWORD', field: 'password', message: 'That password does not open this file.' };

/** Makes an open copy of a PDF that has a password. The password is used once, and kept nowhere. */
export class UnlockService {
  private readonly turns = new KeyedMutex();

  constructor(
    private readonly platform: Platform,
    private readonly use: { audit: AuditService; files: FileService },
  ) {}

  /** Returns the copy. Safe to repeat. */
  async unlock(viewer: Viewer, id: string, password: string): Promise<ClientFile> {
    const { db, blobs, rateLimits } = this.platform;
    const seen = await this.use.files.find(viewer, id);
    if (!seen) throw notFound('File');
    const made = seen.openCopyId && (await this.use.files.find(viewer, seen.openCopyId));
    if (made) return made;
    if (seen.problem !== 'PASSWORD' || seen.scanVerdict === 'infected') {
      throw new Refusal({ code: 'FILE_NOT_LOCKED', message: `"${seen.name}" is not waiting for a password.` });
    }
    await rateLimits.consume('unlock', viewer.id, { reason: 'Too many tries at a password.' });
    if (password.length > MAX_PASSWORD) throw new Refusal(WRONG);
    const open = await this.turns.run('', async () =>
      askReader({ do: 'unlock', bytes: await buffer(blobs.read(seen.id)), password }),
    );
    if (!open) throw new Refusal(WRONG);

    return makeFile(this.platform, Buffer.from(open), (add) =>
      db.transaction(async (tx) => {
        await lockClient(tx, seen.owner.id);
        const [locked] = await lockFiles(tx, viewer, [id]);
        if (!locked) throw notFound('File');
        const { owner, fromFirm, staffOnly, name, category, taxYear, notes, requestItemIds, filedBy } = locked;
        const alike = { owner, fromFirm, staffOnly, name, category, taxYear, notes, requestItemIds, filedBy };
        const reviewedAt = fromFirm ? locked.reviewedAt : null;
        const meanwhile = locked.openCopyId && (await lockFiles(tx, viewer, [locked.openCopyId]))[0];
        return meanwhile || this.replace(tx, viewer, locked, add(tx, { ...alike, uploader: viewer.id, reviewedAt }));
      }),
    );
  }

  /** The copy takes the original's place on checklists and among the new files. */
  private async replace(tx: Transaction, viewer: Viewer, locked: ClientFile, copy: ClientFile): Promise<ClientFile> {
    tx.assign(locked, { openCopyId: copy.id, requestItemIds: [], reviewedAt: locked.reviewedAt ?? copy.receivedAt });
    await auditFiles(this.use.audit, tx, 'FILE_UNLOCKED', viewer, [copy]);
    await tx.flush();
    await this.use.files.received.emit(tx, copy);
    return copy;
  }
}
