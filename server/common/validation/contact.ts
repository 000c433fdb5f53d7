import * as z from 'zod';
import { CONTACT_SERVICES, formLimits, needsPhone } from '../forms';
import { email, isPhone, optionalLine, optionalText, requiredLine } from './fields';

const fields = z.object({
  firstName: requiredLine('First name', formLimits.name),
  lastName: requiredLine('Last name', formLimits.name),
  email,
  phone: optionalLine('Phone', formLimits.phone),
  company: optionalLine('Company', formLimits.company),
  service: z
    .enum(['', ...CONTACT_SERVICES], 'Please choose a service from the list.')
    .nullish()
    .transform((service) => service || null),
  message: optionalText('Message', formLimits.message),
});

export const contactSchema = fields.refine(({ message, phone }) => !needsPhone(message ?? '') || isPhone(phone ?? ''), {
  path: ['phone'],
  error: 'Please enter the number that we should call.',
  // Alongside the other fields' mistakes, so that all are shown at once.
  when: ({ issues }) =>
    issues.every(({ path = [] }) => path.length > 0 && path[0] !== 'phone' && path[0] !== 'message'),
});
