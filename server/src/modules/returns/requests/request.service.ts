import { randomUUID } from 'node:crypto';
import { LockMode, UniqueConstraintViolationException } from '@mikro-orm/core';
import type { AuditAction } from '#common/audit-actions';
import { claimLines } from '#common/checklist-lines';
import { nextFollowUp } from '#common/due-dates';
import type { Change } from '#common/edits';
import { requestLimits } from '#common/limits';
import { displayName, foldForSearch, formatCount } from '#common/text';
import { dayOf } from '#common/time';
import { type RequestDetails, requestLabels, requestSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditService, EditService } from '../../audit';
import { Client, listed, type Merge, type ReaderService, scope } from '../../clients';
import { lockRequest, refuseIfClosed, settle } from './checklist';
import { ItemState, RequestItem } from './item.entity';
import type { RequestNoticeService } from './request-notice.service';
import { DocumentRequest, RequestState } from './request.entity';
import type { RequestSendInput, RequestUpdateInput } from './request.inputs';
import type { SkippedClient } from './request.types';

const ALREADY_SENT = 'Already has a request with this title and due date.';

const invalid = (field: string, message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field, message });

function refusePast(dueOn: string, today: string): void {
  if (dueOn < today) throw invalid('dueOn', 'The due date has already passed.');
}

// One statement, since 300 clients mean thousands of items. Rows go in by id, so two sends at once cannot deadlock.
const INSERT = `
  with made as (
    insert into document_request (id, client_id, title, note, due_on, search_text, state, follow_up_on, notice_due, created_at)
    select gen_random_uuid(), client_id, ?, ?, ?, ?, ?, ?, 'new', ? from unnest(?::uuid[]) as client_id order by client_id
    on conflict on constraint document_request_once do nothing returning id, client_id
  ), listed as (
    insert into request_item (id, request_id, position, label, hint, state)
    select gen_random_uuid(), made.id, item.position, item.label, item.hint, ?
    from made, jsonb_to_recordset(?::jsonb) as item (position integer, label text, hint text)
  )
  select client_id from made`;

/** How staff make, change and end requests. */
export class RequestService {
  constructor(
    private readonly platform: Platform,
    private readonly readers: ReaderService,
    private readonly requestNotices: RequestNoticeService,
    private readonly audit: AuditService,
    private readonly edits: EditService,
  ) {}

  /** A client never has the same title and due date twice, which is what makes this safe to repeat. */
  async send(viewer: Viewer, input: RequestSendInput): Promise<{ sentCount: number; skipped: SkippedClient[] }> {
    const { db, clock } = this.platform;
    const { title, note, dueOn, items } = parseInput(requestSchema, input);
    const today = dayOf(clock.now());
    refusePast(dueOn, today);
    const { clients, skipped } = await this.recipients(viewer, input);
    const lines = JSON.stringify(items.map(({ label, hint }, position) => ({ position, label, hint })));
    const request = [
      title,
      note,
      dueOn,
      foldForSearch(title),
      RequestState.OPEN,
      nextFollowUp(dueOn, today),
      clock.now(),
    ];
    const made = await db.transaction(async (tx) => {
      await this.requestNotices.wake(tx);
      const ids = `{${clients.map(({ id }) => id).join()}}`;
      return tx.execute<{ client_id: string }[]>(INSERT, [...request, ids, ItemState.NEEDED, lines]);
    });
    const sent = new Set(made.map((row) => row.client_id));
    for (const client of clients.filter(({ id }) => !sent.has(id))) {
      skipped.push({ clientId: client.id, name: displayName(client), reason: ALREADY_SENT });
    }
    return { sentCount: sent.size, skipped };
  }

