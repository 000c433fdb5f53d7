import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type NonEmptyArray } from 'type-graphql';
import { guardRootFields } from './graphql/access';
import { answerRepeatedMutations } from './graphql/repeats';
import { AccountResolver } from './modules/accounts/account.resolver';
import { AuditedAccountResolver } from './modules/accounts/audited-account.resolver';
import { AttentionResolver } from './modules/attention/attention.resolver';
import { CalculatorResolver } from './modules/calculator/calculator.resolver';
import { ChatAnswerResolver } from './modules/chat/answer.resolver';
import { ChatResolver } from './modules/chat/chat.resolver';
import { ClientRecordResolver } from './modules/clients/client-record.resolver';
import { ClientResolver } from './modules/clients/client.resolver';
import { HistoryResolver } from './modules/clients/history.resolver';
import { StaffResolver } from './modules/clients/staff.resolver';
import { EnquiryResolver } from './modules/enquiries/enquiry.resolver';
import { FactorResolver } from './modules/factors/factor.resolver';
import { FileResolver } from './modules/files/file.resolver';
import { ImportResolver } from './modules/import/import.resolver';
import { InvoiceResolver } from './modules/invoices/invoice.resolver';
import { LogoResolver } from './modules/logos/logo.resolver';
import { MailResolver } from './modules/mail/mail.resolver';
import { MessageResolver } from './modules/messages/message.resolver';
import { SubscriberResolver } from './modules/newsletter/subscriber.resolver';
import { PushResolver } from './modules/push/push.resolver';
import { ReminderResolver } from './modules/reminders/reminder.resolver';
import { ScanResolver } from './modules/scanning/scan.resolver';
import { ItemResolver } from './modules/requests/item.resolver';
import { RequestResolver } from './modules/requests/request.resolver';
import { TemplateResolver } from './modules/requests/template.resolver';
import { SecurityResolver } from './modules/security/security.resolver';
import { DeviceResolver } from './modules/sessions/device.resolver';
import { SessionResolver } from './modules/sessions/session.resolver';
import { TicketResolver } from './modules/tickets/ticket.resolver';
import { UploadResolver } from './modules/uploads/upload.resolver';
import { VerificationResolver } from './modules/verification/verification.resolver';
import type { Services } from './services';

type ResolverClass = new (services: Services) => object;

const resolvers: NonEmptyArray<ResolverClass> = [
  // Signing in
  AccountResolver,
  SessionResolver,
  DeviceResolver,
  FactorResolver,
  SecurityResolver,
  PushResolver,
  TicketResolver,
  // Clients
  ClientResolver,
  ClientRecordResolver,
  StaffResolver,
  ImportResolver,
  ReminderResolver,
  // Documents
  FileResolver,
  UploadResolver,
  ScanResolver,
  HistoryResolver,
  AuditedAccountResolver,
  // Requests and messages
  RequestResolver,
  ItemResolver,
  TemplateResolver,
  MessageResolver,
  AttentionResolver,
  // Public forms
  VerificationResolver,
  EnquiryResolver,
  SubscriberResolver,
  CalculatorResolver,
  // Chat
  ChatResolver,
  ChatAnswerResolver,
  // Mail
  MailResolver,
  // Billing
  InvoiceResolver,
  LogoResolver,
];

/** Without services, the schema can be printed but not run. */
export function createSchema(services?: Services): GraphQLSchema {
  const container = services && { get: (Resolver: ResolverClass) => new Resolver(services) };
  const schema = buildSchemaSync({ resolvers, container });
  if (services) answerRepeatedMutations(schema, services.operations);
  return guardRootFields(schema, services?.sessions.noteForbidden);
}
