import { randomUUID } from 'node:crypto';
import { type FilterQuery, LockMode, UniqueConstraintViolationException } from '@mikro-orm/core';
import type { AuditAction } from '#common/audit-actions';
import { claimLines, type Line, withStoredRules } from '#common/checklist-lines';
import { nextFollowUp } from '#common/due-dates';
import type { Change } from '#common/edits';
import { optionsOf } from '#common/returns/questions';
import { foldForSearch } from '#common/text';
import { dayOf } from '#common/time';
import { type RequestDetails, requestLabels, requestSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput } from '../../../platform/refusal';
import type { Actor, AuditService, EditService } from '../../audit';
import { Client, type Merge, scope } from '../../clients';
import { invalid } from '../invalid';
import { TaxReturn } from '../tax-returns/return.entity';
import { isOwed, lockRequest, refuseIfClosed, reopen, settle, standingOf } from './checklist';
import { ItemState, RequestItem } from './item.entity';
import type { RequestNoticeService } from './request-notice.service';
import { DocumentRequest, RequestState } from './request.entity';
import type { RequestUpdateInput } from './request.inputs';
import { ReturnLink } from './return-link';
import { asksForAnother } from './rewording';
import { refusePast } from './send.service';

/** An item that was accepted as one thing cannot stand accepted as another, nor an answer under another type. */
function isReplacedBy(item: RequestItem, line: Line): boolean {
  const typeOf = ({ rules }: Line): string => rules?.answerType ?? 'FILE';
  const isReworded = item.state === ItemState.ACCEPTED && asksForAnother(item.label, line.label);
  return isReworded || (typeOf(item) !== typeOf(line) && item.state !== ItemState.NEEDED);
}

/** How staff change and end requests. */
export class RequestService {
  constructor(
    private readonly platform: Platform,
    private readonly requestNotices: RequestNoticeService,
    private readonly audit: AuditService,
    private readonly edits: EditService,
  ) {}

  /** A removed item's files stay among the client's files. The client is told of a new item or a new date. */
  async update(viewer: Viewer, input: RequestUpdateInput): Promise<void> {
    const { db, clock } = this.platform;
    const mine = parseInput(requestSchema, input);
    const was = input.was && parseInput(requestSchema, input.was);
    const today = dayOf(clock.now());
    const change = db.transaction(async (tx) => {
      const checklist = await lockRequest(tx, input.id, scope(viewer).sees('client'));
      const { request, items: before, schedule } = checklist;
      refuseIfClosed(request);
      const lines = before.map(({ id, label, hint, rules }) => ({ id, label, hint, rules }));
      const theirs = { title: request.title, note: request.note, dueOn: request.dueOn, items: lines };
      // A new item has its id from the start, because the audit log knows it by that.
      const named = withStoredRules(claimLines(mine.items, lines), lines).map((line) => ({
        ...line,
        id: line.id ?? randomUUID(),
      }));
      const edit = {
        labels: requestLabels,
        was: was && { ...was, items: withStoredRules(was.items, lines) },
        mine: { ...mine, items: named },
        theirs,
      };
      const { values, changes } = await this.edits.merge<RequestDetails>(tx, viewer, request.id, edit);
      // Two edits that are each within the limits may not be together.
      const { items: wanted, ...details } = parseInput(requestSchema, values);
      if (changes.length > 0) await this.record(tx, 'REQUEST_CHANGED', viewer, request, changes);

      const moved = details.dueOn !== request.dueOn;
      if (moved) {
        refusePast(details.dueOn, today);
        request.followUpOn = nextFollowUp(details.dueOn, today, schedule);
      }
      tx.assign(request, { ...details, searchText: foldForSearch(details.title) });

      const unclaimed = new Set(before);
      const owedBefore = before.filter(isOwed);
      const items = wanted.map((line, position) => {
        const { id, label, hint, rules = null } = line;
        const item = [...unclaimed].find((each) => each.id === id);
        if (item && !isReplacedBy(item, line) && unclaimed.delete(item)) {
          Object.assign(item, { label, hint, rules, position });
          if (rules?.answerType === 'CHOICE' && item.answer && !optionsOf(item).includes(item.answer))
            reopen(request, Object.assign(item, { answer: null }));
          return item;
        }
        const isOurs = id && !mine.items.some((each) => each.id === id) && !item;
        const made = { request, position, label, hint, rules, state: ItemState.NEEDED, hidden: true };
        return tx.create(RequestItem, { id: isOurs ? id : randomUUID(), ...made });
      });
      tx.remove([...unclaimed]);
      // A new item starts hidden, so that `settle` takes back "I have finished" only if it is really asked.
      settle({ ...checklist, items }, clock.now());
      const grew = items.some((item) => isOwed(item) && !owedBefore.includes(item));
      if (grew || moved) await this.requestNotices.tell(tx, request, 'changed');
    });
    await change.catch((error: unknown) => {
      if (!(error instanceof UniqueConstraintViolationException)) throw error;
      throw invalid('title', 'This client already has a request with this title and due date.');
    });
  }

