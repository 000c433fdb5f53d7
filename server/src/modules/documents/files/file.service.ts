import { type FilterQuery, LockMode } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { firm } from '#common/firm/current';
import { deletionSchema } from '#common/validation/upload';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { idOrNone, type Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { type Reader, scope } from '../../clients';
import type { WordIndex } from '../reading/word-index';
import { auditFiles } from './audit-files';
import { matching } from './file-search';
import { ClientFile } from './file.entity';
import type { FileFilter } from './file.types';

const MAX_REVIEWED_AT_ONCE = 1000;

/** The files that have arrived and that the viewer sees. Every list, count, download and archive starts from it. */
export function visibleTo(viewer: Reader): FilterQuery<ClientFile> {
  return { state: 'received', ...(!viewer.isAdmin && { staffOnly: false }), ...scope(viewer).sees('owner') };
}

/** The files that stand as answers to an item: not sent back, and not held for a virus. */
export const answering = (itemId: string): FilterQuery<ClientFile> => ({
  requestItemIds: { $contains: [idOrNone(itemId)] },
  state: 'received',
  sentBackAt: null,
  scanFinding: null,
});

/** A file has begun or ceased to answer some checklist items. */
export interface Relinking {
  file: ClientFile;
  left: string[];
  joined: string[];
}

export interface Erasure {
  file: ClientFile;
  byStaff: boolean;
}

const LOCK = { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } } as const;

/** Those of these files that the viewer sees, under their row locks. */
export const lockFiles = (tx: Transaction, viewer: Reader, ids: string[]): Promise<ClientFile[]> =>
  tx.find(ClientFile, { $and: [visibleTo(viewer), { id: ids.map(idOrNone) }] }, { ...LOCK, refresh: true });

