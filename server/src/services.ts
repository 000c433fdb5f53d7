import { AccountService } from './modules/accounts/account.service';
import { AttentionService } from './modules/attention/attention.service';
import { AuditService } from './modules/audit/audit.service';
import { EditService } from './modules/audit/edit.service';
import { AccessCodeService } from './modules/calculator/access-code.service';
import { AccessRequestService } from './modules/calculator/access-request.service';
import { ChatAnswerService } from './modules/chat/answer.service';
import { Assistant } from './modules/chat/assistant/assistant';
import { ChatService } from './modules/chat/chat.service';
import { UnansweredService } from './modules/chat/unanswered.service';
import { ClientRecordService } from './modules/clients/client-record.service';
import { ClientService } from './modules/clients/client.service';
import { DemoUserService } from './modules/clients/demo-user.service';
import { StaffService } from './modules/clients/staff.service';
import { ContactService } from './modules/enquiries/contact.service';
import { EnquiryService } from './modules/enquiries/enquiry.service';
import { AuthenticatorService } from './modules/factors/authenticator.service';
import { FactorCheckService } from './modules/factors/factor-check.service';
import { FactorResetService } from './modules/factors/factor-reset.service';
import { FactorService } from './modules/factors/factor.service';
import { PasskeyService } from './modules/factors/passkey.service';
import { ContentService } from './modules/files/content.service';
import { DownloadService } from './modules/files/download.service';
import { FileService } from './modules/files/file.service';
import { ImportService } from './modules/import/import.service';
import { AttachmentService } from './modules/invoices/attachment.service';
import { DispatchService } from './modules/invoices/dispatch.service';
import { FollowUpService } from './modules/invoices/follow-up.service';
import { InvoiceService } from './modules/invoices/invoice.service';
import { IssueService } from './modules/invoices/issue.service';
import { LogoService } from './modules/logos/logo.service';
import { MailService } from './modules/mail/mail.service';
import { MessageNoticeService } from './modules/messages/message-notice.service';
import { MessageService } from './modules/messages/message.service';
import { SubscriberService } from './modules/newsletter/subscriber.service';
import { PushService } from './modules/push/push.service';
import { ReminderService } from './modules/reminders/reminder.service';
import { SecurityEventService } from './modules/security/security-event.service';
import { QuarantineService } from './modules/scanning/quarantine.service';
import { ScanService } from './modules/scanning/scan.service';
import { AnswerService } from './modules/requests/answer.service';
import { BoardService } from './modules/requests/board.service';
import { RequestNoticeService } from './modules/requests/request-notice.service';
import { RequestService } from './modules/requests/request.service';
import { ReviewService } from './modules/requests/review.service';
import { TemplateService } from './modules/requests/template.service';
import { SecurityReportService } from './modules/security/security-report.service';
import { CredentialService } from './modules/sessions/credential.service';
import { DeviceService } from './modules/sessions/device.service';
import { SessionService } from './modules/sessions/session.service';
import { InvitationService } from './modules/tickets/invitation.service';
import { ResetService } from './modules/tickets/reset.service';
import { TicketService } from './modules/tickets/ticket.service';
import { AdmissionService } from './modules/uploads/admission.service';
import { DiscardService } from './modules/uploads/discard.service';
import { NoticeService } from './modules/uploads/notice.service';
import { UploadService } from './modules/uploads/upload.service';
import { VerificationService } from './modules/verification/verification.service';
import { Operations } from './platform/operations/operations';
import type { Platform } from './platform/platform';

/** Every service, each handed the others that it uses. The order below is the order of their dependencies. */
export class Services {
  readonly operations: Operations;
  readonly contents: ContentService;
  readonly mail: MailService;
  readonly audit: AuditService;
  readonly edits: EditService;
  readonly securityEvents: SecurityEventService;
  readonly securityReports: SecurityReportService;

  readonly accounts: AccountService;
  readonly sessions: SessionService;
  readonly push: PushService;
  readonly authenticators: AuthenticatorService;
  readonly passkeys: PasskeyService;
  readonly factorChecks: FactorCheckService;
  readonly credentials: CredentialService;
  readonly devices: DeviceService;
  readonly factors: FactorService;
  readonly tickets: TicketService;
  readonly invitations: InvitationService;
  readonly resets: ResetService;
  readonly factorResets: FactorResetService;
  readonly clients: ClientService;
  readonly clientRecords: ClientRecordService;
  readonly staff: StaffService;
  readonly demoUsers: DemoUserService;
  readonly imports: ImportService;
  readonly reminders: ReminderService;

  readonly logos: LogoService;
  readonly attachments: AttachmentService;
  readonly dispatches: DispatchService;
  readonly issuing: IssueService;
  readonly followUps: FollowUpService;
  readonly invoices: InvoiceService;

