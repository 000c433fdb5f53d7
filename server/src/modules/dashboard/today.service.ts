import type { Viewer } from '../../graphql/context';
import type { Platform } from '../../platform/platform';
import { scope } from '../clients';
import { ClientFile, visibleTo } from '../documents';
import { PasswordLink } from '../identity';
import type { MailLogService } from '../mail';
import type { MessageService } from '../messages';
import { type BoardService, RequestView } from '../returns';
import { CalculatorLead, Enquiry } from '../website';
import type { Today } from './today.types';

/** Counts what is waiting for the firm, across the modules that hold it. */
export class TodayService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { board: BoardService; mailLog: MailLogService; messages: MessageService },
  ) {}

  async forStaff(viewer: Viewer): Promise<Today> {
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
      calculatorRequests: await em.count(CalculatorLead, { isWaiting: true }),
      expiredInvitations: await em.count(PasswordLink, {
        purpose: 'invitation',
        account: { role: null, deactivatedAt: null },
        ...scope(viewer).sees('account'),
        expiresAt: { $lte: this.platform.clock.now() },
      }),
      failedMail: mail.failed,
      waitingMail: mail.waiting,
      heldMail: mail.held,
    };
  }
}
