import { Account } from './modules/accounts/account.entity';
import { AuditEvent } from './modules/audit/audit.entity';
import { AccessRequest } from './modules/calculator/access-request.entity';
import { StoredAnswer } from './modules/chat/answer.entity';
import { Conversation } from './modules/chat/conversation.entity';
import { ProviderDay } from './modules/chat/provider-day.entity';
import { Unanswered } from './modules/chat/unanswered.entity';
import { Enquiry } from './modules/enquiries/enquiry.entity';
import { Authenticator } from './modules/factors/authenticator.entity';
import { Passkey, PasskeyChallenge } from './modules/factors/passkey.entity';
import { RecoveryCode } from './modules/factors/recovery-code.entity';
import { FileChunk } from './modules/files/chunk.entity';
import { ClientFile } from './modules/files/file.entity';
import { KeyUse } from './modules/keys/key-use.entity';
import { Invoice } from './modules/invoices/invoice.entity';
import { Logo } from './modules/logos/logo.entity';
import { MailAttachment } from './modules/mail/mail-attachment.entity';
import { MailPause } from './modules/mail/mail-pause.entity';
import { Mail } from './modules/mail/mail.entity';
import { Message } from './modules/messages/message.entity';
import { Subscriber } from './modules/newsletter/subscriber.entity';
import { PushSubscription } from './modules/push/push.entity';
import { Reminder } from './modules/reminders/reminder.entity';
import { SecurityEvent } from './modules/security/security-event.entity';
import { RequestItem } from './modules/requests/item.entity';
import { DocumentRequest } from './modules/requests/request.entity';
import { RequestTemplate } from './modules/requests/template.entity';
import { Session } from './modules/sessions/session.entity';
import { Ticket } from './modules/tickets/ticket.entity';
import { SpentProof } from './modules/verification/spent-proof.entity';
import { Operation } from './platform/operations/operation.entity';

export const entities = [
  Operation,
  // Signing in
  Account,
  Session,
  PushSubscription,
  Ticket,
  Authenticator,
  RecoveryCode,
  Passkey,
  PasskeyChallenge,
  SecurityEvent,
  // Reminders
  Reminder,
  // Documents
  ClientFile,
  FileChunk,
  AuditEvent,
  KeyUse,
  // Requests and messages
  DocumentRequest,
  RequestItem,
  RequestTemplate,
  Message,
  // Public forms
  SpentProof,
  Enquiry,
  Subscriber,
  AccessRequest,
  // Chat
  Conversation,
  ProviderDay,
  StoredAnswer,
  Unanswered,
  // Mail
  Mail,
  MailAttachment,
  MailPause,
  // Billing
  Invoice,
  Logo,
];
