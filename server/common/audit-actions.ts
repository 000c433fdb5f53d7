/** Everything that the audit log records, and how a screen words it. Rows hold the keys, so none is ever renamed. */
const LABELS = {
  // Files
  FILE_UPLOADED: 'File uploaded',
  FILE_DOWNLOADED: 'File downloaded',
  FILE_PREVIEWED: 'File previewed',
  FILE_REVIEWED: 'File reviewed',
  FILE_UNREVIEWED: 'File marked new',
  FILE_WITHDRAWN: 'File withdrawn',
  FILE_QUARANTINED: 'File quarantined',
  FILE_RESCANNED: 'File rescanned',
  FILE_RELEASED: 'File released',
  UPLOAD_CANCELLED: 'Upload cancelled',
  UPLOAD_ABANDONED: 'Upload abandoned',
  LIST_EXPORTED: 'List exported',
  // Names
  DETAILS_CHANGED: 'Details changed',
  EMAIL_CHANGED: 'Email changed',
  CLIENT_CREATED: 'Client added',
  CLIENT_MERGED: 'Clients merged',
  HOUSEHOLD_JOINED: 'Joined a household',
  HOUSEHOLD_SPLIT: 'Household split',
  // Access
  ACCESS_GRANTED: 'Access given',
  ACCESS_REVOKED: 'Access ended',
  CLIENT_ASSIGNED: 'Assigned',
  INVITATION_SENT: 'Invited',
  INVITATION_RESENT: 'Invited again',
  INVITATION_REVOKED: 'Invitation revoked',
  INVITATION_ACCEPTED: 'Invitation accepted',
  DEMO_USER_CREATED: 'Demo user created',
  DEACTIVATED: 'Deactivated',
  REACTIVATED: 'Reactivated',
  STAFF_INVITED: 'Staff invited',
  STAFF_PROMOTED: 'Made an owner',
  STAFF_ROLE_CHANGED: 'Role changed',
  STAFF_REMOVED: 'Staff removed',
  PASSWORD_CHANGED: 'Password changed',
  PASSWORD_RESET: 'Password reset',
  SECOND_FACTOR_CHANGED: 'Two-step sign-in changed',
  SECOND_FACTOR_RESET: 'Two-step sign-in reset',
  SESSIONS_ENDED: 'Sessions ended',
  CALCULATOR_CODE_ISSUED: 'Calculator code issued',
  CALCULATOR_CODE_REVOKED: 'Calculator code revoked',
  // Money
  INVOICE_ISSUED: 'Invoice issued',
  INVOICE_RESENT: 'Invoice resent',
  INVOICE_PAID: 'Invoice marked paid',
  INVOICE_UNPAID: 'Invoice marked unpaid',
  INVOICE_VOIDED: 'Invoice voided',
  // Requests
  REQUEST_CHANGED: 'Request changed',
  REQUEST_CLOSED: 'Request closed',
  REQUEST_REOPENED: 'Request reopened',
  REQUEST_DELETED: 'Request deleted',
  // Mail and the public forms
  MAIL_CANCELLED: 'Mail cancelled',
  MAIL_RELEASED: 'Mail released',
  ENQUIRY_DELETED: 'Enquiry deleted',
  SUBSCRIBER_REMOVED: 'Subscriber removed',
  // Settings
  SETTINGS_CHANGED: 'Settings changed',
  ARTICLE_SAVED: 'Article saved',
  ARTICLE_DELETED: 'Article deleted',
  CHAT_ANSWER_SAVED: 'Chat answer saved',
  CHAT_ANSWER_RESTORED: 'Chat answer restored',
  CHAT_ANSWER_DELETED: 'Chat answer deleted',
  LOGO_ADDED: 'Logo added',
  LOGO_MADE_DEFAULT: 'Logo made default',
  LOGO_DELETED: 'Logo deleted',
  TEMPLATE_SAVED: 'Template saved',
  TEMPLATE_DELETED: 'Template deleted',
  // Leaving
  CLIENT_EXPORTED: 'Records exported',
  KEEP_UNTIL_CHANGED: 'Keep-until date changed',
  HOLD_PLACED: 'Legal hold placed',
  HOLD_RELEASED: 'Legal hold released',
  CLIENT_PURGED: 'Records erased',
  // Upkeep
  BACKUP_STARTED: 'Backup started',
  BACKUP_CHECK_STARTED: 'Backup verification started',
};

export type AuditAction = keyof typeof LABELS;

/** An action from a later release reads as its key does: FILE_MOVED as "File moved". */
export const auditLabel = (action: string): string =>
  LABELS[action as AuditAction] ?? action.charAt(0) + action.slice(1).toLowerCase().replaceAll('_', ' ');
