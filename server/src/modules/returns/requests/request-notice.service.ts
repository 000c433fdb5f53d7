import { type FilterQuery, LockMode, raw } from '@mikro-orm/core';
import { nextFollowUp } from '#common/due-dates';
import { deliveredStages } from '#common/returns/stages';
import { displayName } from '#common/text';
import { dayOf, hourOf } from '#common/time';
import type { Transaction } from '../../../platform/database';
import type { Queue } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { type ReaderService, SHARING_A_LOGIN } from '../../clients';
import type { Account } from '../../identity';
import type { Draft } from '../../mail';
import type { Notice, Notifier, PushKind } from '../../notify';
import { readSettings } from '../settings/settings.entity';
import type { BoardService } from './board.service';
import { type Mailed, requestMail } from './request.email';
import { DocumentRequest, type RequestNotice, RequestState } from './request.entity';
import { RequestView } from './request.inputs';
import type { RequestFollowUpPayload } from './request.types';

// A follow-up can buzz a phone, so none goes out at night.
const HOURS = { from: 8, until: 20 };
// Small, because the embedded database serves nobody else during a transaction.
const BATCH = 20;

// Plain rows, since a rollover's notices would make an entity of each of thousands of items.
const ITEMS = `
  select request_id as "requestId", label, rules, state, hidden from request_item
  where request_id in (?) and not hidden order by position`;

export const isDaytime = (now: Date): boolean => hourOf(now) >= HOURS.from && hourOf(now) < HOURS.until;

/**
 * Tells clients of their requests. What is owed is marked on the request's row, and cleared under that row's lock by
 * the transaction that queues the mail, so no crash, repeated job or second process can send it twice.
 */
export class RequestNoticeService {
  private readonly notices: Queue<object>;
  private readonly push: PushKind;

  constructor(
    private readonly platform: Platform,
    private readonly use: { board: BoardService; notifier: Notifier; readers: ReaderService },
  ) {
    this.notices = platform.jobs.queue('request-notices', () => this.sendMarked());
    this.push = use.notifier.pushKind({
      name: 'request',
      to: 'client',
      body: 'We need some documents from you.',
      query: 'tab=requests',
      waiting: (person) => use.board.count(person, RequestView.OWED),
    });
  }

  /** Sends whatever this transaction marks, once it has committed. */
  wake(tx: Transaction): Promise<void> {
    return this.notices.add(tx, {});
  }

  async tell(tx: Transaction, request: DocumentRequest, notice: RequestNotice): Promise<void> {
    if (request.noticeDue !== 'new') request.noticeDue = notice;
    await this.wake(tx);
  }

  /** The follow-ups that the calendar makes due. However many were missed in downtime, one goes. */
  async sendScheduled(): Promise<void> {
    const now = this.platform.clock.now();
    if (!isDaytime(now)) return this.sendMarked();
    const today = dayOf(now);
    await this.inBatches({ state: RequestState.OPEN, followUpOn: { $lte: today } }, async (tx, requests) => {
      const schedule = await readSettings(tx);
      await tx.populate(requests, ['taxReturn']);
      for (const request of requests) {
        request.followUpOn = nextFollowUp(request.dueOn, today, schedule);
        if (request.followedUpOn === today || deliveredStages.some((stage) => stage === request.taxReturn?.stage))
          continue;
        request.followedUpOn = today;
        request.noticeDue ??= 'follow-up';
      }
    });
    await this.sendMarked();
  }

  /** Follows up now on those of the matching requests that are open and have had no follow-up today. */
  async chase(where: FilterQuery<DocumentRequest>[]): Promise<RequestFollowUpPayload> {
    const today = dayOf(this.platform.clock.now());
    return this.platform.db.transaction(async (tx) => {
      const requests = await tx.find(DocumentRequest, { $and: where }, { populate: ['client'] });
      const clients = requests.map(({ client }) => client);
      const logins = await this.use.readers.logins(tx, clients);
      const ids = requests.filter(({ client }) => logins.of(client).length > 0).map(({ id }) => id);
      const sent = await tx.execute<{ client_id: string }[]>(
        `update document_request set followed_up_on = ?, notice_due = coalesce(notice_due, 'follow-up')
         where id in (select id from document_request where id = any(?::uuid[]) and state = ?
                      and followed_up_on is distinct from ? order by id for update) returning client_id`,
        [today, `{${ids.join()}}`, RequestState.OPEN, today],
      );
      await this.wake(tx);
      const chased = new Set(sent.map((row) => row.client_id));
      const sentTo = [...new Set(clients)].filter(({ id }) => chased.has(id)).map(displayName);
      return { sentCount: sent.length, skippedCount: requests.length - sent.length, sentTo: sentTo.sort() };
    });
  }

  private sendMarked(): Promise<void> {
    const { clock, appUrl } = this.platform;
    const marked = { noticeDue: { $ne: null } };
    return this.inBatches(marked, async (tx, batch) => {
      // All that one login is to hear of is queued at once, so that it goes as one mail.
      const related = { $in: [raw(SHARING_A_LOGIN, [batch.map(({ client }) => client.id)])] };
      const others = await tx.find(
        DocumentRequest,
        { ...marked, client: related },
        { lockMode: LockMode.PESSIMISTIC_PARTIAL_WRITE },
      );
      const requests = [...new Set([...batch, ...others])];
      await tx.populate(requests, ['client']);
      const allItems = await tx.execute<(Mailed & { requestId: string })[]>(ITEMS, [requests.map(({ id }) => id)]);
      const { followUpNamesItems: namesItems } = await readSettings(tx);
      const notices = requests.flatMap((request): Notice[] => {
        const { noticeDue, state, client } = request;
        request.noticeDue = null;
        if (!noticeDue || state !== RequestState.OPEN) return [];
        const items = allItems.filter(({ requestId }) => requestId === request.id);
        const mail = (reader: Account): Draft =>
          requestMail(reader, noticeDue, { request, items }, { today: dayOf(clock.now()), appUrl, namesItems });
        return [{ client, to: 'client', mail, push: this.push }];
      });
      await this.use.notifier.notify(tx, ...notices);
    });
  }

  /** `work` must leave each request outside `where`. Locks are taken in order of id, so two processes take turns. */
  private async inBatches(
    where: FilterQuery<DocumentRequest>,
    work: (tx: Transaction, requests: DocumentRequest[]) => Promise<void>,
  ): Promise<void> {
    const options = { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' }, limit: BATCH } as const;
    for (let more = true; more;) {
      more = await this.platform.db.transaction(async (tx) => {
        const requests = await tx.find(DocumentRequest, where, options);
        if (requests.length > 0) await work(tx, requests);
        return requests.length === BATCH;
      });
    }
  }
}
