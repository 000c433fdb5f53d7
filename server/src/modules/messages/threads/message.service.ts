import type { FilterQuery } from '@mikro-orm/core';
import { messageSchema } from '#common/validation/message';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import { type Reader, scope } from '../../clients';
import { Account, type AccountService } from '../../identity';
import type { MessageNoticeService } from './message-notice.service';
import { Message, unreadBy } from './message.entity';
import type { MessageSendInput, MessageThread, ThreadFilter } from './message.types';

export class MessageService {
  constructor(
    private readonly platform: Platform,
    private readonly accounts: AccountService,
    private readonly notices: MessageNoticeService,
  ) {}

  list(viewer: Viewer, clientId: string | null | undefined, page: PageArgs): Promise<Page<Message>> {
    const where = [scope(viewer).sees('client'), { client: idOrNone(clientId ?? viewer.id) }];
    return findPage(this.platform.db.em(), Message, { where, sortBy: 'createdAt', populate: ['author'] }, page);
  }

  async threads(viewer: Viewer, { search, unread }: ThreadFilter, page: PageArgs): Promise<Page<MessageThread>> {
    const em = this.platform.db.em();
    const where: FilterQuery<Message>[] = searchConditions(search).map((searchText) => ({ client: { searchText } }));
    where.push({ isLatest: true }, scope(viewer).sees('client'));
    const counts = await em.execute<{ client_id: string; count: number }[]>(
      'select client_id, count(*)::integer from message where read_at is null and not from_firm group by client_id',
    );
    const unreadCounts = new Map(counts.map((row) => [row.client_id, row.count]));
    if (unread) where.push({ client: [...unreadCounts.keys()] });
    const toNodes = (rows: Message[]): MessageThread[] =>
      rows.map((latest) => {
        const { client } = latest;
        return { id: client.id, client, latest, unreadCount: unreadCounts.get(client.id) ?? 0 };
      });
    return findPage(em, Message, { where, sortBy: 'createdAt', populate: ['client', 'author'], toNodes }, page);
  }

  unreadCount(reader: Reader): Promise<number> {
    return this.platform.db.em().count(Message, unreadBy(reader));
  }

  async send(viewer: Viewer, input: MessageSendInput): Promise<Message> {
    const { db, clock, rateLimits } = this.platform;
    const { draftId, body } = parseInput(messageSchema, input);
    const clientId = await scope(viewer).requireClient(db.em(), input.clientId ?? viewer.id);
    await rateLimits.consume('message', viewer.id, { reason: 'Too many messages in one minute.' });

    return db.transaction(async (tx) => {
      const client = await this.accounts.lock(tx, clientId);
      const author = await tx.findOneOrFail(Account, viewer.id);
      if (!this.accounts.isUsable(client)) {
        throw new Refusal({ code: 'DEACTIVATED', message: 'This client is deactivated, and cannot read messages.' });
      }
      const previous = await tx.findOne(Message, { client, isLatest: true });
      if (previous) previous.isLatest = false;
      // A thread is ordered by time, so time must rise within it even if two servers' clocks disagree.
      const createdAt = new Date(Math.max(+clock.now(), Number(previous?.createdAt ?? 0) + 1));
      const message = tx.create(Message, {
        client,
        author,
        draftId,
        body,
        fromFirm: viewer.isAdmin,
        isLatest: true,
        createdAt,
      });
      await tx.flush();
      await this.notices.announce(tx, message);
      return message;
    });
  }

  /** Up to the message that was on screen, so that one which has arrived since stays unread. */
  async markRead(viewer: Viewer, throughId: string): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const through = await tx.findOne(Message, { ...scope(viewer).sees('client'), id: idOrNone(throughId) });
      if (!through) throw notFound('Message');
      const client = await this.accounts.lock(tx, through.client.id);
      const seen = { ...unreadBy(viewer), client, createdAt: { $lte: through.createdAt } };
      await tx.nativeUpdate(Message, seen, { readAt: this.platform.clock.now() });
    });
  }
}
