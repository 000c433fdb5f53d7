import { firm } from '#common/firm/current';
import { withStop } from '#common/text';
import { EnquiryKind } from '../enquiries/enquiry.entity';
import type { NewEnquiry } from '../enquiries/enquiry.service';
import type { Conversation } from './conversation.entity';

export const greeting = (name: string): string =>
  `Hi ${name}! I’m the automated assistant at ${withStop(firm.name)} Ask me about our services, prices, deadlines or how to reach us.`;

export function transcriptEnquiry({ threadHash, name, email, turns }: Conversation): NewEnquiry {
  const [firstName, ...rest] = name.split(' ');
  // One line for each, so that nothing said can pass for another speaker's line.
  const said = turns.map(
    ({ from, text }) => `${from === 'visitor' ? 'User' : 'Assistant'}: ${text.replace(/\s+/g, ' ')}`,
  );
  const message = [`Chat with ${name} (${email})`, '', `Assistant: ${greeting(name)}`, ...said].join('\n');
  return { kind: EnquiryKind.CHAT, repeatKey: threadHash, firstName, lastName: rest.join(' ') || null, email, message };
}
