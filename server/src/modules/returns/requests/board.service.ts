import type { FilterQuery } from '@mikro-orm/core';
import { daysAfter, NEVER } from '#common/due-dates';
import { dayOf } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import { counter, invalidCursor, type Page, type PageArgs, pageSize } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import { idOrNone, isUuid } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { type Reader, scope } from '../../clients';
import { ClientFile, visibleTo } from '../../documents';
import { DocumentRequest, RequestState } from './request.entity';
import { type RequestFilter, RequestView } from './request.inputs';
import type { DocumentRequestType, RequestItemType } from './request.types';

type Where = FilterQuery<DocumentRequest>;

const { OPEN, TO_REVIEW, COMPLETE, CLOSED } = RequestState;

function inView(view: RequestView, today: string): Where {
  const views: Record<RequestView, Where> = {
    ACTIVE: { state: [OPEN, TO_REVIEW] },
    OWED: { state: OPEN },
    OVERDUE: { state: OPEN, dueOn: { $lt: today } },
    DUE_SOON: { state: OPEN, dueOn: { $gte: today, $lte: daysAfter(today, 7) } },
    TO_REVIEW: { state: TO_REVIEW },
    DONE: { state: [COMPLETE, CLOSED] },
  };
  return views[view];
}

const BY_CLIENT = { client: { searchText: 'asc' } } as const;

// A page of the board has hundreds of items. Making an entity of each would take most of its time.
const ITEMS = `
  select id, request_id as "requestId", label, hint, rules, answer, last_answer as "lastAnswer", hidden, state,
    accepted_as as "acceptedAs", client_note as "clientNote", staff_note as "staffNote"
  from request_item where request_id in (?) order by position`;

type ItemRow = Omit<RequestItemType, 'files'> & { requestId: string };

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

const cursorOf = ({ dueOn, id, client }: DocumentRequest): string =>
  Buffer.from(`${dueOn} ${id} ${client.searchText ?? ''}`).toString('base64url');

function beyond(cursor: string, latestFirst: boolean, byClient: boolean): Where {
  const [, dueOn = '', id = '', name = ''] =
    /^([12]\d{3}-\d\d-\d\d) (\S+) (\P{Cc}*)$/u.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (!isUuid(id) || Number.isNaN(Date.parse(dueOn)) || daysAfter(dueOn, 0) !== dueOn) throw invalidCursor();
  const sameDay: Where[] = byClient
    ? [{ client: { searchText: { $gt: name } } }, { client: { searchText: name }, id: { $gt: id } }]
    : [{ id: { $gt: id } }];
  return { $or: [{ dueOn: latestFirst ? { $lt: dueOn } : { $gt: dueOn } }, { dueOn, $or: sameDay }] };
}

/** Reads requests: a client's own, or for staff, who owes what. */
export class BoardService {
  constructor(private readonly platform: Platform) {}

  /** A deactivated client's requests show only when that client is asked for. */
  matching(viewer: Reader, { view, clientId, returnId, search }: RequestFilter): Where[] {
    const where: Where[] = searchConditions(search).map((searchText) => ({
      $or: [{ searchText }, { client: { searchText } }],
    }));
    where.push(scope(viewer).sees('client'));
    if (returnId) where.push({ taxReturn: idOrNone(returnId) });
    if (clientId) where.push({ client: idOrNone(clientId) });
    else if (viewer.isAdmin && !returnId) where.push({ client: { deactivatedAt: null } });
    if (view) where.push(inView(view, dayOf(this.platform.clock.now())));
    return where;
  }

  count(viewer: Reader, view: RequestView): Promise<number> {
    return this.platform.db.em().count(DocumentRequest, { $and: this.matching(viewer, { view }) });
  }

  /** By due date and then by client, in pages by keyset. What is done comes latest first. */
  async list(viewer: Viewer, filter: RequestFilter, { first, after }: PageArgs): Promise<Page<DocumentRequestType>> {
    const em = this.platform.db.em();
    const size = pageSize(first);
    const where = this.matching(viewer, filter);
    const latestFirst = !filter.view || filter.view === RequestView.DONE;
    // A client's own list has one client, and needs no join to sort by.
    const byClient = viewer.isAdmin;
    const found = await em.find(
      DocumentRequest,
      { $and: after ? [...where, beyond(after, latestFirst, byClient)] : where },
      {
        populate: byClient ? ['client'] : [],
        orderBy: [{ dueOn: latestFirst ? 'desc' : 'asc' }, ...(byClient ? [BY_CLIENT] : []), { id: 'asc' }],
        limit: size + 1,
      },
    );
    const rows = found.slice(0, size);
    const last = rows.at(-1);
    return {
      nodes: await this.describe(viewer, rows),
      pageInfo: { hasNextPage: found.length > size, endCursor: last ? cursorOf(last) : null },
      count: counter(em, DocumentRequest, { $and: where }, !after && found.length <= size && found.length),
    };
  }

  async find(viewer: Viewer, id: string): Promise<DocumentRequestType | undefined> {
    const where = { id: idOrNone(id), ...scope(viewer).sees('client') };
    return (await this.describe(viewer, await this.platform.db.em().find(DocumentRequest, where)))[0];
  }

  /** All that is active for the clients that a login acts for. A page of it would hide the rest from an offline device. */
  async activeOf(viewer: Viewer): Promise<DocumentRequestType[]> {
    const where = { state: [OPEN, TO_REVIEW], ...scope(viewer).actsFor('client') };
    const found = await this.platform.db
      .readsFor(viewer)
      .find(DocumentRequest, where, { orderBy: { dueOn: 'asc', id: 'asc' } });
    return this.describe(viewer, found);
  }

  /** One query for a whole page's items, and one more if their files are asked for. */
  private async describe(viewer: Viewer, requests: DocumentRequest[]): Promise<DocumentRequestType[]> {
    if (requests.length === 0) return [];
    const reads = this.platform.db.readsFor(viewer);
    const items = await reads.rows<ItemRow>(ITEMS, [idsOf(requests)]);
    const where = { $and: [visibleTo(viewer), { requestItemIds: { $overlap: idsOf(items) } }] };
    let loading: Promise<ClientFile[]> | undefined;
    async function filesOf(itemId: string): Promise<ClientFile[]> {
      loading ??= reads.find(ClientFile, where, { orderBy: { receivedAt: 'asc' } });
      return (await loading).filter((file) => file.requestItemIds.includes(itemId));
    }
    return requests.map((request) => ({
      ...request,
      followUpOn: request.state === OPEN && request.followUpOn !== NEVER ? request.followUpOn : null,
      everyItem: items
        .filter((item) => item.requestId === request.id)
        .map((item) => ({
          ...item,
          get files() {
            return filesOf(item.id);
          },
        })),
    }));
  }
}
