import * as z from 'zod';
import { cleanLine, cleanText, formatCount } from '../text';

// Zod would otherwise probe for `eval`, which the content security policy forbids and reports.
z.config({ jitless: true });

const tooLong = (label: string, max: number): string => `${label} can have at most ${formatCount(max)} characters.`;

export function requiredLine(label: string, max: number): z.ZodType<string, string> {
  const text = z.string().min(1, `${label} is required.`).max(max, tooLong(label, max));
  return z.string().transform(cleanLine).pipe(text);
}

type Optional = z.ZodType<string | null, string | null | undefined>;

function optional(clean: (text: string) => string, label: string, max: number): Optional {
  return z
    .string()
    .nullish()
    .transform((text) => clean(text ?? '') || null)
    .pipe(z.string().max(max, tooLong(label, max)).nullable());
}

/** Blank is stored as null. */
export const optionalLine = (label: string, max: number): Optional => optional(cleanLine, label, max);
export const optionalText = (label: string, max: number): Optional => optional(cleanText, label, max);

/** Ignores case and outer spaces, and straightens the apostrophe that a phone's keyboard curls. */
export const normaliseEmail = (text: string): string => cleanLine(text).toLowerCase().replace(/’/g, "'");

const INVALID_EMAIL = 'Please enter a valid email address.';
// One mailbox and nothing else: no comma, bracket or space with which to add a recipient or a header.
const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[\\p{L}\\p{M}\\p{N}-]+';
const MAILBOX = new RegExp(`^${ATOM}(?:\\.${ATOM})*@${LABEL}(?:\\.${LABEL})+$`, 'u');

export const email: z.ZodType<string, string> = z
  .string()
  .transform(normaliseEmail)
  .pipe(
    z
      .string()
      .min(1, { error: 'Email is required.', abort: true })
      .max(254, { error: INVALID_EMAIL, abort: true })
      .regex(MAILBOX, INVALID_EMAIL),
  );

/** Blank for someone who stays on paper. */
export const emailOrNone: z.ZodType<string, string | null | undefined> = z
  .string()
  .nullish()
  .transform((text) => normaliseEmail(text ?? ''))
  .refine((text) => !text || email.safeParse(text).success, INVALID_EMAIL);

const SHORTEST_PHONE = 7;

/** Enough digits to dial. Words may stand beside them, as in "306 555 0100 ext. 2". */
export const isPhone = (text: string): boolean => (text.match(/\p{Nd}/gu) ?? []).length >= SHORTEST_PHONE;
