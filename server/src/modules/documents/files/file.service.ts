import { type FilterQuery, LockMode } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { firm } from '#common/firm/current';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import { idOrNone } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { type Reader, scope } from '../../clients';
import { auditFiles } from './audit-files';
import { ClientFile } from './file.entity';
import type { FileFilter } from './file.types';

const MAX_REVIEWED_AT_ONCE = 1000;

/** The files that have arrived and that the viewer sees. Every list, count, download and archive starts from it. */
export function visibleTo(viewer: Reader): FilterQuery<ClientFile> {
  return { state: 'received', ...scope(viewer).sees('owner') };
}

function matching({ clientId, category, taxYear, reviewed }: FileFilter): FilterQuery<ClientFile>[] {
  const where: FilterQuery<ClientFile>[] = [];
  if (clientId) where.push({ owner: idOrNone(clientId) });
  if (category) where.push({ category });
  if (taxYear != null) where.push({ taxYear });
  if (reviewed != null) where.push({ reviewedAt: reviewed ? { $ne: null } : null });
  return where;
}

/**
 * Each word may be in the file's name and notes, or in its owner's. The owners are found first, because a condition
 * across the join could use no index, and would read every file.
 */
async function matchingFileOrOwner(em: EntityManager, words: { $like: string }[]): Promise<FilterQuery<ClientFile>[]> {
  if (words.length === 0) return [];
  const sql = `select array(select id::text from client where search_text like pattern) as ids
    from unnest(array[?]) with ordinality word (pattern, place) order by place`;
  const owners = await em.execute<{ ids: string[] }[]>(sql, [words.map(({ $like }) => $like)]);
  return words.map((searchText, index) => {
    const owner = owners[index]?.ids ?? [];
    return owner.length > 0 ? { $or: [{ searchText }, { owner }] } : { searchText };
  });
}

export class FileService {
  /** A document has arrived whole. Handlers run under its owner's lock, and never refuse it. */
  readonly received = new DomainEvent<ClientFile>();
  readonly withdrawn = new DomainEvent<ClientFile>();

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  async list(viewer: Viewer, filter: FileFilter, page: PageArgs): Promise<Page<ClientFile>> {
    const em = this.platform.db.em();
    const words = searchConditions(filter.search);
    // Someone searching their own files would otherwise match every one of them by their own name.
    const acrossClients = viewer.isAdmin && !filter.clientId;
    const searched = acrossClients ? await matchingFileOrOwner(em, words) : words.map((searchText) => ({ searchText }));
    const where = [visibleTo(viewer), ...searched, ...matching(filter)];
    return findPage(em, ClientFile, { where, sortBy: 'receivedAt' }, page);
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
      where owner_id = ? and not from_firm and not as_attachment and state <> 'withdrawn'`;
    return Number((await em.execute<{ used: string }>(sql, [ownerId], 'get')).used);
  }

  async review(viewer: Viewer, ids: string[], reviewed: boolean): Promise<ClientFile[]> {
    if (ids.length > MAX_REVIEWED_AT_ONCE) {
      const message = `At most ${MAX_REVIEWED_AT_ONCE} files can be marked at once.`;
      throw new Refusal({ code: 'INVALID_INPUT', field: 'ids', message });
    }
    return this.platform.db.transaction(async (tx) => {
      const where = { $and: [visibleTo(viewer), { id: ids.map(idOrNone) }] };
      const files = await tx.find(ClientFile, where, { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } });
      const changed = files.filter((file) => !file.fromFirm && Boolean(file.reviewedAt) !== reviewed);
      for (const file of changed) file.reviewedAt = reviewed ? this.platform.clock.now() : null;
      await auditFiles(this.audit, tx, reviewed ? 'FILE_REVIEWED' : 'FILE_UNREVIEWED', viewer, changed);
      return tx.populate(files, ['owner']);
    });
  }

  /** An owner can withdraw their upload until staff have reviewed it, and staff can take back the firm's. Safe to repeat. */
  async withdraw(viewer: Viewer, id: string): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const own = {
        id: idOrNone(id),
        $or: [scope(viewer).actsFor('owner'), ...(viewer.isAdmin ? [{ fromFirm: true }] : [])],
        ...scope(viewer).sees('owner'),
      };
      const file = await tx.findOne(ClientFile, own, { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!file || file.state === 'receiving' || file.asAttachment) throw notFound('File');
      if (file.state === 'withdrawn') return;
      if (file.fromFirm && !viewer.isAdmin) {
        const message = `"${file.name}" is from your accountant, so it cannot be withdrawn.`;
        throw new Refusal({ code: 'FILE_FROM_FIRM', message });
      }
      if (file.reviewedAt && !file.fromFirm) {
        const message = `We have already reviewed "${file.name}", so it cannot be withdrawn. Call us at ${firm.phone.display}.`;
        throw new Refusal({ code: 'FILE_ALREADY_REVIEWED', message });
      }
      await this.platform.blobs.erase(tx, file.id);
      await this.withdrawn.emit(tx, file);
      await auditFiles(this.audit, tx, 'FILE_WITHDRAWN', viewer, [file]);
      tx.assign(file, { state: 'withdrawn', notes: null, searchText: '' });
    });
  }
}