  /** A removed item's files stay among the client's files. The client is told of a new item or a new date. */
  async update(viewer: Viewer, input: RequestUpdateInput): Promise<void> {
    const { db, clock } = this.platform;
    const mine = parseInput(requestSchema, input);
    const was = input.was && parseInput(requestSchema, input.was);
    const today = dayOf(clock.now());
    const change = db.transaction(async (tx) => {
      const { request, items: before } = await lockRequest(tx, input.id, scope(viewer).sees('client'));
      refuseIfClosed(request);
      const lines = before.map(({ id, label, hint }) => ({ id, label, hint }));
      const theirs = { title: request.title, note: request.note, dueOn: request.dueOn, items: lines };
      // A new item has its id from the start, because the audit log knows it by that.
      const named = claimLines(mine.items, lines).map((line) => ({ ...line, id: line.id ?? randomUUID() }));
      const edit = { labels: requestLabels, was, mine: { ...mine, items: named }, theirs };
      const { values, changes } = await this.edits.merge<RequestDetails>(tx, viewer, request.id, edit);
      // Two edits that are each within the limits may not be together.
      const { items: wanted, ...details } = parseInput(requestSchema, values);
      if (changes.length > 0) await this.record(tx, 'REQUEST_CHANGED', viewer, request, changes);

      const moved = details.dueOn !== request.dueOn;
      if (moved) {
        refusePast(details.dueOn, today);
        request.followUpOn = nextFollowUp(details.dueOn, today);
      }
      tx.assign(request, { ...details, searchText: foldForSearch(details.title) });

      const unclaimed = new Set(before);
      const items = wanted.map(({ id, label, hint }, position) => {
        const item = [...unclaimed].find((each) => each.id === id);
        if (item && unclaimed.delete(item)) return tx.assign(item, { label, hint, position });
        const isOurs = id && !mine.items.some((line) => line.id === id) && !item;
        return tx.create(RequestItem, {
          id: isOurs ? id : randomUUID(),
          request,
          position,
          label,
          hint,
          state: ItemState.NEEDED,
        });
      });
      tx.remove([...unclaimed]);
      const grew = items.some((item) => !before.includes(item));
      if (grew) request.finishedAt = null;
      settle({ request, items }, clock.now());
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

  /** When a client is deactivated. Bringing them back reopens nothing, since the dates will have passed. */
  async closeAllOf(tx: Transaction, client: Client, actor: Actor): Promise<void> {
    const open = { client, state: [RequestState.OPEN, RequestState.TO_REVIEW] };
    const options = { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } } as const;
    for (const request of await tx.find(DocumentRequest, open, options)) {
      request.state = RequestState.CLOSED;
      await this.record(tx, 'REQUEST_CLOSED', actor, request);
    }
  }

  /** Its files stay among the client's files. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const request = await tx.findOne(DocumentRequest, { id: idOrNone(id), ...scope(viewer).sees('client') });
      if (!request || (await tx.nativeDelete(DocumentRequest, request.id)) === 0) return;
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

  private async recipients(
    viewer: Viewer,
    { clientIds }: RequestSendInput,
  ): Promise<{ clients: Client[]; skipped: SkippedClient[] }> {
    const ids = [...new Set(clientIds.map((id) => id.toLowerCase()))];
    if (ids.length === 0) throw invalid('clientIds', 'Choose at least one client.');
    if (ids.length > requestLimits.clientsAtOnce) {
      throw invalid('clientIds', `At most ${formatCount(requestLimits.clientsAtOnce)} clients can be chosen at once.`);
    }
    const em = this.platform.db.em();
    const found = await em.find(Client, { $and: [{ id: ids.map(idOrNone) }, listed(), scope(viewer).sees('id')] });
    const logins = await this.readers.logins(em, found);
    const byId = new Map(found.map((client) => [client.id, client]));
    const clients: Client[] = [];
    const skipped: SkippedClient[] = [];
    for (const clientId of ids) {
      const client = byId.get(clientId);
      const skip = (reason: string): unknown =>
        skipped.push({ clientId, name: client ? displayName(client) : clientId, reason });
      if (!client) skip('Client not found');
      else if (client.deactivatedAt) skip('Deactivated.');
      // A client with no login gets the request, for staff to work through, and no mail.
      else if (logins.hasAny(client) && logins.of(client).length === 0) skip('Invitation revoked.');
      else clients.push(client);
    }
    return { clients, skipped };
  }
}
