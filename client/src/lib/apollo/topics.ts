// What an action can change on screen. Leaving a name out of either table costs a request, and never shows old data.
import type { DocumentNode } from 'graphql';

/** The root fields of queries, under each topic that they show. One that is under none is asked again after any action. */
export const FIELDS_OF = {
  files: ['files', 'file', 'storage', 'filesToDownload', 'scanStatus'],
  returns: [
    'requests',
    'request',
    'myRequests',
    'myReturns',
    'taxReturns',
    'taxReturn',
    'returnCounts',
    'returnYears',
    'yearToStart',
    'taxProfile',
    'badgeCount',
  ],
  signing: ['signatureRequests', 'signatureRequest', 'toSignCount', 'deliveries', 'badgeCount'],
  billing: [
    'invoices',
    'invoice',
    'invoiceTotals',
    'ledgerEntries',
    'clientAccount',
    'invoiceDrafts',
    'invoiceSchedules',
    'nextInvoiceNumber',
    'billingSettings',
  ],
  messages: ['messages', 'messageThreads', 'unreadMessageCount', 'reminders', 'myClients', 'badgeCount'],
  signIn: ['sessions', 'secondFactors', 'accountSessions', 'accountSecondFactors'],
  templates: ['requestTemplates', 'letterTemplates', 'savedServices', 'savedForms'],
  logos: ['logos'],
  /** Changed only by mutations that `CHANGES` leaves out. */
  settings: ['returnSettings', 'mailDelivery', 'clientTags', 'pushKey'],
};

type Topic = keyof typeof FIELDS_OF;

/** A mutation's name starts with its noun, and the first match counts. One that has none may change anything. */
export const CHANGES: [name: RegExp, topics: Topic[]][] = [
  [/^(?:message|reminder)/, ['messages']],
  [/^(?:requestTemplate|letterTemplate|savedService|savedForm)/, ['templates']],
  [/^file/, ['files', 'returns', 'signing']],
  [/^request/, ['returns', 'files', 'messages']],
  [/^(?:return(?!Settings)|taxProfile)/, ['returns', 'signing', 'files']],
  // Paying releases a return that was held for it.
  [/^(?:invoice|payment|credit|refund|ledger)/, ['billing', 'returns', 'signing', 'files']],
  [/^(?:authenticator|passkey|password|recoveryCodes|secondFactor|session|accountSessions)/, ['signIn']],
  [/^logo/, ['logos', 'billing']],
  [/^(?:article|chat|calculator|enquiry|subscriber|picture|push|backup|calendarFeed)/, []],
];

const LISTED = new Set(Object.values(FIELDS_OF).flat());

const rootFieldsOf = ({ definitions }: DocumentNode): string[] =>
  definitions
    .flatMap((definition) => (definition.kind === 'OperationDefinition' ? definition.selectionSet.selections : []))
    .map((selection) => (selection.kind === 'Field' ? selection.name.value : ''));

export function mayChange(mutation: DocumentNode, query: DocumentNode): boolean {
  const [name = ''] = rootFieldsOf(mutation);
  const changed = CHANGES.find(([noun]) => noun.test(name))?.[1].flatMap((topic) => FIELDS_OF[topic]);
  return !changed || rootFieldsOf(query).some((field) => changed.includes(field) || !LISTED.has(field));
}
