import type { FilterQuery } from '@mikro-orm/core';
import { messageSchema } from '#common/validation/message';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import { lockClient, type Merge, type Reader, type ReaderService, scope } from '../../clients';
import { Account } from '../../identity';
import { isUnreadFor, markRead } from '../read-marks';
import type { MessageNoticeService } from './message-notice.service';
import { Message, unreadBy } from './message.entity';
import type { MessageMarkInput, MessageSendInput, MessageThread, ThreadFilter } from './message.types';

const CLEAR_STAFF_MARKS =
  "update message set unread_by = '{}' where client_id = ? and not from_firm and unread_by <> '{}'";

const AWAITING_REPLY = { needsReply: true, client: { deactivatedAt: null } };

export class MessageService {
  constructor(
    private readonly platform: Platform,
    private readonly readers: ReaderService,
    private readonly notices: MessageNoticeService,
  ) {}

  list(viewer: Viewer, clientId: string | null | undefined, page: PageArgs): Promise<Page<Message>> {
    const where = [scope(viewer).sees('client'), { client: idOrNone(clientId ?? viewer.ownClientId ?? '') }];
    return findPage(this.platform.db.em(), Message, { where, sortBy: 'createdAt', populate: ['author'] }, page);
  }

  async threads(
    viewer: Viewer,
    { search, unread, needsReply, clientId }: ThreadFilter,
    page: PageArgs,
  ): Promise<Page<MessageThread>> {
    const em = this.platform.db.em();
    const where: FilterQuery<Message>[] = searchConditions(search).map((searchText) => ({ client: { searchText } }));
    where.push({ isLatest: true }, scope(viewer).sees('client'));
    const counts = await em.execute<{ client_id: string; count: number }[]>(
      `select client_id, count(*)::integer from message
       where (read_at is null or unread_by @> array[?]) and not from_firm group by client_id`,
      [viewer.id],
    );
    const unreadCounts = new Map(counts.map((row) => [row.client_id, row.count]));
    if (unread) where.push({ client: [...unreadCounts.keys()] });
    if (needsReply) where.push(AWAITING_REPLY);
    if (clientId) where.push({ client: idOrNone(clientId) });
    const toNodes = (rows: Message[]): MessageThread[] =>
      rows.map((latest) => {
        const { client } = latest;
        return {
          id: client.id,
          client,
          latest,
          needsReply: latest.needsReply,
          unreadCount: unreadCounts.get(client.id) ?? 0,
        };
      });
    return findPage(em, Message, { where, sortBy: 'createdAt', populate: ['client', 'author'], toNodes }, page);
  }

  unreadCount(reader: Reader, clientId?: string | null): Promise<number> {
    return this.platform.db
      .readsFor(reader)
      .count(Message, { ...unreadBy(reader), ...(clientId && { client: idOrNone(clientId) }) });
  }

  awaitingReplyCount(viewer: Viewer): Promise<number> {
    return this.platform.db.em().count(Message, { ...AWAITING_REPLY, ...scope(viewer).sees('client') });
  }

  async send(viewer: Viewer, input: MessageSendInput): Promise<Message> {
    const { db, rateLimits } = this.platform;
    const { draftId, body } = parseInput(messageSchema, input);
    const clientId = await scope(viewer).requireClient(db.em(), input.clientId ?? viewer.ownClientId);
    await rateLimits.consume('message', viewer.id, { reason: 'Too many messages in one minute.' });
    return db.transaction((tx) => this.write(tx, viewer, { clientId, draftId, body }));
  }

  /** For a client that the caller knows to be in the viewer's scope. */
  async write(
    tx: Transaction,
    viewer: Viewer,
    said: { clientId: string; draftId: string; body: string },
  ): Promise<Message> {
    const { clock } = this.platform;
    const { clientId, draftId, body } = said;
    const client = await lockClient(tx, clientId);
    const author = await tx.findOneOrFail(Account, viewer.id);
    if (client.deactivatedAt) {
      throw new Refusal({ code: 'DEACTIVATED', message: 'This client is deactivated, and cannot read messages.' });
    }
    const previous = await tx.findOne(Message, { client, isLatest: true });
    if (previous) tx.assign(previous, { isLatest: false, needsReply: false });
    // Once a colleague has answered, what they read is no longer news to the others.
    if (viewer.isAdmin) await tx.execute(CLEAR_STAFF_MARKS, [client.id]);
    // A thread is ordered by time, so time must rise within it even if two servers' clocks disagree.
    const createdAt = new Date(Math.max(+clock.now(), Number(previous?.createdAt ?? 0) + 1));
    const message = tx.create(Message, {
      client,
      author,
      draftId,
      body,
      fromFirm: viewer.isAdmin,
      isLatest: true,
      needsReply: !viewer.isAdmin,
      createdAt,
    });
    await tx.flush();
    await this.notices.announce(tx, message);
    return message;
  }

  /** Up to the message that was on screen, so that one which has arrived since stays unread. */
  async markRead(viewer: Viewer, throughId: string): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const through = await tx.findOne(Message, { ...scope(viewer).sees('client'), id: idOrNone(throughId) });
      if (!through) throw notFound('Message');
      const client = await lockClient(tx, through.client.id);
      const seen = { ...unreadBy(viewer), client, createdAt: { $lte: through.createdAt } };
      const readers = viewer.isAdmin
        ? await this.readers.staffWhoSee(tx, client)
        : (await this.readers.logins(tx, [client])).of(client);
      markRead(await tx.find(Message, seen, { refresh: true }), viewer.id, readers, this.platform.clock.now());
    });
  }

  /** For staff. `id` is the thread's latest message as they saw it, so that one which has arrived since still needs a reply. */
  async mark(viewer: Viewer, { id, unread, needsReply }: MessageMarkInput): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const seen = await tx.findOne(Message, { ...scope(viewer).sees('client'), id: idOrNone(id) });
      if (!seen) throw notFound('Message');
      const client = await lockClient(tx, seen.client.id);
      const last = await tx.findOne(
        Message,
        { client, fromFirm: false },
        { orderBy: { createdAt: 'desc' }, refresh: true },
      );
      if (!last) return;
      if (unread && !isUnreadFor(viewer.id, last)) last.unreadBy = [...last.unreadBy, viewer.id];
      if (needsReply != null && last === seen) last.needsReply = needsReply && last.isLatest;
    });
  }

  /** Two threads become one, which has one latest message. */
  async merge(tx: Transaction, { kept, duplicate }: Merge): Promise<void> {
    const [, older] = await tx.find(
      Message,
      { client: [kept, duplicate], isLatest: true },
      { orderBy: { createdAt: 'desc' } },
    );
    if (older) await tx.nativeUpdate(Message, older.id, { isLatest: false, needsReply: false });
  }
}
