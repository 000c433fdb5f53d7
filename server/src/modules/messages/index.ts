import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { ClientsServices } from '../clients';
import type { MailServices } from '../mail';
import type { NotifyServices } from '../notify';
import { Reminder } from './reminders/reminder.entity';
import { ReminderResolver } from './reminders/reminder.resolver';
import { ReminderService } from './reminders/reminder.service';
import { ClientUnreadResolver } from './threads/client-unread.resolver';
import { MessageNoticeService } from './threads/message-notice.service';
import { Message } from './threads/message.entity';
import { MessageResolver } from './threads/message.resolver';
import { MessageService } from './threads/message.service';

export { Reminder } from './reminders/reminder.entity';
export { Message } from './threads/message.entity';
export type { MessageService } from './threads/message.service';

/** Each client's thread with the firm, and reminders. */
export const messagesModule = defineModule({
  entities: [Message, Reminder],
  resolvers: [MessageResolver, ClientUnreadResolver, ReminderResolver],
  create(platform: Platform, above: MailServices & ClientsServices & NotifyServices) {
    const notices = new MessageNoticeService(platform, above);
    const messages = new MessageService(platform, above.readers, notices);
    above.merges.merging.on((tx, merge) => messages.merge(tx, merge));
    return {
      services: { messages, reminders: new ReminderService(platform, above) },
      timed: { 'overlooked messages': () => notices.announceOverlooked() },
    };
  },
});

export type MessagesServices = ServicesOf<typeof messagesModule>;
