// A checklist as it will be once the outbox is sent. It follows the server's rules, which have the last word.
import { hiddenAmong } from '#common/returns/questions';
import type { ChecklistFragment, ChecklistItemFragment } from '../../gql/graphql';
import { type Action, isUnderWay } from '../../lib/outbox/action';
import { answerKind, finishKind, questionKind } from './kinds';
import { isOwed } from './request-status';

export interface ShownItem extends ChecklistItemFragment {
  /** The unsent action that gives it its state. */
  waiting?: Action;
}

export interface ShownRequest extends ChecklistFragment {
  /** Those that the answers so far call for. */
  items: ShownItem[];
  /** With the hidden ones. */
  itemIds: string[];
  /** Everything about it that is unsent. */
  waiting: Action[];
  /** "I have finished", if that is unsent. */
  finishing?: Action;
}

/** Also gives the position of the last action that made the item owed again. */
function itemWithOutbox(stored: ChecklistItemFragment, pending: Action[]): [ShownItem, number] {
  const item: ShownItem = { ...stored };
  const fileIds = new Set(stored.files.map(({ id }) => id));
  const newestFile = Math.max(0, ...stored.files.map(({ receivedAt }) => Date.parse(receivedAt)));
  let reopenedAt = 0;

  for (const action of pending.filter(({ subjects }) => subjects.includes(item.id))) {
    const become = (state: ShownItem['state'], clientNote: string | null = null): void =>
      void Object.assign(item, { state, clientNote, waiting: isUnderWay(action) ? action : undefined });
    const [answer] = answerKind.among([action]);
    const [reply] = questionKind.among([action]);
    let reopens = answer?.details.notApplicable === false && item.state === 'NOT_APPLICABLE';

    if (action.kind === 'file' && (action.doneAt ?? Infinity) > newestFile) {
      fileIds.add(action.id);
      become('PROVIDED');
    } else if (action.kind === 'withdrawal') {
      fileIds.delete(action.subjects[0] ?? '');
      reopens = fileIds.size === 0 && item.state === 'PROVIDED';
    } else if (answer?.details.notApplicable && item.state !== 'ACCEPTED') {
      become('NOT_APPLICABLE', answer.details.note?.trim() || null);
      item.answer = null;
    } else if (reply && item.state !== 'ACCEPTED') {
      item.answer = reply.details.answer;
      if (item.answer) become('PROVIDED');
      else reopens = true;
    }
    if (reopens) {
      become(stored.staffNote ? 'SENT_BACK' : 'NEEDED');
      reopenedAt = action.position;
    }
  }
  return [item, reopenedAt];
}

export function withOutbox(request: ChecklistFragment, pending: Action[]): ShownRequest {
  const results = request.items.map((item) => itemWithOutbox(item, pending));
  const all = results.map(([item]) => item);
  const hidden = hiddenAmong(all);
  const shown = all.filter((item) => !hidden.has(item));
  const items = shown.map((item) => ({ ...item, hidden: false }));
  // An answer that reveals something owed takes back "I have finished".
  const revealing = shown.flatMap((item) => (item.hidden && isOwed(item) ? (item.rules?.showIfKey ?? []) : []));
  const revealerIds = all.flatMap(({ id, rules }) => (rules?.key && revealing.includes(rules.key) ? id : []));
  const reveals = questionKind.among(pending).filter(({ details }) => revealerIds.includes(details.id));
  const reopenedAt = Math.max(
    0,
    ...results.map(([, position]) => position),
    ...reveals.map(({ position }) => position),
  );
  const finish = finishKind
    .among(pending)
    .findLast(({ details, position }) => details.id === request.id && position > reopenedAt);
  const finishedAt = finish ? new Date(finish.position).toISOString() : reopenedAt ? null : request.finishedAt;

  const itemIds = all.map(({ id }) => id);
  const ids = [request.id, ...itemIds];
  const waiting = pending.filter((action) => isUnderWay(action) && action.subjects.some((id) => ids.includes(id)));
  const isOver = request.state === 'CLOSED' || request.state === 'COMPLETE';
  const state = isOver ? request.state : items.some(isOwed) && !finishedAt ? 'OPEN' : 'TO_REVIEW';
  return {
    ...request,
    items,
    itemIds,
    finishedAt,
    state,
    waiting,
    finishing: waiting.find((action) => action === finish),
  };
}

/** How many requests are the client's to answer, given the server's count and its word on those that are active. */
export function owedAfter(serverCount: number, active: ChecklistFragment[], pending: Action[]): number {
  const open = (requests: ChecklistFragment[]): number => requests.filter(({ state }) => state === 'OPEN').length;
  return Math.max(0, serverCount - open(active) + open(active.map((request) => withOutbox(request, pending))));
}