  async close(viewer: Viewer, id: string, closed: boolean): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const checklist = await lockRequest(tx, id, scope(viewer).sees('client'));
      if (closed === (checklist.request.state === RequestState.CLOSED)) return;
      checklist.request.state = closed ? RequestState.CLOSED : RequestState.TO_REVIEW;
      settle(checklist, this.platform.clock.now());
      await this.record(tx, closed ? 'REQUEST_CLOSED' : 'REQUEST_REOPENED', viewer, checklist.request);
    });
  }

  /** Hangs it from one of its client's returns, or from none. */
  async link(viewer: Viewer, id: string, returnId: string | null): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const checklist = await lockRequest(tx, id, scope(viewer).sees('client'));
      const [{ request }, now] = [checklist, this.platform.clock.now()];
      const taxReturn = returnId
        ? await tx.findOne(TaxReturn, { id: idOrNone(returnId), client: request.client })
        : null;
      if (returnId && !taxReturn) throw notFound('Return');
      if (taxReturn?.id === request.taxReturn?.id) return;
      checklist.link?.follow(null, now);
      request.taxReturn = taxReturn;
      if (taxReturn) (await ReturnLink.lock(tx, taxReturn.id, request.id, null))?.follow(standingOf(checklist), now);
    });
  }

  /** When a client is deactivated. Bringing them back reopens nothing, since the dates will have passed. */
  async closeAllOf(tx: Transaction, client: Client, actor: Actor): Promise<void> {
    await this.closeAll(tx, await this.lockActive(tx, { client }), actor);
  }

  lockActive(tx: Transaction, where: FilterQuery<DocumentRequest>): Promise<DocumentRequest[]> {
    const options = { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } } as const;
    return tx.find(DocumentRequest, { $and: [where, { state: [RequestState.OPEN, RequestState.TO_REVIEW] }] }, options);
  }

  /** For requests under their locks, whose returns are over. */
  async closeAll(tx: Transaction, requests: DocumentRequest[], actor: Actor): Promise<void> {
    for (const request of requests) {
      request.state = RequestState.CLOSED;
      await this.record(tx, 'REQUEST_CLOSED', actor, request);
    }
  }

  /** Its files stay among the client's files. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const request = await tx.findOne(DocumentRequest, { id: idOrNone(id), ...scope(viewer).sees('client') });
      if (!request) return;
      const checklist = request.taxReturn && (await lockRequest(tx, request.id, {}));
      if ((await tx.nativeDelete(DocumentRequest, request.id)) === 0) return;
      checklist?.link?.follow(null, this.platform.clock.now());
      await this.record(tx, 'REQUEST_DELETED', viewer, request);
    });
  }

  /** A client never has one title and due date twice, so a duplicate's request that would collide is renamed. */
  async makeRoomForMerge(tx: Transaction, { kept, duplicate }: Merge): Promise<void> {
    const requests = await tx.find(
      DocumentRequest,
      { client: [kept, duplicate] },
      { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } },
    );
    for (const request of requests.filter(({ client }) => client === duplicate)) {
      const { title } = request;
      const collides = (): boolean =>
        requests.some((other) => other !== request && other.title === request.title && other.dueOn === request.dueOn);
      for (let copy = 2; collides(); copy++) request.title = `${title} (${copy})`;
    }
    await tx.flush();
  }

  private async record(
    tx: Transaction,
    action: AuditAction,
    viewer: Actor,
    request: DocumentRequest,
    changes?: Change[],
  ): Promise<void> {
    const person = await tx.findOneOrFail(Client, request.client.id);
    this.audit.record(tx, action, viewer, { person, recordId: request.id, detail: request.title, changes });
  }
}
