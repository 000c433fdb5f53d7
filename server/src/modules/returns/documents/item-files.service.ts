import type { Slip } from '#common/files/slips';
import { isQuestion } from '#common/returns/questions';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound } from '../../../platform/refusal';
import { answering, ClientFile, type OwnSlips, type Relinking, returnYearOf } from '../../documents';
import { isOwed, lockItem, reopen, settle } from '../requests/checklist';
import { ItemState, RequestItem } from '../requests/item.entity';
import { RequestState } from '../requests/request.entity';
import { categoryFor, fitOf, yearsOf, yearsWanted } from './slip-items';

const { PROVIDED, ACCEPTED } = ItemState;

const isInYear = (slip: Slip, item: RequestItem): boolean =>
  yearsWanted(item, slip, yearsOf(item.request)).includes(returnYearOf(slip));

/** The item that fits best. Of equals, one that is still owed and then the soonest due. */
function bestFor(slip: Slip, items: RequestItem[]): RequestItem | undefined {
  return items
    .filter((item) => fitOf(slip, item) > 0)
    .sort((a, b) => fitOf(slip, b) - fitOf(slip, a) || Number(isOwed(b)) - Number(isOwed(a)))[0];
}

/** Keeps checklist items in step with the files that answer them. Each method runs in the transaction of its event. */
export class ItemFilesService {
  constructor(private readonly platform: Platform) {}

  async clientOf(tx: Transaction, itemId: string): Promise<string | undefined> {
    const sql =
      'select client_id from request_item item join document_request request on request.id = request_id where item.id = ?';
    return (await tx.execute<{ client_id: string }[]>(sql, [itemId]))[0]?.client_id;
  }

  /** It never refuses: with no such item, it is an ordinary file. Staff's own scan needs no review. */
  async arrived(tx: Transaction, file: ClientFile): Promise<void> {
    const answered: string[] = [];
    for (const id of file.requestItemIds) {
      const item = await this.answer(tx, file, id, file.fromFirm ? ACCEPTED : PROVIDED);
      if (!item) continue;
      answered.push(id);
      file.taxYear ??= yearsOf(item.request)[0];
      if (file.category === 'GENERAL') file.category = categoryFor(item);
    }
    file.requestItemIds = answered;
  }

  async relinked(tx: Transaction, { file, left, joined }: Relinking): Promise<void> {
    await this.ceased(tx, left);
    for (const id of joined) {
      if (!(await this.answer(tx, file, id, file.reviewedAt ? ACCEPTED : PROVIDED, true))) throw notFound('Item');
    }
  }

  /** A file no longer answers these items. One that is left with no answer is owed again. */
  async ceased(tx: Transaction, itemIds: string[]): Promise<void> {
    for (const id of itemIds) {
      const found = await lockItem(tx, id, {});
      if (!found || ![PROVIDED, ACCEPTED].includes(found.item.state) || found.item.acceptedAs) continue;
      if (found.item.answer) continue;
      const since = { receivedAt: { $gt: found.item.sentBackAt ?? new Date(0) } };
      if ((await tx.count(ClientFile, { $and: [answering(id), since] })) > 0) continue;
      reopen(found.request, found.item);
      settle(found, this.platform.clock.now());
    }
  }

  /** An item is accepted with the last of its new files. */
  async accepted(tx: Transaction, file: ClientFile): Promise<void> {
    for (const id of file.requestItemIds) await this.answer(tx, file, id, ACCEPTED);
  }

  /** Offers a file to the items that ask for its slips, or doubts its year if they ask for another. */
  async slipsFound(tx: Transaction, { file, slips, isYearMeant }: OwnSlips): Promise<void> {
    const request = { client: file.owner, state: [RequestState.OPEN, RequestState.TO_REVIEW] };
    const order = [{ request: { dueOn: 'asc' } }, { position: 'asc' }] as const;
    // Apart from the identity map, so that each is read afresh under its lock.
    const all = await tx.find(
      RequestItem,
      { request },
      { populate: ['request.taxReturn'], orderBy: [...order], disableIdentityMap: true },
    );
    const items = all.filter((item) => !isQuestion(item));
    const own = items.filter(({ id }) => file.requestItemIds.includes(id));
    const open = items.filter((item) => !file.fromFirm || isOwed(item));
    for (const slip of slips) {
      const timely = (among: RequestItem[]): RequestItem[] => among.filter((item) => isInYear(slip, item));
      const item = bestFor(slip, timely(own)) ?? bestFor(slip, timely(open));
      if (!item || file.requestItemIds.includes(item.id) || !(await this.answer(tx, file, item.id, PROVIDED))) continue;
      file.requestItemIds = [...file.requestItemIds, item.id];
    }
    const [first] = slips;
    const asking = own.length > 0 ? own : items.filter((item) => slips.some((slip) => fitOf(slip, item) > 0));
    const isWanted = asking.some((item) => slips.some((slip) => isInYear(slip, item)));
    if (!first || !asking[0] || isWanted || isYearMeant || file.fromFirm || file.doubt) return;
    tx.assign(file, { doubt: 'YEAR', expectedYear: yearsWanted(asking[0], first, yearsOf(asking[0].request))[0] });
  }

  private async answer(
    tx: Transaction,
    file: ClientFile,
    id: string,
    state: ItemState,
    isChosen = false,
  ): Promise<RequestItem | undefined> {
    const found = await lockItem(tx, id, { client: file.owner.id });
    if (!found) return undefined;
    // What was already here when staff asked for more is not the more, unless they now say so.
    const { state: before, sentBackAt } = found.item;
    if (before === ItemState.SENT_BACK && !isChosen && Number(file.receivedAt) <= Number(sentBackAt)) return found.item;
    // Accepting one file does not vouch for the item's other new ones.
    const waits =
      state === ACCEPTED && (await tx.count(ClientFile, { $and: [answering(id), { reviewedAt: null }] })) > 0;
    tx.assign(found.item, { state: waits ? PROVIDED : state, clientNote: null, acceptedAs: null });
    settle(found, this.platform.clock.now());
    return found.item;
  }
}
