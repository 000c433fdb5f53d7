import { firm } from '#common/firm/current';
import { displayName } from '#common/text';
import { type Draft, mailKind } from '../../mail';
import { type Enquiry, EnquiryKind } from './enquiry.entity';

/** Deleting an enquiry deletes its mail. */
const ENQUIRY = mailKind({ name: 'enquiry', judge: () => ({ to: firm.email }) });

const SUBJECTS: Record<EnquiryKind, string> = {
  [EnquiryKind.CONTACT]: 'New message',
  [EnquiryKind.CHAT]: 'Chat transcript',
  [EnquiryKind.CALCULATOR]: 'Calculator access request',
};

export function enquiryMail(enquiry: Enquiry, appUrl: string): Draft {
  const { kind, email, phone, company, service, message } = enquiry;
  const subject = `${SUBJECTS[kind]} from ${displayName(enquiry)}`;
  const details = Object.entries({ Email: email, Phone: phone, Company: company, Service: service });
  return {
    kind: ENQUIRY,
    to: firm.email,
    about: enquiry.id,
    replyTo: email,
    subject,
    heading: subject,
    blocks: [
      { rows: details.flatMap(([name, value]) => (value ? { name, value } : [])) },
      ...(message ? [{ paragraph: message }] : []),
      kind === EnquiryKind.CALCULATOR
        ? { button: 'Issue a code', url: `${appUrl}/client-portal?tab=admin&panel=calculator` }
        : { button: 'Open the enquiries', url: `${appUrl}/client-portal?tab=admin&panel=enquiries` },
      { smallPrint: `A reply to this mail goes to ${email}. A visitor typed that address, and it is not confirmed.` },
    ],
  };
}
