import { defineModule } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { FirmServices } from '../firm';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { AccessCodeService } from './calculator/access-code.service';
import { CalculatorResolver } from './calculator/calculator.resolver';
import { CalculatorLead } from './calculator/lead.entity';
import { CalculatorLeadService } from './calculator/lead.service';
import { StoredAnswer } from './chat/answer.entity';
import { ChatAnswerResolver } from './chat/answer.resolver';
import { ChatAnswerService } from './chat/answer.service';
import { Assistant } from './chat/assistant/assistant';
import { ChatResolver } from './chat/chat.resolver';
import { ChatService } from './chat/chat.service';
import { Conversation } from './chat/conversation.entity';
import { ProviderDay } from './chat/provider-day.entity';
import { Unanswered } from './chat/unanswered.entity';
import { UnansweredService } from './chat/unanswered.service';
import { ContactService } from './enquiries/contact.service';
import { Enquiry } from './enquiries/enquiry.entity';
import { EnquiryResolver } from './enquiries/enquiry.resolver';
import { enquiryExport } from './enquiries/enquiry.routes';
import { EnquiryService } from './enquiries/enquiry.service';
import { Subscriber } from './newsletter/subscriber.entity';
import { SubscriberResolver } from './newsletter/subscriber.resolver';
import { subscriberRoutes } from './newsletter/subscriber.routes';
import { SubscriberService } from './newsletter/subscriber.service';
import { SpentProof } from './verification/spent-proof.entity';
import { VerificationResolver } from './verification/verification.resolver';
import { VerificationService } from './verification/verification.service';

export { CalculatorLead } from './calculator/lead.entity';
export { asSettingsStand } from './chat/answers/as-settings-stand';
export { shippedAnswers } from './chat/answers/shipped';
export { Assistant } from './chat/assistant/assistant';
export { Enquiry, EnquiryKind } from './enquiries/enquiry.entity';

/** What a visitor can do: enquire, subscribe, unlock the calculator and chat. */
export const websiteModule = defineModule({
  entities: [SpentProof, Enquiry, Subscriber, CalculatorLead, Conversation, ProviderDay, StoredAnswer, Unanswered],
  resolvers: [
    VerificationResolver,
    EnquiryResolver,
    SubscriberResolver,
    CalculatorResolver,
    ChatResolver,
    ChatAnswerResolver,
  ],
  create(platform: Platform, above: AuditServices & FirmServices & MailServices & IdentityServices) {
    const { audit, mail } = above;
    const verification = new VerificationService(platform, above.sessions);
    const enquiries = new EnquiryService(platform, mail, audit);
    const contact = new ContactService(platform, enquiries, verification);
    const subscribers = new SubscriberService(platform, mail, verification, audit);
    const calculatorLeads = new CalculatorLeadService(platform, enquiries, verification);
    const accessCodes = new AccessCodeService(platform, calculatorLeads, mail, audit);
    const unanswered = new UnansweredService(platform);
    const chatAnswers = new ChatAnswerService(platform, { ...above, unanswered });
    const assistant = new Assistant(platform, () => chatAnswers.written());
    const chat = new ChatService(platform, { ...above, enquiries, verification, assistant, unanswered });
    const forms = { verification, enquiries, contact, subscribers, calculatorLeads, accessCodes };
    return {
      services: { ...forms, unanswered, chatAnswers, assistant, chat },
      routes: [enquiryExport(audit, enquiries), subscriberRoutes(audit, subscribers)],
      timed: {
        'expired proofs': () => verification.removeExpired(),
        'abandoned chats': () => chat.endAbandoned(),
        'old unanswered questions': () => unanswered.removeExpired(),
      },
    };
  },
});
