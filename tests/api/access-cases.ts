import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { describeUpload } from '../support/api-client';
import type { Records } from '../support/client-records';
import { newEmail } from '../support/people';
import { dueIn } from '../support/requests';
import { pdfBytes } from '../support/sample-files';
import { signingDownloads, signingMutations, signingQueries } from './access-signing';
import * as billing from './access-cases-billing';

/**
 * How to aim each field and route at one client's records. Every line of access-table.ts needs a case here, or a place
 * in `aboutNoClient`. access-leaks.test.ts tries each as the people who may, and as those who may not.
 */
export interface Case {
  /** A field's arguments, a mutation's input, or a route's path. `password` is that of whoever asks. */
  ask: (records: Records, password: string) => any;
  /** What someone who may must get, if it is not a reply with the client's word in it, or a change to their records. */
  gives?: unknown;
  /** Only staff may, though clients may use the field in other ways. */
  byStaff?: true;
}

type Cases = Record<string, Case | Case[]>;

const all = { ask: () => ({}) };
const byId = (kind: string, more: object = {}): Case => ({ ask: (records) => ({ id: records[kind], ...more }) });
const byClient: Case = { ask: ({ client }) => ({ filter: { clientId: client } }) };
const ofClient: Case = { ask: ({ client }) => ({ clientId: client }) };
const bySearch: Case = { ask: ({ word }) => ({ filter: { search: word } }) };
const giving = (gives: unknown, ...cases: Case[]) => cases.map((each) => ({ ...each, gives }));

const upload = (details: object) => {
  const chunk = pdfBytes();
  return { ...describeUpload(chunk, details), offset: 0, chunk };
};
const checklist = { title: 'Another', dueOn: dueIn(30), items: [{ label: 'Another' }] };

export const queries: Cases = {
  viewer: all,
  sessions: giving([{ current: true }, { current: false }], all),
  secondFactors: all,
  accountSessions: giving([{ current: false }, { current: false }], byId('client')),
  accountSecondFactors: byId('client'),
  securityEvents: { ask: () => ({ filter: { kind: 'factor_changed' } }) },
  auditEvents: [all, byClient, bySearch, { ask: ({ file }) => ({ filter: { fileId: file } }) }],

  client: [byId('client'), byId('invitee')],
  clients: [
    all,
    bySearch,
    { ask: ({ word }) => ({ filter: { tag: word } }) },
    { ask: () => ({ filter: { statuses: ['INVITED'] } }) },
  ],
  myClients: all,
  retention: ofClient,
  clientTags: all,
  reminders: [all, byClient],

  file: [byId('file'), byId('firmFile')],
  files: [all, byClient, bySearch],
  storage: giving({ usedBytes: 4 * pdfBytes().length }, all, ofClient),
  filesToDownload: giving({ count: 6 }, all),
  folderClients: { ask: ({ word }) => ({ names: [`${word}, Sample`] }) },

  request: byId('request'),
  requests: [all, byClient, bySearch],
  myRequests: all,
  taxReturn: byId('taxReturn'),
  taxReturns: [all, byClient, bySearch],
  returnCounts: [...giving({ open: 2 }, all), ...giving({ open: 1 }, byClient, bySearch)],
  returnYears: giving([2025], all),
  myReturns: giving({ returns: [{ kind: 'T1' }] }, all),
  taxProfile: giving({ business: 'self' }, ofClient),
  rolloverPreview: { ask: () => ({ input: { taxYear: 2026 } }) },
  messages: ofClient,
  messageThreads: [all, bySearch, { ask: () => ({ filter: { unread: true } }) }],
  unreadMessageCount: giving(1, all, ofClient),
  badgeCount: giving(4, all),
  attention: giving(
    { newFiles: 6, unreadMessages: 2, requestsToReview: 2, requestsDueSoon: 2, expiredInvitations: 2 },
    all,
  ),
  featuresInUse: giving(expect.arrayContaining(['RETURNS', 'SIGNING']), all),

  invoice: [byId('invoice'), byId('earlyInvoice')],
  invoices: [all, byClient, bySearch],
  invoiceTotals: giving({ open: { count: 2 }, paid: { count: 1 } }, all, byClient, bySearch),
  ...billing.queries,

  ...signingQueries,

  mail: byId('mail'),
  mails: all,
};

