import { itemNoteSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import { Client, scope } from '../../clients';
import type { Account } from '../../identity';
import type { Draft } from '../../mail';
import type { Notifier, PushKind } from '../../notify';
import type { BoardService } from './board.service';
import { isOwed, lockItem, lockRequest, refuseIfClosed, reopen, settle } from './checklist';
import { ItemState } from './item.entity';
import { finishedMail } from './request.email';
import { RequestState } from './request.entity';
import { RequestView } from './request.inputs';

/** What a client does to a request of their own. */
export class AnswerService {
  private readonly push: PushKind;

  constructor(
    private readonly platform: Platform,
    private readonly use: { board: BoardService; notifier: Notifier },
  ) {
    this.push = use.notifier.pushKind({
      name: 'client-finished',
      to: 'staff',
      body: 'A request is ready for review.',
      query: 'tab=admin&panel=requests&view=TO_REVIEW',
      waiting: (person) => use.board.count(person, RequestView.TO_REVIEW),
    });
  }

  async markNotApplicable(viewer: Viewer, input: { id: string; notApplicable: boolean }): Promise<void> {
    const { note } = parseInput(itemNoteSchema, input);
    await this.platform.db.transaction(async (tx) => {
      const found = await lockItem(tx, input.id, scope(viewer).actsFor('client'));
      if (!found) throw notFound('Item');
      const { request, item } = found;
      refuseIfClosed(request);
      if (input.notApplicable && item.rules?.required)
        throw new Refusal({ code: 'ITEM_REQUIRED', message: `We cannot do without "${item.label}".` });
      if (item.state === ItemState.PROVIDED || item.state === ItemState.ACCEPTED) {
        const provided = item.answer ? 'has an answer. Clear that first' : 'has a file. Withdraw that first';
        const why = item.state === ItemState.PROVIDED ? provided : 'has already been accepted';
        throw new Refusal({ code: 'ITEM_ANSWERED', message: `"${item.label}" ${why}.` });
      }
      if (input.notApplicable) tx.assign(item, { state: ItemState.NOT_APPLICABLE, clientNote: note, answer: null });
      else if (item.state === ItemState.NOT_APPLICABLE) reopen(request, item);
      settle(found, this.platform.clock.now());
    });
  }

  /** Hands the request to the firm, even with items unanswered, unless one is required. Staff are told once. */
  async finish(viewer: Viewer, id: string): Promise<void> {
    const { db, clock, appUrl } = this.platform;
    await db.transaction(async (tx) => {
      const checklist = await lockRequest(tx, id, scope(viewer).actsFor('client'));
      const { request } = checklist;
      refuseIfClosed(request);
      if (request.finishedAt || request.state === RequestState.COMPLETE) return;
      const missing = checklist.items.find((item) => item.rules?.required && isOwed(item));
      if (missing) throw new Refusal({ code: 'ITEM_REQUIRED', message: `We still need "${missing.label}".` });
      request.finishedAt = clock.now();
      settle(checklist, clock.now());
      const client = await tx.findOneOrFail(Client, request.client.id);
      const mail = (reader: Account): Draft => finishedMail(reader, client, checklist, appUrl);
      await this.use.notifier.notify(tx, { client, to: 'staff', mail, push: this.push });
    });
  }
}
