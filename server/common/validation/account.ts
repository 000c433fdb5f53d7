import * as z from 'zod';
import { detailLabels } from '../detail-labels';
import { email, isPhone, optionalLine, requiredLine } from './fields';

export const PASSWORD_MIN_LENGTH = 15;
export const PASSWORD_MIN_LENGTH_TWO_STEP = 8;
const PASSWORD_MAX_LENGTH = 256;

/** Length only. Whether it is too common is judged on the server, which holds the word lists. */
export function newPassword(hasTwoStep = false): z.ZodString {
  const least = hasTwoStep ? PASSWORD_MIN_LENGTH_TWO_STEP : PASSWORD_MIN_LENGTH;
  return z
    .string()
    .max(PASSWORD_MAX_LENGTH, { error: `A password can have at most ${PASSWORD_MAX_LENGTH} characters.`, abort: true })
    .refine(
      (password) => Array.from(password.normalize('NFC')).length >= least,
      `Use at least ${least} characters. A few unrelated words work well.`,
    );
}

export const passkeyNameSchema = z.object({ name: requiredLine('A name', 60) });

export const profileSchema = z.object({
  firstName: requiredLine('First name', 100),
  lastName: requiredLine('Last name', 100),
  companyName: optionalLine('Company name', 200),
  phone: optionalLine('Phone', 50).refine((text) => !text || isPhone(text), 'Please enter a valid phone number.'),
});

/** What may be known of someone before they have filled in their profile. */
export const namesSchema = z.object({
  firstName: optionalLine('First name', 100),
  lastName: optionalLine('Last name', 100),
});

export const clientDetailsSchema = profileSchema.extend(namesSchema.shape);

export type Details = z.output<typeof clientDetailsSchema>;

export const DETAIL_FIELDS = Object.keys(detailLabels) as (keyof Details)[];

export const inviteSchema = clientDetailsSchema.extend({ email });

export const emailChangeSchema = z.object({ email });

export const demoUserSchema = namesSchema.extend({ email, password: newPassword() });
