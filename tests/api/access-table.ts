/**
 * Who may use what. Every root GraphQL field and every HTTP route has one line here, written by hand and never read
 * from the code, so that opening something up takes a change in two places.
 * 'enrolling' is 'signed-in', and is also open to staff in production who have yet to turn on two-step sign-in.
 */
export type Access = 'public' | 'enrolling' | 'signed-in' | 'admin';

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
  accountSecondFactors: 'admin',
  secondFactorReset: 'admin',
  accountSessions: 'admin',
  accountSessionsEnd: 'admin',
  allSessionsEnd: 'admin',
  securityEvents: 'admin',
  securityStatistics: 'admin',

  // Profile
  viewer: 'enrolling',
  profileUpdate: 'signed-in',

  // Requests
  request: 'signed-in',
  requests: 'signed-in',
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

  // Messages
  messages: 'signed-in',
  unreadMessageCount: 'signed-in',
  messageSend: 'signed-in',
  messageMarkRead: 'signed-in',
  messageThreads: 'admin',

  // What is waiting
  attention: 'admin',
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
  demoUserCreate: 'admin',
  staff: 'admin',
  staffInvite: 'admin',
  staffRemove: 'admin',
  clientImportPreview: 'admin',
  clientImport: 'admin',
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
  auditEvents: 'admin',

  // Public forms
  humanChallenge: 'public',
  contactSend: 'public',
  enquiries: 'admin',
  enquiryMark: 'admin',
  enquiryDelete: 'admin',
  newsletterSubscribe: 'public',
  subscribers: 'admin',
  subscriberUnsubscribe: 'admin',
  // Calculator
  calculatorAccessRequest: 'public',
  calculatorCodeVerify: 'public',
  calculatorRequests: 'admin',
  calculatorCodeIssue: 'admin',
  calculatorCodeRevoke: 'admin',

  // Chat
  chatStart: 'public',
  chatSend: 'public',
  chatEnd: 'public',
  chatAnswers: 'admin',
  chatQuestions: 'admin',
  chatTrial: 'admin',
  chatAnswerSave: 'admin',
  chatAnswerDelete: 'admin',
  chatQuestionAttach: 'admin',
  chatQuestionDismiss: 'admin',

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
  logos: 'admin',
  logoUpload: 'admin',
  logoSetDefault: 'admin',
  logoDelete: 'admin',

  // Mail
  mail: 'admin',
  mails: 'admin',
  mailDelivery: 'admin',
  mailDismiss: 'admin',
  mailRetry: 'admin',
  mailQueue: 'admin',
  mailRetryAll: 'admin',
  mailReleaseHeld: 'admin',
  mailDismissHeld: 'admin',
};

/** A route turns a visitor away with 401, and a client with 403. */
export const routes: Record<string, Access> = {
  // Status
  'GET /healthz': 'public',
  'GET /readyz': 'public',
  'GET /settings.json': 'public',
  'POST /csp-report': 'public',

  // Public forms
  'GET /newsletter/unsubscribe': 'public',
  'POST /newsletter/unsubscribe': 'public',
  'GET /exports/enquiries.csv': 'admin',
  'GET /exports/subscribers.csv': 'admin',
  'GET /exports/unsubscribed.csv': 'admin',

  // Clients
  'GET /exports/clients.csv': 'admin',

  // Billing
  'GET /files/invoices/:id': 'signed-in',
  'GET /files/invoices/:id/receipt': 'signed-in',
  // The key in the link is what lets its reader in.
  'GET /files/invoices/:id/attachment': 'public',
  'GET /files/logos/:id': 'admin',
  'GET /exports/invoices.csv': 'admin',

  // Each field has its own line above.
  'ALL /graphql': 'public',

  // Documents
  'GET /exports/audit.csv': 'admin',
  'GET /files/:id': 'signed-in',
  'GET /files/archive.zip': 'signed-in',
};
