import { signingFields, signingRoutes } from './access-signing';
import { ledgerFields } from './access-table-billing';

/**
 * Who may use what. Every root GraphQL field and every HTTP route has one line here, written by hand and never read
 * from the code, so that opening something up takes a change in two places.
 * 'enrolling' is 'signed-in', and is also open to staff in production who have yet to turn on two-step sign-in.
 * 'admin' is any member of staff, 'staff' leaves out the limited ones, and 'owner' is owners alone.
 */
export type Access = 'public' | 'enrolling' | 'signed-in' | 'admin' | 'staff' | 'owner';

export const fields: Record<string, Access> = {
  // Signing in
  sessionCreate: 'public',
  sessionRefresh: 'public',
  sessionDelete: 'public',
  invitee: 'public',
  invitationAccept: 'public',
  passwordResetRequest: 'public',
  passwordResetHolder: 'public',
  passwordReset: 'public',
  passwordChange: 'signed-in',

  // Two-step sign-in and sessions
  passkeyChallenge: 'public',
  passkeySignIn: 'public',
  secondFactors: 'enrolling',
  authenticatorBegin: 'enrolling',
  authenticatorAdd: 'enrolling',
  authenticatorRemove: 'signed-in',
  passkeyBegin: 'enrolling',
  passkeyAdd: 'enrolling',
  passkeyRemove: 'signed-in',
  recoveryCodesRenew: 'signed-in',
  sessions: 'signed-in',
  sessionEnd: 'signed-in',
  accountSecondFactors: 'staff',
  secondFactorReset: 'staff',
  accountSessions: 'staff',
  accountSessionsEnd: 'staff',
  allSessionsEnd: 'owner',
  securityEvents: 'owner',
  securityStatistics: 'owner',

  // Profile
  viewer: 'enrolling',
  profileUpdate: 'signed-in',

  // Requests
  request: 'signed-in',
  requests: 'signed-in',
  myRequests: 'signed-in',
  requestItemAnswer: 'signed-in',
  requestAnswersAccept: 'admin',
  requestLink: 'admin',
  requestItemSkip: 'signed-in',
  requestFinish: 'signed-in',
  requestSend: 'admin',
  requestUpdate: 'admin',
  requestClose: 'admin',
  requestDelete: 'admin',
  requestFollowUp: 'admin',
  requestItemAccept: 'admin',
  requestItemSendBack: 'admin',
  requestTemplates: 'admin',
  requestTemplateSave: 'admin',
  requestTemplateDelete: 'admin',

  // Returns
  taxReturn: 'admin',
  taxReturns: 'admin',
  returnCounts: 'admin',
  returnYears: 'admin',
  myReturns: 'signed-in',
  returnCreate: 'admin',
  returnUpdate: 'admin',
  returnMove: 'admin',
  returnAssign: 'admin',
  returnDatesSet: 'admin',
  taxProfile: 'admin',
  taxProfileUpdate: 'admin',
  yearToStart: 'admin',
  rolloverPreview: 'staff',
  rolloverRun: 'staff',
  returnSettings: 'admin',
  returnSettingsUpdate: 'owner',
  calendarFeed: 'admin',
  calendarFeedCreate: 'admin',
  calendarFeedRevoke: 'admin',

  ...signingFields,

  // Messages
  messages: 'signed-in',
  unreadMessageCount: 'signed-in',
  messageSend: 'signed-in',
  messageMarkRead: 'signed-in',
  messageThreads: 'admin',
  messageMark: 'admin',

  // What is waiting
  attention: 'admin',
  featuresInUse: 'admin',
  badgeCount: 'signed-in',

  // Push
  pushKey: 'signed-in',
  pushSubscribe: 'signed-in',
  pushUnsubscribe: 'signed-in',

  // Clients
  client: 'admin',
  clients: 'admin',
  invitationSend: 'admin',
  invitationResend: 'admin',
  invitationRevoke: 'admin',
  clientUpdate: 'admin',
  clientEmailChange: 'admin',
  clientDeactivate: 'admin',
  clientReactivate: 'admin',
  myClients: 'signed-in',
  clientTags: 'admin',
  clientCreate: 'admin',
  clientAssign: 'staff',
  clientAccessGrant: 'admin',
  clientAccessRevoke: 'admin',
  householdJoin: 'staff',
  householdSplit: 'staff',
  clientMerge: 'staff',
  demoUserCreate: 'staff',
  staff: 'admin',
  staffInvite: 'owner',
  staffRemove: 'owner',
  staffRoleSet: 'owner',
  passwordConfirm: 'admin',
  clientImportPreview: 'staff',
  clientImport: 'staff',
  clientImportStart: 'staff',
  bulkRuns: 'admin',
  bulkRunStart: 'admin',
  bulkRunStop: 'admin',
  bulkRunDismiss: 'admin',
  reminders: 'signed-in',
  reminderSend: 'admin',
  reminderMarkRead: 'signed-in',

  // Documents
  file: 'signed-in',
  files: 'signed-in',
  storage: 'signed-in',
  fileUpload: 'signed-in',
  fileUploadCancel: 'signed-in',
  fileRescan: 'admin',
  scanStatus: 'admin',
  fileWithdraw: 'signed-in',
  fileReview: 'admin',
  fileUpdate: 'admin',
  fileDelete: 'admin',
  fileSendBack: 'admin',
  fileDoubtAnswer: 'signed-in',
  fileUnlock: 'signed-in',
  filesToDownload: 'admin',
  folderClients: 'admin',
  auditEvents: 'admin',

  // Public forms
  humanChallenge: 'public',
  contactSend: 'public',
  enquiries: 'staff',
  enquiryMark: 'staff',
  enquiryDelete: 'staff',
  newsletterSubscribe: 'public',
  subscribers: 'staff',
  subscriberUnsubscribe: 'staff',
  // Calculator
  calculatorAccessRequest: 'public',
  calculatorCodeVerify: 'public',
  calculatorRequests: 'staff',
  calculatorCodeIssue: 'staff',
  calculatorCodeRevoke: 'staff',

  // Chat
  chatStart: 'public',
  chatSend: 'public',
  chatEnd: 'public',
  chatAnswers: 'owner',
  chatQuestions: 'owner',
  chatTrial: 'owner',
  chatAnswerSave: 'owner',
  chatAnswerDelete: 'owner',
  chatQuestionAttach: 'owner',
  chatQuestionDismiss: 'owner',

  // Billing
  invoice: 'signed-in',
  invoices: 'signed-in',
  invoiceTotals: 'signed-in',
  nextInvoiceNumber: 'admin',
  unprintableCharacters: 'admin',
  invoiceSend: 'admin',
  invoiceResend: 'admin',
  invoiceMarkPaid: 'admin',
  invoiceReopen: 'admin',
  invoiceVoid: 'admin',
  ...ledgerFields,
  firm: 'owner',
  settingsToFix: 'owner',
  firmUpdate: 'owner',
  pictureUpload: 'owner',
  articles: 'owner',
  article: 'owner',
  articleVersions: 'owner',
  articleVersion: 'owner',
  articleSave: 'owner',
  articleDelete: 'owner',
  logos: 'admin',
  logoUpload: 'owner',
  logoSetDefault: 'owner',
  logoDelete: 'owner',

  // Mail
  mail: 'admin',
  mails: 'admin',
  mailDelivery: 'admin',
  mailDismiss: 'admin',
  mailRetry: 'admin',
  mailQueue: 'admin',
  mailRetryAll: 'staff',
  mailReleaseHeld: 'owner',
  mailDismissHeld: 'owner',

  // Leaving
  retention: 'admin',
  retentionReview: 'owner',
  destructions: 'owner',
  clientHoldPlace: 'admin',
  clientHoldRelease: 'owner',
  clientKeepUntilSet: 'owner',
  clientPurge: 'owner',

  // Upkeep
  backups: 'owner',
  backupStart: 'owner',
  backupVerify: 'owner',
  launchChecklist: 'owner',
  launchRecheck: 'owner',
  testMailSend: 'owner',
};

