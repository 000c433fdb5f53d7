import type { Viewer } from '../../graphql/context';
import { addMs } from '../../platform/clock';
import type { Platform } from '../../platform/platform';
import { AccessRequest } from '../calculator/access-request.entity';
import { type Reader, scope } from '../clients/scope';
import { Enquiry } from '../enquiries/enquiry.entity';
import { ClientFile } from '../files/file.entity';
import { visibleTo } from '../files/file.service';
import type { MailLogService } from '../mail/mail-log.service';
import type { MessageService } from '../messages/message.service';
import { PUSH_LIFE_MS } from '../push/push-delivery';
import type { Waiting } from '../push/push.service';
import type { ReminderService } from '../reminders/reminder.service';
import type { BoardService } from '../requests/board.service';
import { RequestView } from '../requests/request.inputs';
import { Ticket } from '../tickets/ticket.entity';
import type { Attention } from './attention.types';

/** Counts what is waiting for someone, across the modules that hold it. */
export class AttentionService {
  constructor(
    private readonly platform: Platform,
    private readonly use: {
      board: BoardService;
      mailLog: MailLogService;
      messages: MessageService;
      reminders: ReminderService;
    },
  ) {}

  async forStaff(viewer: Viewer): Promise<Attention> {
    const { board, mailLog, messages } = this.use;
    const mail = await mailLog.queue();
    const em = this.platform.db.em();
    return {
      newFiles: await em.count(ClientFile, { $and: [visibleTo(viewer), { reviewedAt: null }] }),
      unreadMessages: await messages.unreadCount(viewer),
      requestsToReview: await board.count(viewer, RequestView.TO_REVIEW),
      requestsOverdue: await board.count(viewer, RequestView.OVERDUE),
      requestsDueSoon: await board.count(viewer, RequestView.DUE_SOON),
      newEnquiries: await em.count(Enquiry, { handledAt: null }),
      calculatorRequests: await em.count(AccessRequest, { isWaiting: true }),
      expiredInvitations: await em.count(Ticket, {
        purpose: 'invitation',
        account: { isAdmin: false, deactivatedAt: null },
        ...scope(viewer).sees('account'),
        expiresAt: { $lte: this.platform.clock.now() },
      }),
      failedMail: mail.failed,
      waitingMail: mail.waiting,
      heldMail: mail.held,
    };
  }

  /** What a push may tell this person of, until they deal with it. All but files count on the app's icon. */
  async waitingFor(person: Reader): Promise<Waiting> {
    const { db, clock } = this.platform;
    const { board, messages, reminders } = this.use;
    const message = await messages.unreadCount(person);
    const request = await board.count(person, person.isAdmin ? RequestView.TO_REVIEW : RequestView.OWED);
    if (person.isAdmin) return { 'client-message': message, 'client-finished': request, badge: message + request };
    const reminder = await reminders.unreadCount(person);
    const announcedAt = { $gte: addMs(clock.now(), -PUSH_LIFE_MS) };
    const file = await db
      .em()
      .count(ClientFile, { owner: person.id, uploader: { $ne: null }, state: 'received', announcedAt });
    return { message, request, reminder, file, badge: message + request + reminder };
  }
}
