import { itemNoteSchema } from '#common/validation/request';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound, parseInput, Refusal } from '../../platform/refusal';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { scope, whoSee } from '../clients/scope';
import { ClientFile } from '../files/file.entity';
import type { MailService } from '../mail/mail.service';
import type { PushService } from '../push/push.service';
import { isOwed, lockItem, lockRequest, refuseIfClosed, reopen, settle } from './checklist';
import { ItemState } from './item.entity';
import { finishedMail } from './request.email';
import { RequestState } from './request.entity';

/** What a client does to a request of their own. */
export class AnswerService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { accounts: AccountService; mail: MailService; push: PushService },
  ) {}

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
    const { accounts, mail, push } = this.use;
    await db.transaction(async (tx) => {
      const checklist = await lockRequest(tx, id, scope(viewer).actsFor('client'));
      const { request } = checklist;
      refuseIfClosed(request);
      if (request.finishedAt || request.state === RequestState.COMPLETE) return;
      request.finishedAt = clock.now();
      settle(checklist, clock.now());
      const client = await tx.findOneOrFail(Account, request.client.id);
      const staff = await whoSee(tx, await accounts.staff(tx), client.id);
      for (const person of staff) await mail.queue(tx, finishedMail(person, client, checklist, appUrl));
      await push.notify(
        tx,
        staff.map((person) => person.id),
        'client-finished',
      );
    });
  }
}
