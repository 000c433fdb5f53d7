import { type FilterQuery, LockMode } from '@mikro-orm/core';
import { type FollowUpSchedule, nextFollowUp } from '#common/due-dates';
import { hiddenAmong } from '#common/returns/questions';
import { dayOf } from '#common/time';
import { idOrNone, type Transaction } from '../../../platform/database';
import { notFound, Refusal } from '../../../platform/refusal';
import { readSettings } from '../settings/settings.entity';
import { ItemState, RequestItem } from './item.entity';
import { DocumentRequest, RequestState } from './request.entity';
import { ReturnLink, type Standing } from './return-link';

/** A request under its row lock, with its items. Every change to either starts from one and ends with `settle`. */
export interface Checklist {
  request: DocumentRequest;
  items: RequestItem[];
  schedule?: FollowUpSchedule;
  link?: ReturnLink | null;
}

export type LockedItem = Checklist & { item: RequestItem };

type Within = FilterQuery<DocumentRequest>;

export const isOwed = ({ state, hidden }: Pick<RequestItem, 'state'> & { hidden: boolean }): boolean =>
  !hidden && (state === ItemState.NEEDED || state === ItemState.SENT_BACK);

export function standingOf({ request: { state, dueOn }, items }: Checklist): Standing | null {
  if (state === RequestState.CLOSED) return null;
  return { owes: items.some(isOwed), awaitedBy: state === RequestState.OPEN ? dueOn : null };
}

async function lock(tx: Transaction, where: FilterQuery<DocumentRequest>): Promise<Checklist | null> {
  const request = await tx.findOne(DocumentRequest, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!request) return null;
  const items = await tx.find(RequestItem, { request }, { orderBy: { position: 'asc' } });
  const { id, taxReturn } = request;
  const link = taxReturn && (await ReturnLink.lock(tx, taxReturn.id, id, standingOf({ request, items })));
  return { request, items, link, schedule: await readSettings(tx) };
}

/** A request outside `within`, which comes from a scope, is not found. */
export async function lockRequest(tx: Transaction, id: string, within: Within): Promise<Checklist> {
  const checklist = await lock(tx, { $and: [{ id: idOrNone(id) }, within] });
  if (!checklist) throw notFound('Request');
  return checklist;
}

export async function lockItem(tx: Transaction, id: string, within: Within): Promise<LockedItem | null> {
  // Read outside the identity map, which would otherwise keep the item as it was before the lock.
  const [row] = await tx.execute<{ request_id: string }[]>('select request_id from request_item where id = ?', [
    idOrNone(id),
  ]);
  const checklist = row && (await lock(tx, { $and: [{ id: row.request_id }, within] }));
  const item = checklist?.items.find((each) => each.id === id.toLowerCase());
  return checklist && item ? { ...checklist, item } : null;
}

export function refuseIfClosed({ state }: DocumentRequest): void {
  if (state === RequestState.CLOSED)
    throw new Refusal({ code: 'REQUEST_CLOSED', message: 'This request has been closed.' });
}

/** Makes an item the client's to answer again. */
export function reopen(request: DocumentRequest, item: RequestItem): void {
  item.state = item.sentBackAt ? ItemState.SENT_BACK : ItemState.NEEDED;
  item.clientNote = null;
  item.acceptedAs = null;
  request.finishedAt = null;
}

function stateOf({ request, items }: Checklist): RequestState {
  if (items.every(({ state, hidden }) => hidden || state === ItemState.ACCEPTED)) return RequestState.COMPLETE;
  return items.some(isOwed) && !request.finishedAt ? RequestState.OPEN : RequestState.TO_REVIEW;
}

/** Follow-ups that fell while a request was not the client's to answer are not made up for. */
export function settle(checklist: Checklist, now: Date): void {
  const { request, items, schedule, link } = checklist;
  const hidden = hiddenAmong(items);
  for (const item of items) {
    const wasHidden = item.hidden;
    item.hidden = hidden.has(item);
    if (wasHidden && isOwed(item)) request.finishedAt = null;
  }
  if (request.state !== RequestState.CLOSED) {
    if (request.state !== RequestState.OPEN) request.followUpOn = nextFollowUp(request.dueOn, dayOf(now), schedule);
    request.state = stateOf(checklist);
  }
  link?.follow(standingOf(checklist), now);
}