/** A route turns a visitor away with 401, and a client with 403. */
export const routes: Record<string, Access> = {
  // Status
  'GET /healthz': 'public',
  'GET /readyz': 'public',
  'GET /settings.json': 'public',
  'GET /pictures/:id': 'public',
  'POST /csp-report': 'public',

  // Public forms
  'GET /newsletter/unsubscribe': 'public',
  'POST /newsletter/unsubscribe': 'public',
  'GET /exports/enquiries.csv': 'owner',
  'GET /exports/subscribers.csv': 'owner',
  'GET /exports/unsubscribed.csv': 'owner',

  // Clients
  'GET /exports/clients.csv': 'owner',
  'GET /exports/returns.csv': 'owner',
  'GET /feeds/deadlines.ics': 'public',
  'GET /exports/client.zip': 'signed-in',
  'GET /exports/destructions.csv': 'owner',

  // Billing
  ...signingRoutes,
  'GET /files/invoices/:id': 'signed-in',
  'GET /files/invoices/:id/receipt': 'signed-in',
  // The key in the link is what lets its reader in.
  'GET /files/invoices/:id/attachment': 'public',
  'GET /files/logos/:id': 'admin',
  'GET /exports/invoices.csv': 'owner',
  'GET /files/credit-notes/:id': 'signed-in',
  'GET /files/statements/:id': 'signed-in',
  'GET /exports/books.csv': 'owner',
  'GET /exports/ageing.csv': 'owner',

  // Each field has its own line above.
  'ALL /graphql': 'public',

  // Documents
  'GET /exports/audit.csv': 'owner',
  'GET /files/:id': 'signed-in',
  'GET /files/:id/view': 'signed-in',
  'GET /files/archive.zip': 'signed-in',
  'GET /files/binder.pdf': 'admin',
  'GET /files/new.zip': 'admin',
};
