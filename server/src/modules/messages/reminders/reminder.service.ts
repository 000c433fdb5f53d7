import type { FilterQuery } from '@mikro-orm/core';
import { clientStatusLabels, contactableStatuses } from '#common/clients';
import { SECOND_MS } from '#common/limits';
import { reminderSchema } from '#common/reminders';
import { displayName } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { addMs } from '../../../platform/clock';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput } from '../../../platform/refusal';
import { type BulkFailure, type ClientService, refuseIfTooMany, scope } from '../../clients';
import { Account } from '../../identity';
import type { Mail } from '../../mail';
import type { Notice, Notifier, PushKind } from '../../notify';
import { reminderMail } from './reminder.email';
import { Reminder } from './reminder.entity';
import type { ReminderFilter } from './reminder.types';

const DOUBLE_CLICK_MS = 30 * SECOND_MS;

export class ReminderService {
  private readonly push: PushKind;

  constructor(
    private readonly platform: Platform,
    private readonly use: { clients: ClientService; notifier: Notifier },
  ) {
    this.push = use.notifier.pushKind({
      name: 'reminder',
      to: 'client',
      body: 'You have a new reminder.',
      query: 'tab=dashboard',
      waiting: (person) => platform.db.em().count(Reminder, { readAt: null, ...scope(person).actsFor('client') }),
    });
  }

  list(viewer: Viewer, { clientId, read }: ReminderFilter, page: PageArgs): Promise<Page<Reminder>> {
    const where: FilterQuery<Reminder>[] = [scope(viewer).sees('client')];
    if (clientId != null) where.push({ client: idOrNone(clientId) });
    if (read != null) where.push({ readAt: read ? { $ne: null } : null });
    return findPage(this.platform.db.em(), Reminder, { where, sortBy: 'sentAt' }, page);
  }

  async send(viewer: Viewer, input: unknown): Promise<{ sentCount: number; failures: BulkFailure[]; mail?: Mail }> {
    const { db, clock, operations, appUrl } = this.platform;
    const { clientIds, sendId, ...content } = parseInput(reminderSchema, input);
    refuseIfTooMany(clientIds, 'clientIds');
    const { ids, failures } = await this.sortOut(viewer, [...new Set(clientIds)]);
    if (ids.length === 0) return { sentCount: 0, failures };

    const mails = await db.transaction(async (tx) => {
      // Locked in one order, so that two sendings at once take turns and the second sees the first.
      await tx.execute('select from account where id in (?) order by id for no key update', [ids]);
      const sentAt = clock.now();
      const justNow = { ...content, sentAt: { $gt: addMs(sentAt, -DOUBLE_CLICK_MS) } };
      const earlier = await tx.find(Reminder, { client: ids, ...justNow });
      let waiting = ids.filter((id) => !earlier.some(({ client }) => client.id === id));
      if (sendId) waiting = await operations.claimNew(tx, waiting, (id) => `reminderSend ${sendId} ${id}`);
      const notices = (await tx.find(Account, { id: waiting })).map((client): Notice => {
        const reminder = tx.create(Reminder, { ...content, client, createdBy: viewer.id, sentAt });
        return { client, to: 'client', mail: () => reminderMail(reminder, appUrl), push: this.push };
      });
      return this.use.notifier.notify(tx, ...notices);
    });
    return { sentCount: mails.length, failures, mail: mails[0] };
  }

  /** Safe to repeat: the first reading is the one that is kept. */
  markRead(viewer: Viewer, id: string): Promise<Reminder> {
    return this.platform.db.transaction(async (tx) => {
      const reminder = await tx.findOne(Reminder, { id: idOrNone(id), ...scope(viewer).actsFor('client') });
      if (!reminder) throw notFound('Reminder');
      reminder.readAt ??= this.platform.clock.now();
      return reminder;
    });
  }

  private async sortOut(viewer: Viewer, wanted: string[]): Promise<{ ids: string[]; failures: BulkFailure[] }> {
    const found = (await this.use.clients.findAll(viewer, wanted)).filter(({ account }) => !account.isAdmin);
    if (found.length === 0) throw notFound('Client');
    const ids: string[] = [];
    const failures: BulkFailure[] = [];
    for (const id of wanted) {
      const client = found.find((known) => known.id === id);
      if (!client) failures.push({ who: id, reason: 'Client not found' });
      else if (contactableStatuses.some((status) => status === client.status)) ids.push(id);
      else failures.push({ who: displayName(client.account), reason: clientStatusLabels[client.status] });
    }
    return { ids, failures };
  }
}