export class FileService {
  /** A document has arrived whole. Handlers run under its owner's lock, and never refuse it. */
  readonly received = new DomainEvent<ClientFile>();
  /** It is about to be erased, by its sender or by staff. A handler may refuse. */
  readonly erasing = new DomainEvent<Erasure>();
  /** The file is already stored as it now stands. A handler refuses an item that is not its owner's. */
  readonly relinked = new DomainEvent<Relinking>();

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
    private readonly index: WordIndex,
  ) {}

  async list(viewer: Viewer, filter: FileFilter, page: PageArgs): Promise<Page<ClientFile>> {
    const em = this.platform.db.em();
    const where = [visibleTo(viewer), ...(await matching(em, this.index, viewer, filter))];
    return findPage(em, ClientFile, { where, sortBy: 'receivedAt', reads: this.platform.db.readsFor(viewer) }, page);
  }

  find(viewer: Viewer, id: string): Promise<ClientFile | null> {
    const where = { $and: [visibleTo(viewer), { id: idOrNone(id) }] };
    return this.platform.db.em().findOne(ClientFile, where, { populate: ['owner'] });
  }

  async usedBy(viewer: Viewer, clientId?: string | null): Promise<number> {
    const em = this.platform.db.em();
    const id = idOrNone(clientId ?? viewer.ownClientId ?? '');
    return (await scope(viewer).covers(em, [id])) ? this.usedBytes(id, em) : 0;
  }

  /** An upload holds its whole size from its first chunk, so it cannot be refused for room halfway. */
  async usedBytes(ownerId: string, em: EntityManager = this.platform.db.em()): Promise<number> {
    const sql = `select coalesce(sum(size), 0) as used from client_file
      where owner_id = ? and not from_firm and not staff_only and not as_attachment and state <> 'withdrawn'`;
    return Number((await em.execute<{ used: string }>(sql, [ownerId], 'get')).used);
  }

  async review(
    viewer: Viewer,
    ids: string[],
    reviewed: boolean,
  ): Promise<{ files: ClientFile[]; changedCount: number }> {
    if (ids.length > MAX_REVIEWED_AT_ONCE) {
      const message = `At most ${MAX_REVIEWED_AT_ONCE} files can be marked at once.`;
      throw new Refusal({ code: 'INVALID_INPUT', field: 'ids', message });
    }
    return this.platform.db.transaction(async (tx) => {
      const files = await lockFiles(tx, viewer, ids);
      const changedCount = await this.mark(tx, viewer, files, reviewed);
      return { files: await tx.populate(files, ['owner']), changedCount };
    });
  }

  /** For files that the caller has locked. Reviewing one also stands by what the reader made of it. */
  async mark(tx: Transaction, viewer: Viewer, files: ClientFile[], reviewed: boolean): Promise<number> {
    const changed = files.filter((file) => !file.fromFirm && Boolean(file.reviewedAt) !== reviewed);
    for (const file of changed)
      tx.assign(file, { reviewedAt: reviewed ? this.platform.clock.now() : null, sentBackAt: null });
    if (reviewed) for (const file of files) tx.assign(file, { filedBy: file.filedBy && 'staff', doubt: null });
    await auditFiles(this.audit, tx, reviewed ? 'FILE_REVIEWED' : 'FILE_UNREVIEWED', viewer, changed);
    return changed.length;
  }

  /** For files that the caller has locked. They are no longer new, and their sender can still withdraw them. */
  async markSentBack(tx: Transaction, viewer: Viewer, files: ClientFile[]): Promise<void> {
    const now = this.platform.clock.now();
    const changed = files.filter((file) => !file.sentBackAt);
    for (const file of changed) tx.assign(file, { sentBackAt: now, reviewedAt: file.reviewedAt ?? now });
    await auditFiles(this.audit, tx, 'FILE_SENT_BACK', viewer, changed);
  }

  /** Sets the items that a locked file answers. */
  async relink(tx: Transaction, file: ClientFile, itemIds: string[]): Promise<void> {
    const [before, after] = [file.requestItemIds, [...new Set(itemIds)]];
    const [left, joined] = [before.filter((id) => !after.includes(id)), after.filter((id) => !before.includes(id))];
    if (left.length + joined.length === 0) return;
    file.requestItemIds = after;
    await tx.flush();
    await this.relinked.emit(tx, { file, left, joined });
  }

  /** An owner can withdraw their upload until staff have reviewed it, and staff can take back the firm's. Safe to repeat. */
  async withdraw(viewer: Viewer, id: string): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const own = {
        id: idOrNone(id),
        $or: [scope(viewer).actsFor('owner'), ...(viewer.isAdmin ? [{ fromFirm: true }] : [])],
        ...(!viewer.isAdmin && { staffOnly: false }),
        ...scope(viewer).sees('owner'),
      };
      const file = await tx.findOne(ClientFile, own, { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!file || file.state === 'receiving' || file.asAttachment) throw notFound('File');
      if (file.state === 'withdrawn') return;
      if (file.fromFirm && !viewer.isAdmin) {
        const message = `"${file.name}" is from your accountant, so it cannot be withdrawn.`;
        throw new Refusal({ code: 'FILE_FROM_FIRM', message });
      }
      if (file.reviewedAt && !file.fromFirm && !file.sentBackAt && !file.openCopyId) {
        const message = `We have already reviewed "${file.name}", so it cannot be withdrawn. Call us at ${firm.phone.display}.`;
        throw new Refusal({ code: 'FILE_ALREADY_REVIEWED', message });
      }
      await auditFiles(this.audit, tx, 'FILE_WITHDRAWN', viewer, [file]);
      await this.erase(tx, viewer, file);
    });
  }

  async delete(viewer: Viewer, input: { id: string }): Promise<void> {
    const { reason } = parseInput(deletionSchema, input);
    await this.platform.db.transaction(async (tx) => {
      const [file] = await tx.populate(await lockFiles(tx, viewer, [input.id]), ['owner']);
      if (!file) throw notFound('File');
      const detail = `${file.name}. Reason: ${reason}`;
      this.audit.record(tx, 'FILE_DELETED', viewer, { person: file.owner, fileId: file.id, detail });
      await this.erase(tx, viewer, file);
    });
  }

  /** All that was read from it goes with its bytes, the name that the reader gave it included. */
  private async erase(tx: Transaction, viewer: Viewer, file: ClientFile): Promise<void> {
    await this.erasing.emit(tx, { file, byStaff: viewer.isAdmin });
    await this.platform.blobs.erase(tx, file.id);
    const unread = { reading: null, words: null, problem: null, doubt: null, troubleUntold: false };
    tx.assign(file, {
      state: 'withdrawn',
      name: file.originalName ?? file.name,
      notes: null,
      searchText: '',
      ...unread,
    });
    await this.relink(tx, file, []);
  }
}