export const downloads: Cases = {
  'GET /files/:id': [{ ask: ({ file }) => `/files/${file}` }, { ask: ({ firmFile }) => `/files/${firmFile}?preview` }],
  'GET /files/archive.zip': [
    { ask: ({ client }) => `/files/archive.zip?client=${client}` },
    { ask: ({ file, firmFile }) => `/files/archive.zip?ids=${file},${firmFile}` },
  ],
  'GET /files/:id/view': { ask: ({ textFile }) => `/files/${textFile}/view` },
  'GET /files/binder.pdf': giving('%PDF', { ask: ({ client }) => `/files/binder.pdf?client=${client}` }),
  'GET /files/new.zip': { ask: () => '/files/new.zip' },
  'GET /files/invoices/:id': giving(
    '%PDF',
    { ask: ({ invoice }) => `/files/invoices/${invoice}` },
    { ask: ({ earlyInvoice }) => `/files/invoices/${earlyInvoice}` },
  ),
  'GET /files/invoices/:id/receipt': giving('%PDF', {
    ask: ({ paidInvoice }) => `/files/invoices/${paidInvoice}/receipt`,
  }),
  ...signingDownloads,
  ...billing.downloads,
  'GET /exports/client.zip': { ask: ({ client }) => `/exports/client.zip?client=${client}` },
  'GET /exports/clients.csv': { ask: () => '/exports/clients.csv' },
  'GET /exports/returns.csv': [
    { ask: () => '/exports/returns.csv' },
    { ask: ({ client }) => `/exports/returns.csv?client=${client}` },
  ],
  'GET /exports/invoices.csv': [
    { ask: () => '/exports/invoices.csv' },
    { ask: ({ client }) => `/exports/invoices.csv?client=${client}` },
  ],
  'GET /exports/audit.csv': [
    { ask: () => '/exports/audit.csv' },
    { ask: ({ client }) => `/exports/audit.csv?client=${client}` },
  ],
};

