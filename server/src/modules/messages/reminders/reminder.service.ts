import type { FilterQuery } from '@mikro-orm/core';
import { clientStatusLabels } from '#common/clients';
import { SECOND_MS } from '#common/limits';
import { reminderSchema } from '#common/validation/reminder';
import { displayName } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { addMs } from '../../../platform/clock';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput } from '../../../platform/refusal';
import {
  type BulkFailure,
  Client,
  listed,
  lockClient,
  lockClients,
  type ReaderService,
  refuseIfTooMany,
  scope,
} from '../../clients';
import type { Account } from '../../identity';
import type { Draft, Mail, MailService } from '../../mail';
import type { Notice, Notifier, PushKind } from '../../notify';
import { markRead, unreadFor } from '../read-marks';
import { reminderMail } from './reminder.email';
import { Reminder } from './reminder.entity';
import type { ReminderFilter } from './reminder.types';

const DOUBLE_CLICK_MS = 30 * SECOND_MS;

export class ReminderService {
  private readonly push: PushKind;

  constructor(
    private readonly platform: Platform,
    private readonly use: { mail: MailService; notifier: Notifier; readers: ReaderService },
  ) {
    this.push = use.notifier.pushKind({
      name: 'reminder',
      to: 'client',
      body: 'You have a new reminder.',
      query: 'tab=dashboard',
      waiting: (person) =>
        platform.db.em().count(Reminder, { ...unreadFor(person.id), ...scope(person).actsFor('client') }),
    });
  }

  list(viewer: Viewer, { clientId, read }: ReminderFilter, page: PageArgs): Promise<Page<Reminder>> {
    const where: FilterQuery<Reminder>[] = [scope(viewer).sees('client')];
    if (clientId != null) where.push({ client: idOrNone(clientId) });
    if (read != null) where.push(read ? { $not: unreadFor(viewer.id) } : unreadFor(viewer.id));
    const { db } = this.platform;
    return findPage(db.em(), Reminder, { where, sortBy: 'sentAt', reads: db.readsFor(viewer) }, page);
  }

  async send(viewer: Viewer, input: unknown): Promise<{ sentCount: number; failures: BulkFailure[]; mail?: Mail }> {
    const { db, clock, operations, appUrl } = this.platform;
    const { clientIds, sendId, ...content } = parseInput(reminderSchema, input);
    refuseIfTooMany(clientIds, 'clientIds');
    const { ids, failures } = await this.sortOut(viewer, [...new Set(clientIds)]);
    if (ids.length === 0) return { sentCount: 0, failures };

    return db.transaction(async (tx) => {
      // Locked, so that two sendings at once take turns and the second sees the first.
      const clients = await lockClients(tx, ids);
      const sentAt = clock.now();
      const justNow = { ...content, sentAt: { $gt: addMs(sentAt, -DOUBLE_CLICK_MS) } };
      const earlier = await tx.find(Reminder, { client: ids, ...justNow });
      let waiting = clients.filter(({ id }) => !earlier.some(({ client }) => client.id === id));
      if (sendId) waiting = await operations.claimNew(tx, waiting, ({ id }) => `reminderSend ${sendId} ${id}`);
      const reminders = waiting.map((client) =>
        tx.create(Reminder, { ...content, client, createdBy: viewer.id, sentAt }),
      );
      const notices = reminders.map((reminder): Notice => {
        const mail = (reader: Account): Draft => reminderMail(reader, reminder, appUrl);
        return { client: reminder.client, to: 'client', mail, push: this.push };
      });
      const mails = await this.use.notifier.notify(tx, ...notices);
      const told = new Set(mails.map(({ clientId }) => clientId));
      for (const reminder of reminders.filter(({ client }) => !told.has(client.id))) {
        mails.push(await this.use.mail.queue(tx, reminderMail(null, reminder, appUrl)));
      }
      return { sentCount: reminders.length, failures, mail: mails[0] };
    });
  }

  /** Safe to repeat. */
  markRead(viewer: Viewer, id: string): Promise<Reminder> {
    return this.platform.db.transaction(async (tx) => {
      const reminder = await tx.findOne(Reminder, { id: idOrNone(id), ...scope(viewer).actsFor('client') });
      if (!reminder) throw notFound('Reminder');
      const client = await lockClient(tx, reminder.client.id);
      const logins = await this.use.readers.logins(tx, [client]);
      await tx.refresh(reminder);
      markRead([reminder], viewer.id, logins.of(client), this.platform.clock.now());
      return reminder;
    });
  }

  private async sortOut(viewer: Viewer, wanted: string[]): Promise<{ ids: string[]; failures: BulkFailure[] }> {
    const em = this.platform.db.em();
    const found = await em.find(Client, { $and: [{ id: wanted.map(idOrNone) }, listed(), scope(viewer).sees('id')] });
    if (found.length === 0) throw notFound('Client');
    const logins = await this.use.readers.logins(em, found);
    const whyNot = (client: Client): string | null => {
      if (client.deactivatedAt) return clientStatusLabels.DEACTIVATED;
      if (logins.hasAny(client)) return logins.of(client).length > 0 ? null : clientStatusLabels.INVITATION_REVOKED;
      return client.email ? null : 'No email address';
    };
    const ids: string[] = [];
    const failures: BulkFailure[] = [];
    for (const id of wanted) {
      const client = found.find((known) => known.id === id);
      const reason = client ? whyNot(client) : 'Client not found';
      if (reason) failures.push({ who: client ? displayName(client) : id, reason });
      else ids.push(id);
    }
    return { ids, failures };
  }
}
