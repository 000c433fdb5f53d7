import { may } from '#common/permissions';
import { dayOf } from '#common/time';
import type { Viewer } from '../../graphql/context';
import type { Platform } from '../../platform/platform';
import { Invoice, InvoiceDraft, overdueOn } from '../billing';
import { type ClientService, ClientStatus, scope } from '../clients';
import { ClientFile, visibleTo } from '../documents';
import type { MailLogService } from '../mail';
import type { MessageService } from '../messages';
import { type BoardService, RequestView } from '../returns';
import { type SigningServices, SignatureView } from '../signing';
import { CalculatorLead, Enquiry } from '../website';
import { type Feature, featuresInUse } from './in-use';
import type { Today } from './today.types';

/** Counts what is waiting for the firm, across the modules that hold it. */
export class TodayService {
  constructor(
    private readonly platform: Platform,
    private readonly use: {
      board: BoardService;
      clients: ClientService;
      mailLog: MailLogService;
      messages: MessageService;
      signatureRequests: SigningServices['signatureRequests'];
    },
  ) {}

  inUse(viewer: Viewer): Promise<Feature[]> {
    return featuresInUse(this.platform.db.em(), viewer);
  }

  async forStaff(viewer: Viewer): Promise<Today> {
    const { board, clients, mailLog, messages } = this.use;
    const mail = await mailLog.queue(scope(viewer).seesMail());
    const em = this.platform.db.em();
    const visitors = may(viewer, 'visitors');
    return {
      newFiles: await em.count(ClientFile, { $and: [visibleTo(viewer), { reviewedAt: null }] }),
      unreadMessages: await messages.unreadCount(viewer),
      threadsAwaitingReply: await messages.awaitingReplyCount(viewer),
      requestsToReview: await board.count(viewer, RequestView.TO_REVIEW),
      requestsOverdue: await board.count(viewer, RequestView.OVERDUE),
      requestsDueSoon: await board.count(viewer, RequestView.DUE_SOON),
      signaturesStalled: await this.use.signatureRequests.count(viewer, SignatureView.STALLED),
      newEnquiries: visitors ? await em.count(Enquiry, { handledAt: null }) : 0,
      calculatorRequests: visitors ? await em.count(CalculatorLead, { isWaiting: true }) : 0,
      expiredInvitations: await clients.count(viewer, { statuses: [ClientStatus.INVITATION_EXPIRED] }),
      draftInvoices: await em.count(InvoiceDraft, scope(viewer).sees('client')),
      overdueInvoices: await em.count(Invoice, {
        $and: [overdueOn(dayOf(this.platform.clock.now())), scope(viewer).seesAddressed('client', 'clientEmail')],
      }),
      failedMail: mail.failed,
      waitingMail: mail.waiting,
      heldMail: mail.held,
    };
  }
}