/** Those who may run them do so in this order, on the same records, so whatever ends a record comes after its uses. */
export const mutations: Cases = {
  fileUpload: [
    { ask: ({ client }) => upload({ clientId: client }), byStaff: true },
    { ask: ({ company }) => upload({ clientId: company }) },
    { ask: ({ answeredItem }) => upload({ requestItemId: answeredItem }) },
  ],
  fileUploadCancel: { ask: (records) => ({ uploadId: records.upload }) },
  fileUnlock: giving({ userErrors: [{ code: 'FILE_NOT_LOCKED' }] }, byId('file', { password: 'Another' })),
  fileDoubtAnswer: { ask: ({ spareFile, company }) => ({ id: spareFile, clientId: company }) },
  fileUpdate: [
    byId('textFile', { name: 'Another' }),
    { ask: ({ spareFile, client }) => ({ id: spareFile, clientId: client }) },
  ],
  fileSendBack: byId('textFile', { note: 'Again' }),
  fileDelete: byId('textFile', { reason: 'Another' }),
  fileWithdraw: [byId('spareFile'), { ...byId('firmFile'), byStaff: true }],
  fileReview: { ask: ({ file }) => ({ ids: [file] }) },

  requestFollowUp: [
    { ask: ({ request }) => ({ ids: [request] }) },
    ...giving({ skippedCount: 2 }, { ask: ({ client }) => ({ clientId: client }) }),
  ],
  requestItemSkip: byId('item'),
  requestItemSendBack: byId('item', { note: 'Again' }),
  requestItemAccept: [
    { ...byId('answeredItem', { fileIds: [] }), gives: { userErrors: [{ code: 'ITEM_CHANGED' }] } },
    byId('answeredItem'),
  ],
  returnCreate: { ask: ({ client }) => ({ clientId: client, kind: 'T1', taxYear: 2024 }) },
  returnUpdate: byId('taxReturn', { note: 'Another' }),
  returnMove: [
    { ask: ({ taxReturn }) => ({ returns: [{ id: taxReturn }], stage: 'REVIEW' }) },
    { ask: ({ client }) => ({ filter: { clientId: client }, stage: 'PREPARING' }) },
  ],
  returnAssign: { ask: ({ taxReturn, colleague }) => ({ returns: [{ id: taxReturn }], staffId: colleague }) },
  returnDatesSet: { ask: ({ taxReturn }) => ({ returns: [{ id: taxReturn }], fileBy: dueIn(30) }) },
  taxProfileUpdate: { ask: ({ client }) => ({ clientId: client, instalments: 'quarterly' }) },
  rolloverRun: { ask: () => ({ taxYear: 2023, checklists: 'NONE' }) },
  requestItemAnswer: byId('question', { answer: 'Mine' }),
  requestAnswersAccept: {
    ask: ({ request, question }) => ({ id: request, answers: [{ id: question, answer: 'Mine' }] }),
  },
  requestLink: { ask: ({ request, taxReturn }) => ({ id: request, returnId: taxReturn }) },
  requestFinish: byId('request'),
  requestUpdate: byId('request', checklist),
  requestClose: byId('request', { closed: true }),
  requestDelete: byId('request'),
  requestSend: { ask: ({ client }) => ({ ...checklist, clientIds: [client] }) },

  messageMarkRead: [byId('message'), { ...byId('message'), byStaff: true }],
  messageMark: byId('message', { unread: true }),
  messageSend: { ask: ({ client }) => ({ clientId: client, draftId: randomUUID(), body: 'Another' }) },
  reminderMarkRead: byId('reminder'),
  reminderSend: { ask: ({ client }) => ({ clientIds: [client], message: 'Another' }) },

  invoiceSend: [
    { ask: ({ client }) => ({ requestId: randomUUID(), clientId: client, invoiceAmount: 100 }) },
    {
      ask: ({ word }) => ({
        requestId: randomUUID(),
        clientName: word,
        clientEmail: `${word}@example.com`,
        invoiceAmount: 100,
      }),
    },
  ],
  invoiceResend: { ask: ({ invoice }) => ({ id: invoice, requestId: randomUUID() }) },
  invoiceMarkPaid: byId('invoice'),
  invoiceReopen: byId('invoice'),
  ...billing.mutations,
  invoiceVoid: byId('invoice'),

  ...signingMutations,

  invitationRevoke: byId('invitee'),
  invitationResend: byId('invitee'),
  clientUpdate: byId('client', { firstName: 'Another' }),
  sessionEnd: { ask: ({ session }, password) => ({ id: session, password }) },
  passkeyRemove: { ask: ({ passkey }, password) => ({ id: passkey, password }) },
  clientEmailChange: { ask: ({ invitee }) => ({ id: invitee, email: newEmail() }) },
  accountSessionsEnd: byId('client'),
  secondFactorReset: { ask: ({ client }, password) => ({ id: client, password }) },
  clientAccessGrant: { ask: ({ company }) => ({ clientId: company, email: 'bookkeeper@example.net' }) },
  clientAccessRevoke: { ask: ({ company }) => ({ clientId: company, email: 'bookkeeper@example.net' }) },
  clientAssign: { ask: ({ company, colleague }) => ({ clientId: company, staffId: colleague }) },
  bulkRunStart: [
    { ask: ({ company }) => ({ action: 'TAG', tag: 'Another', clientIds: [company] }) },
    { ask: ({ word }) => ({ action: 'UNTAG', tag: 'Another', filter: { search: word } }) },
  ],
  householdJoin: { ask: ({ client, invitee }) => ({ clientIds: [client, invitee] }) },
  householdSplit: { ask: ({ invitee }) => ({ clientIds: [invitee] }) },
  clientMerge: { ask: ({ company, invitee }) => ({ clientId: company, duplicateId: invitee }) },
  clientDeactivate: byId('client'),
  clientHoldPlace: { ask: ({ client }) => ({ clientId: client, reason: 'Another' }) },
  clientHoldRelease: ofClient,
  clientKeepUntilSet: { ask: ({ client }) => ({ clientId: client, keepUntil: dueIn(0) }) },
  clientReactivate: byId('client'),
  clientPurge: giving(
    { skipped: [expect.stringContaining('still a client')] },
    { ask: ({ client }, password) => ({ clientIds: [client], password }) },
  ),
};

