import { MINUTE_MS } from '#common/limits';
import { sendBackSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { EditService } from '../../audit';
import { scope } from '../../clients';
import { ClientFile, type FileService } from '../../documents';
import { lockItem, refuseIfClosed, reopen, settle } from './checklist';
import { ItemState } from './item.entity';
import type { RequestNoticeService } from './request-notice.service';
import type { RequestItemSendBackInput } from './request.inputs';

// Items sent back in one sitting share a mail.
const SITTING_MS = 30 * MINUTE_MS;

const ITEM_CHANGED = { code: 'ITEM_CHANGED', message: 'The client has just changed this item. Look at it again.' };

/** What staff do with a client's answers. */
export class ReviewService {
  constructor(
    private readonly platform: Platform,
    private readonly files: FileService,
    private readonly requestNotices: RequestNoticeService,
    private readonly edits: EditService,
  ) {}

  /** An item with no answer can be accepted too, as when it came on paper. */
  async accept(viewer: Viewer, id: string, seenFileIds?: string[] | null): Promise<void> {
    const { db, clock } = this.platform;
    const ofItem = { requestItemId: idOrNone(id), state: 'received' as const, ...scope(viewer).sees('owner') };
    const held = (await db.em().find(ClientFile, ofItem, { fields: ['id'] })).map((file) => file.id);
    const seen = seenFileIds ?? held;
    const unchanged = (ids: string[]): boolean =>
      ids.length === seen.length && ids.every((each) => seen.includes(each));
    if (!unchanged(held)) throw new Refusal(ITEM_CHANGED);
    // First, and apart: a withdrawal locks the file and then the request, and a reviewed file cannot be withdrawn.
    await this.files.review(viewer, held, true);
    await db.transaction(async (tx) => {
      const found = await lockItem(tx, id, scope(viewer).sees('client'));
      if (!found) throw notFound('Item');
      if (!unchanged((await tx.find(ClientFile, ofItem)).map((file) => file.id))) throw new Refusal(ITEM_CHANGED);
      found.item.state = ItemState.ACCEPTED;
      settle(found, clock.now());
    });
  }

  async sendBack(viewer: Viewer, input: RequestItemSendBackInput): Promise<void> {
    const { note } = parseInput(sendBackSchema, input);
    await this.platform.db.transaction(async (tx) => {
      const found = await lockItem(tx, input.id, scope(viewer).sees('client'));
      if (!found) throw notFound('Item');
      const { request, items, item } = found;
      refuseIfClosed(request);
      const theirs = { note: item.state === ItemState.SENT_BACK ? item.staffNote : null };
      // Only to refuse it over a colleague's note that the sender has not seen.
      await this.edits.merge(tx, viewer, item.id, { labels: { note: 'Note' }, was: input.was, mine: { note }, theirs });
      if (item.state === ItemState.SENT_BACK && item.staffNote === note && !request.finishedAt) return;
      const now = this.platform.clock.now();
      const justTold =
        !request.finishedAt &&
        items.some(({ state, sentBackAt }) => state === ItemState.SENT_BACK && +now - Number(sentBackAt) < SITTING_MS);
      reopen(request, tx.assign(item, { staffNote: note, sentBackAt: now }));
      settle(found, now);
      if (!justTold) await this.requestNotices.tell(tx, request, 'sent-back');
    });
  }
}
