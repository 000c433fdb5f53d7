import * as z from 'zod';
import type { Problem } from '#common/problem';
import { contactSchema } from '#common/validation/contact';
import { ContactSendDocument } from '../../../gql/graphql';
import { submitForm } from '../../../lib/verification/submit-form';

const schema = contactSchema.safeExtend({ submissionId: z.string() });

export function sendContact(values: object): Promise<Problem[]> {
  return submitForm({ action: 'contact_form', schema, mutation: ContactSendDocument }, values);
}
