import { formatCents } from '#common/money';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { lockClient, scope } from '../../clients';
import { clientAt } from '../addressee';
import { lockBooks } from '../ledger/locks';
import { asNow, refuseIfStale, toKeep, totalOf } from './content';
import { InvoiceDraft } from './draft.entity';
import type { DraftType, InvoiceDraftSaveInput, UnsentFilter } from './draft.types';

export const matching = (viewer: Viewer, { id, clientId }: UnsentFilter): object => ({
  ...scope(viewer).sees('client'),
  ...(id != null && { id: idOrNone(id) }),
  ...(clientId && { client: idOrNone(clientId) }),
});

async function requireDraft(
  tx: Transaction,
  viewer: Viewer,
  id: string,
  revision?: number | null,
): Promise<InvoiceDraft> {
  const draft = await tx.findOne(InvoiceDraft, matching(viewer, { id }), { populate: ['client'] });
  if (!draft)
    throw new Refusal({
      code: 'DRAFT_GONE',
      message: 'This draft has already been sent or deleted. Look for it under Invoices.',
    });
  refuseIfStale(draft, revision, 'draft');
  return draft;
}

/** For the invoice that takes its place. Of two people who send one draft, the second is refused. */
export async function takeDraft(tx: Transaction, viewer: Viewer, id: string, revision?: number | null): Promise<void> {
  tx.remove(await requireDraft(tx, viewer, id, revision));
}

function describe({ id, client, content, origin, revision, updatedAt }: InvoiceDraft): DraftType {
  return {
    id,
    content: asNow(content, client) as DraftType['content'],
    total: totalOf(content),
    origin,
    revision,
    updatedAt,
  };
}

export class DraftService {
  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  list(viewer: Viewer, filter: UnsentFilter, page: PageArgs): Promise<Page<DraftType>> {
    const toNodes = (rows: InvoiceDraft[]): DraftType[] => rows.map(describe);
    const where = [matching(viewer, filter)];
    return findPage<InvoiceDraft, DraftType>(
      this.platform.db.em(),
      InvoiceDraft,
      { where, sortBy: 'updatedAt', populate: ['client'], toNodes },
      page,
    );
  }

  save(viewer: Viewer, { id, revision, content: input }: InvoiceDraftSaveInput): Promise<DraftType> {
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const chosen = input.clientId
        ? await lockClient(tx, await scope(viewer).requireClient(tx, input.clientId))
        : null;
      const typed = toKeep(input, chosen);
      const client = chosen ?? (await clientAt(tx, viewer, typed.clientEmail, typed.clientName, 'clientEmail'));
      const values = { client, content: toKeep(input, client), updatedAt: this.platform.clock.now() };
      if (!id) return describe(tx.create(InvoiceDraft, values));
      const draft = await requireDraft(tx, viewer, id, revision);
      return describe(Object.assign(draft, values, { revision: draft.revision + 1 }));
    });
  }

  delete(viewer: Viewer, id: string): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const draft = await requireDraft(tx, viewer, id);
      const { client, content, origin } = draft;
      const detail = [formatCents(totalOf(content)), origin].filter(Boolean).join('. ');
      this.audit.record(tx, 'DRAFT_DELETED', viewer, {
        person: client ?? { email: content.clientEmail },
        recordId: draft.id,
        detail,
      });
      tx.remove(draft);
    });
  }
}
