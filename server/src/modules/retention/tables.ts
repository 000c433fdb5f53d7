interface Counted {
  /** What the review and the record of destruction call one row. Without it, rows are not counted. */
  noun?: string;
  /** Which rows count, as SQL. */
  counted?: string;
}

type Fate = Counted & ({ exportedAs: string } | { notExported: string });

/**
 * Every table that reaches `client` by foreign keys. A purge finds these in the database itself, and takes them whether
 * or not they are listed. Each names the section of the export that holds it, or says why none does.
 * tests/api/leaving.test.ts fails while any table is in none of this file's lists.
 */
export const CLIENT_TABLES: Record<string, Fate> = {
  client: { exportedAs: 'details' },
  client_access: { exportedAs: 'details' },
  client_file: { exportedAs: 'documents', noun: 'document', counted: "state = 'received'" },
  client_retention: { notExported: "The firm's own decision. The client's history has each change to it." },
  credit_note: { exportedAs: 'invoices' },
  delivery: { exportedAs: 'deliveries' },
  document_request: { exportedAs: 'requests', noun: 'request' },
  file_taken: { notExported: 'Which colleague has downloaded what. The history has each download.' },
  identity_check: { exportedAs: 'signatures' },
  invoice: { exportedAs: 'invoices', noun: 'invoice' },
  invoice_draft: { notExported: 'It was never issued.' },
  invoice_schedule: { notExported: "The firm's own plan. Each invoice that it issued is there." },
  ledger_entry: { exportedAs: 'invoices' },
  message: { exportedAs: 'messages', noun: 'message' },
  reminder: { exportedAs: 'reminders', noun: 'reminder' },
  request_item: { exportedAs: 'requests' },
  return_event: { exportedAs: 'returns' },
  tax_profile: { exportedAs: 'returns' },
  tax_return: { exportedAs: 'returns', noun: 'return' },
  signature_request: { exportedAs: 'signatures', noun: 'signature request' },
  signer: { exportedAs: 'signatures' },
};

/** These hold something of a client's with no foreign key that leads there, so `eraseClient` sees to each by name. */
export const ERASED_BY_NAME = [
  'account',
  'audit_event',
  'blob',
  'file_chunk',
  'mail',
  'mail_attachment',
  'security_event',
];

/** These go with a login that is left with no client. They too are found by their foreign keys. */
export const LOGIN_TABLES = [
  'authenticator',
  'bulk_run',
  'bulk_step',
  'calendar_feed',
  'passkey',
  'password_link',
  'push_subscription',
  'recovery_code',
  'session',
];

/** What a purge leaves alone, by the reason why. */
export const OTHER_TABLES = {
  "the firm's own": [
    'article',
    'article_address',
    'article_version',
    'backup_run',
    'backup_series',
    'billing_setting',
    'books_export',
    'chat_answer',
    'delivery_settings',
    'firm_secret',
    'firm_settings',
    'key_use',
    'letter_template',
    'logo',
    'mail_pause',
    'picture',
    'request_template',
    'return_settings',
    'saved_form',
    'saved_service',
  ],
  'from visitors, and deleted on its own screen or by age': [
    'calculator_request',
    'chat_conversation',
    'chat_provider_day',
    'chat_unanswered',
    'enquiry',
    'subscriber',
  ],
  'hashes, ids, and replies that only their own request can open': [
    'operation',
    'passkey_challenge',
    'rate_limit',
    'spent_proof',
  ],
  'what a purge is meant to leave': ['destruction', 'retired_invoice_number'],
};
