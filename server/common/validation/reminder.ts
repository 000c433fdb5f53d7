import * as z from 'zod';
import { REMINDER_INCOMPLETE, REMINDER_LENGTH, reminderTypes } from '../reminders';
import { cleanText, formatCount } from '../text';

const TOO_LONG = `A reminder can have at most ${formatCount(REMINDER_LENGTH)} characters.`;

export const reminderSchema = z.object({
  clientIds: z.array(z.string().toLowerCase()).min(1, REMINDER_INCOMPLETE),
  message: z.string().transform(cleanText).pipe(z.string().min(1, REMINDER_INCOMPLETE).max(REMINDER_LENGTH, TOO_LONG)),
  reminderType: z
    .enum(reminderTypes)
    .nullish()
    .transform((type) => type ?? 'GENERAL'),
  sendId: z
    .string()
    .regex(/^[!-~]{1,100}$/, 'sendId must be a UUID.')
    .nullish(),
});