  readonly verification: VerificationService;
  readonly enquiries: EnquiryService;
  readonly unanswered: UnansweredService;
  readonly chatAnswers: ChatAnswerService;
  readonly assistant: Assistant;
  readonly chat: ChatService;
  readonly contact: ContactService;
  readonly subscribers: SubscriberService;
  readonly accessRequests: AccessRequestService;
  readonly accessCodes: AccessCodeService;

  readonly requestTemplates: TemplateService;
  readonly board: BoardService;
  readonly requestNotices: RequestNoticeService;
  readonly requests: RequestService;
  readonly answers: AnswerService;
  readonly messageNotices: MessageNoticeService;
  readonly messages: MessageService;
  readonly attention: AttentionService;

  readonly files: FileService;
  readonly reviews: ReviewService;
  readonly downloads: DownloadService;
  readonly quarantine: QuarantineService;
  readonly scans: ScanService;
  readonly admissions: AdmissionService;
  readonly discards: DiscardService;
  readonly notices: NoticeService;
  readonly uploads: UploadService;

  constructor(platform: Platform) {
    this.operations = new Operations(platform);
    this.contents = new ContentService(platform);
    this.mail = new MailService(platform, this.contents);
    this.audit = new AuditService(platform);
    this.edits = new EditService(platform);
    this.securityEvents = new SecurityEventService(platform);
    this.securityReports = new SecurityReportService(platform);
    platform.rateLimits.onBlock = (detail, who, tx) =>
      this.securityEvents.record('rate_limited', { ...who, detail }, tx);

    this.accounts = new AccountService(platform, this.audit, this.edits);
    this.sessions = new SessionService(platform, this.accounts, this.securityEvents);
    // The badge counts what later services hold, and is asked for only as a push goes out.
    this.push = new PushService(platform, this.sessions, (person) => this.attention.badgeCount(person));
    this.authenticators = new AuthenticatorService(platform);
    this.passkeys = new PasskeyService(platform);
    this.factorChecks = new FactorCheckService(platform, this);
    this.credentials = new CredentialService(platform, this);
    this.devices = new DeviceService(platform, this);
    this.factors = new FactorService(platform, this);
    this.tickets = new TicketService(platform, this.accounts, this.mail, this.securityEvents);
    this.invitations = new InvitationService(platform, this.accounts, this.tickets, this.audit);
    this.resets = new ResetService(platform, this);
    this.factorResets = new FactorResetService(platform, this);
    this.clients = new ClientService(platform);
    this.clientRecords = new ClientRecordService(platform, this);
    this.staff = new StaffService(platform, this);
    this.demoUsers = new DemoUserService(platform, this.accounts, this.audit);
    this.imports = new ImportService(platform, this.invitations);
    this.reminders = new ReminderService(platform, this);

    this.logos = new LogoService(platform, this.audit);
    this.attachments = new AttachmentService(platform, this.contents);
    this.dispatches = new DispatchService(platform, this.mail, this.attachments);
    this.issuing = new IssueService(platform, this);
    this.followUps = new FollowUpService(platform, this.dispatches);
    this.invoices = new InvoiceService(platform, this.attachments);

    this.verification = new VerificationService(platform, this.sessions);
    this.enquiries = new EnquiryService(platform, this.mail, this.audit);
    this.unanswered = new UnansweredService(platform);
    this.chatAnswers = new ChatAnswerService(platform, this);
    this.assistant = new Assistant(platform, () => this.chatAnswers.written());
    this.chat = new ChatService(platform, this);
    this.contact = new ContactService(platform, this.enquiries, this.verification);
    this.subscribers = new SubscriberService(platform, this.mail, this.verification, this.audit);
    this.accessRequests = new AccessRequestService(platform, this.enquiries, this.verification);
    this.accessCodes = new AccessCodeService(platform, this.accessRequests, this.mail, this.audit);

    this.requestTemplates = new TemplateService(platform, this.audit, this.edits);
    this.board = new BoardService(platform);
    this.requestNotices = new RequestNoticeService(platform, this);
    this.requests = new RequestService(platform, this.tickets, this.requestNotices, this.audit, this.edits);
    this.answers = new AnswerService(platform, this);
    this.messageNotices = new MessageNoticeService(platform, this);
    this.messages = new MessageService(platform, this.accounts, this.messageNotices);
    this.attention = new AttentionService(platform, this);

    this.files = new FileService(platform, this.contents, this.audit, this.answers);
    this.reviews = new ReviewService(platform, this.files, this.requestNotices, this.edits);
    this.downloads = new DownloadService(platform, this.contents, this.audit);
    this.quarantine = new QuarantineService(platform, this);
    this.scans = new ScanService(platform, this.contents, this.quarantine);
    this.admissions = new AdmissionService(platform, this.accounts, this.files, this.contents);
    this.discards = new DiscardService(platform, this.contents, this.audit);
    this.notices = new NoticeService(platform, this);
    this.uploads = new UploadService(platform, this);
  }
}
