import { itemNoteSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import { Client, scope } from '../../clients';
import { ClientFile } from '../../documents';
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

  async clientOf(tx: Transaction, itemId: string): Promise<string | undefined> {
    const sql =
      'select client_id from request_item item join document_request request on request.id = request_id where item.id = ?';
    return (await tx.execute<{ client_id: string }[]>(sql, [itemId]))[0]?.client_id;
  }

  /** Runs in the transaction that completes `file`, and never refuses: with no such item, it is an ordinary file. */
  async fileArrived(tx: Transaction, file: ClientFile): Promise<void> {
    const found =
      file.requestItemId && !file.fromFirm && (await lockItem(tx, file.requestItemId, { client: file.owner.id }));
    if (!found) return void (file.requestItemId = null);
    tx.assign(found.item, { state: ItemState.PROVIDED, clientNote: null });
    settle(found, this.platform.clock.now());
  }

  /** Runs in the transaction that withdraws `file`. An item that is left with no answer is owed again. */
  async fileWithdrawn(tx: Transaction, { id, owner, requestItemId }: ClientFile): Promise<void> {
    const found = requestItemId && (await lockItem(tx, requestItemId, { client: owner.id }));
    if (!found || found.item.state !== ItemState.PROVIDED) return;
    const since = found.item.sentBackAt ?? new Date(0);
    const others = { requestItemId, id: { $ne: id }, state: 'received' as const, receivedAt: { $gt: since } };
    if ((await tx.count(ClientFile, others)) > 0) return;
    reopen(found.request, found.item);
    settle(found, this.platform.clock.now());
  }

  async markNotApplicable(viewer: Viewer, input: { id: string; notApplicable: boolean }): Promise<void> {
    const { note } = parseInput(itemNoteSchema, input);
    await this.platform.db.transaction(async (tx) => {
      const found = await lockItem(tx, input.id, scope(viewer).actsFor('client'));
      if (!found) throw notFound('Item');
      const { request, item } = found;
      refuseIfClosed(request);
      if (item.state === ItemState.PROVIDED || item.state === ItemState.ACCEPTED) {
        const why = item.state === ItemState.PROVIDED ? 'has a file. Withdraw that first' : 'has already been accepted';
        throw new Refusal({ code: 'ITEM_ANSWERED', message: `"${item.label}" ${why}.` });
      }
      if (input.notApplicable) tx.assign(item, { state: ItemState.NOT_APPLICABLE, clientNote: note });
      else if (!isOwed(item)) reopen(request, item);
      settle(found, this.platform.clock.now());
    });
  }

  /** Hands the request to the firm, even with items unanswered. Staff are told once. */
  async finish(viewer: Viewer, id: string): Promise<void> {
    const { db, clock, appUrl } = this.platform;
    await db.transaction(async (tx) => {
      const checklist = await lockRequest(tx, id, scope(viewer).actsFor('client'));
      const { request } = checklist;
      refuseIfClosed(request);
      if (request.finishedAt || request.state === RequestState.COMPLETE) return;
      request.finishedAt = clock.now();
      settle(checklist, clock.now());
      const client = await tx.findOneOrFail(Client, request.client.id);
      const mail = (reader: Account): Draft => finishedMail(reader, client, checklist, appUrl);
      await this.use.notifier.notify(tx, { client, to: 'staff', mail, push: this.push });
    });
  }
}
