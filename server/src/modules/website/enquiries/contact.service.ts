import { contactSchema } from '#common/validation/contact';
import type { Context } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { parseInput } from '../../../platform/refusal';
import { hashToken } from '../../../platform/tokens';
import type { VerificationService } from '../verification/verification.service';
import { EnquiryKind } from './enquiry.entity';
import type { EnquiryService } from './enquiry.service';
import type { ContactSendInput } from './enquiry.types';

/** The text is part of it: someone who saw no reply, added a line and sent again has said something new. */
export const submissionKey = (input: ContactSendInput): string =>
  hashToken(JSON.stringify([input.submissionId, parseInput(contactSchema, input)]));

/** The contact form. */
export class ContactService {
  constructor(
    private readonly platform: Platform,
    private readonly enquiries: EnquiryService,
    private readonly verification: VerificationService,
  ) {}

  async send(context: Context, input: ContactSendInput): Promise<void> {
    const { db, rateLimits } = this.platform;
    const enquiry = { ...parseInput(contactSchema, input), kind: EnquiryKind.CONTACT, repeatKey: submissionKey(input) };
    await this.verification.requireHuman(context, 'contact_form', input.proof);
    await rateLimits.consume('contact', context.address, { reason: 'Too many messages were sent from here.' });
    try {
      await db.transaction((tx) => this.enquiries.record(tx, enquiry));
    } catch (error) {
      await rateLimits.refund('contact', context.address);
      throw error;
    }
  }
}