const names = (text: string) => text.trim().split(/\s+/);

/** What cannot be aimed at a client's records, by the reason why. */
export const aboutNoClient = {
  /** Open to anyone. What is private behind these takes a secret, which its own tests guess at. */
  open: [
    ...names(`sessionCreate sessionRefresh sessionDelete invitee invitationAccept passwordResetRequest passwordResetHolder
      passwordReset passkeyChallenge passkeySignIn humanChallenge contactSend newsletterSubscribe calculatorAccessRequest
      calculatorCodeVerify chatStart chatSend chatEnd`),
    ...names('inPersonSigning inPersonSign inPersonDecline'),
    'GET /files/signing/in-person',
    'GET /healthz',
    'GET /readyz',
    'GET /settings.json',
    'GET /feeds/deadlines.ics',
    'GET /pictures/:id',
    'POST /csp-report',
    'ALL /graphql',
    'GET /newsletter/unsubscribe',
    'POST /newsletter/unsubscribe',
    'GET /files/invoices/:id/attachment',
  ],
  /** Takes no id, and concerns only whoever asks. */
  own: names(`profileUpdate passwordChange authenticatorBegin authenticatorAdd authenticatorRemove passkeyBegin passkeyAdd
    recoveryCodesRenew pushKey pushSubscribe pushUnsubscribe`),
  /** For staff, about the firm itself, its visitors, its mail queue or its scanner, or about someone who is no client yet. */
  firm: [
    ...names(`allSessionsEnd securityStatistics staff staffInvite staffRemove staffRoleSet passwordConfirm invitationSend clientCreate demoUserCreate clientImport
      clientImportPreview clientImportStart bulkRuns bulkRunStop bulkRunDismiss requestTemplates requestTemplateSave requestTemplateDelete scanStatus fileRescan enquiries
      enquiryMark enquiryDelete subscribers subscriberUnsubscribe calculatorRequests calculatorCodeIssue
      calculatorCodeRevoke nextInvoiceNumber unprintableCharacters logos logoUpload logoSetDefault logoDelete mailDelivery
      firm settingsToFix firmUpdate pictureUpload articles article articleVersions articleVersion articleSave articleDelete
      chatAnswers chatQuestions chatTrial chatAnswerSave chatAnswerDelete chatQuestionAttach chatQuestionDismiss
      mailDismiss mailRetry mailQueue mailRetryAll mailReleaseHeld mailDismissHeld`),
    ...names(
      'savedForms savedFormDelete letterTemplates letterTemplateSave letterTemplateDelete deliveryHoldsUntilPaid deliveryHoldSet',
    ),
    ...names(
      'savedServices savedServiceSave savedServiceDelete billingSettings billingSettingsUpdate salesTax books booksExport',
    ),
    ...names('retentionReview destructions'),
    ...names('yearToStart returnSettings returnSettingsUpdate calendarFeed calendarFeedCreate calendarFeedRevoke'),
    'GET /exports/destructions.csv',
    ...names('backups backupStart backupVerify launchChecklist launchRecheck testMailSend'),
    'GET /exports/enquiries.csv',
    'GET /exports/subscribers.csv',
    'GET /exports/unsubscribed.csv',
    'GET /files/logos/:id',
  ],
};
