import { randomUUID } from 'node:crypto';
import { EDIT_CONFLICT } from '#common/edits';
import { MINUTE_MS } from '#common/limits';
import { sendBackSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { EditService } from '../../audit';
import { lockClient, scope } from '../../clients';
import { ClientFile, type FileService, lockFiles, visibleTo } from '../../documents';
import type { MessageService } from '../../messages';
import { type LockedItem, lockItem, refuseIfClosed, reopen, settle } from './checklist';
import { AcceptedAs, ItemState } from './item.entity';
import type { RequestNoticeService } from './request-notice.service';
import { RequestState } from './request.entity';
import type { RequestItemAcceptInput, RequestItemSendBackInput } from './request.inputs';

// Items sent back in one sitting share a mail.
const SITTING_MS = 30 * MINUTE_MS;

const ITEM_CHANGED = { code: 'ITEM_CHANGED', message: 'The client has just changed this item. Look at it again.' };

const FILE_MOVED = {
  code: EDIT_CONFLICT,
  message: 'Someone else has moved this file to another client. Nothing was sent.',
};

interface Collaborators {
  edits: EditService;
  files: FileService;
  messages: MessageService;
  requestNotices: RequestNoticeService;
}

async function fileIdsOf(tx: Transaction, viewer: Viewer, itemId: string): Promise<string[]> {
  const where = { $and: [visibleTo(viewer), { requestItemIds: { $contains: [idOrNone(itemId)] } }] };
  return (await tx.find(ClientFile, where, { fields: ['id'], disableIdentityMap: true })).map(({ id }) => id);
}

/** What staff do with a client's answers. Files are locked before their request, as they are by a withdrawal. */
export class ReviewService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** An item with no answer can be accepted too: it came on paper, or is no longer needed. */
  async accept(viewer: Viewer, { id, fileIds, onPaper }: RequestItemAcceptInput): Promise<void> {
    const { db, clock } = this.platform;
    await db.transaction(async (tx) => {
      const files = await lockFiles(tx, viewer, await fileIdsOf(tx, viewer, id));
      const found = await lockItem(tx, id, scope(viewer).sees('client'));
      if (!found) throw notFound('Item');
      const [seen, now] = [fileIds ?? files.map((file) => file.id), await fileIdsOf(tx, viewer, id)];
      if (now.length !== seen.length || now.some((each) => !seen.includes(each))) throw new Refusal(ITEM_CHANGED);
      await this.use.files.mark(tx, viewer, files, true);
      const { item } = found;
      if (onPaper) item.acceptedAs = AcceptedAs.ON_PAPER;
      else if (item.state === ItemState.NOT_APPLICABLE) item.acceptedAs = AcceptedAs.NOT_APPLICABLE;
      else if (item.state === ItemState.NEEDED || item.state === ItemState.SENT_BACK)
        item.acceptedAs = AcceptedAs.NOT_NEEDED;
      item.state = ItemState.ACCEPTED;
      settle(found, clock.now());
    });
  }

  async sendBack(viewer: Viewer, input: RequestItemSendBackInput): Promise<void> {
    const { note } = parseInput(sendBackSchema, input);
    await this.platform.db.transaction(async (tx) => {
      const files = await lockFiles(tx, viewer, await fileIdsOf(tx, viewer, input.id));
      const found = await lockItem(tx, input.id, scope(viewer).sees('client'));
      if (!found) throw notFound('Item');
      const { request, item } = found;
      refuseIfClosed(request);
      const theirs = { note: item.state === ItemState.SENT_BACK ? item.staffNote : null };
      // Only to refuse it over a colleague's note that the sender has not seen.
      await this.use.edits.merge(tx, viewer, item.id, {
        labels: { note: 'Note' },
        was: input.was,
        mine: { note },
        theirs,
      });
      // A scan of several slips still stands for the others.
      await this.use.files.markSentBack(
        tx,
        viewer,
        files.filter(({ requestItemIds }) => requestItemIds.length === 1),
      );
      await this.askAgain(tx, found, note);
    });
  }

  async sendFileBack(viewer: Viewer, input: { id: string; note: string; clientId?: string | null }): Promise<void> {
    const { note } = parseInput(sendBackSchema, input);
    const { files, messages } = this.use;
    const seen = await files.find(viewer, input.id);
    if (!seen) throw notFound('File');
    await this.platform.db.transaction(async (tx) => {
      await lockClient(tx, seen.owner.id);
      const [file] = await lockFiles(tx, viewer, [seen.id]);
      if (!file) throw notFound('File');
      if (file.owner.id !== (input.clientId ?? seen.owner.id)) throw new Refusal(FILE_MOVED);
      if (file.fromFirm || file.staffOnly || file.sentBackAt) {
        const why = file.sentBackAt ? 'has already been sent back' : 'is not one that the client can send again';
        throw new Refusal({ code: 'FILE_NOT_THEIRS', message: `"${file.name}" ${why}.` });
      }
      await files.markSentBack(tx, viewer, [file]);
      let isAsked = false;
      for (const id of file.requestItemIds) {
        const found = await lockItem(tx, id, { state: { $ne: RequestState.CLOSED } });
        if (found) await this.askAgain(tx, found, note);
        isAsked ||= Boolean(found);
      }
      const body = `About “${file.name}”: ${note}`;
      if (!isAsked) await messages.write(tx, viewer, { clientId: file.owner.id, draftId: randomUUID(), body });
    });
  }

  private async askAgain(tx: Transaction, found: LockedItem, note: string | null): Promise<void> {
    const { request, items, item } = found;
    if (item.state === ItemState.SENT_BACK && item.staffNote === note && !request.finishedAt) return;
    const now = this.platform.clock.now();
    const justTold =
      !request.finishedAt &&
      items.some(({ state, sentBackAt }) => state === ItemState.SENT_BACK && +now - Number(sentBackAt) < SITTING_MS);
    reopen(request, tx.assign(item, { staffNote: note, sentBackAt: now }));
    settle(found, now);
    if (!justTold) await this.use.requestNotices.tell(tx, request, 'sent-back');
  }
}
