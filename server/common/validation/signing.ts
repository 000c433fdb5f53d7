import * as z from 'zod';
import { MAX_AMOUNT_CENTS } from '../money';
import {
  type Capacity,
  capacityLabels,
  type IdentityMethod,
  identityMethodLabels,
  isSignature,
  letterFields,
  PAD,
  signingLimits,
} from '../signing';
import { emailOrNone, optionalLine, optionalText, requiredLine } from './fields';

const ON_PAGE = 'A place is a fraction of the page, from 0 to 1.';
const fraction = z.number().min(0, ON_PAGE).max(1, ON_PAGE);

const signerSchema = z
  .object({
    email: emailOrNone,
    name: optionalLine('The name', signingLimits.nameLength),
    capacity: z.enum(Object.keys(capacityLabels) as Capacity[]).nullish(),
    title: optionalLine('The title', signingLimits.nameLength),
    page: z.int().min(1, 'Pages count from 1.'),
    x: fraction,
    y: fraction,
    dateX: fraction.nullish(),
    dateY: fraction.nullish(),
  })
  .refine(({ email, name }) => email || name, 'Give each signer a login’s email or a name.')
  .refine(({ dateX, dateY }) => (dateX == null) === (dateY == null), 'Give both dateX and dateY, or neither.');

export type SignerDetails = z.output<typeof signerSchema>;

const DAYS = `A request can stay open for 1 to ${signingLimits.mostDays} days.`;

export const sendingSchema = z.object({
  signers: z
    .array(signerSchema)
    .min(1, 'Place at least one signature.')
    .max(signingLimits.places, `A document can have at most ${signingLimits.places} signatures.`),
  expiresInDays: z.int(DAYS).min(1, DAYS).max(signingLimits.mostDays, DAYS).nullish(),
  savePlacesAs: optionalLine('The form’s name', signingLimits.nameLength),
});

export const deliverySchema = z.object({
  items: z
    .array(
      z.object({
        fileId: z.string(),
        returnId: z.string(),
        signers: z.array(signerSchema).max(signingLimits.places),
        pages: z.array(z.int().min(1, 'Pages count from 1.')).max(300).nullish(),
        savePlacesAs: sendingSchema.shape.savePlacesAs,
      }),
    )
    .min(1, 'Choose at least one file.')
    .max(signingLimits.deliveredAtOnce, `At most ${signingLimits.deliveredAtOnce} files can be sent at once.`)
    .refine(
      (items) => new Set(items.map(({ fileId }) => fileId)).size === items.length,
      'A file can go to only one return.',
    ),
});

const isOnPad = (stroke: number[]): boolean =>
  stroke.length % 2 === 0 && stroke.every((value, at) => value >= 0 && value <= (at % 2 ? PAD.height : PAD.width));

export const signatureSchema = z.object({
  typedName: requiredLine('Your full name', signingLimits.nameLength).refine(
    (name) => !name || /\p{L}/u.test(name),
    'Type your name in letters.',
  ),
  consent: z.literal(true, 'Tick the box to agree to sign electronically.'),
  drawing: z
    .array(z.array(z.int()).min(2))
    .refine((strokes) => strokes.flat().length <= 2 * PAD.mostPoints, {
      error: 'That drawing is too long. Clear it, and sign again.',
      abort: true,
    })
    .refine(
      (strokes) => strokes.every(isOnPad) && isSignature(strokes),
      'Draw your signature in the box, or choose to type it.',
    )
    .nullish(),
});

const requiredText = (label: string, max: number, missing: string): z.ZodType<string, string | null | undefined> =>
  optionalText(label, max).pipe(z.string(missing));

export const declineSchema = z.object({
  reason: requiredText('The reason', signingLimits.reasonLength, 'Tell us why, so that we can put it right.'),
});

export const identitySchema = z
  .object({
    method: z.enum(Object.keys(identityMethodLabels) as IdentityMethod[]),
    note: optionalLine('The note', 200).refine(
      (note) => !/\d(?:[ -]?\d){6}/.test(note ?? ''),
      'Leave out ID numbers: the note goes on the certificate.',
    ),
    verifiedOn: z.iso.date('Enter the day.'),
  })
  .refine(({ method, note }) => method !== 'OTHER' || note, { path: ['note'], error: 'Say how.' });

export const letterLabels = { name: 'Name', body: 'Letter', renews: 'Renewal' };

export const letterAsText = ({ renews }: { renews?: boolean }): object => ({
  renews: renews === undefined ? undefined : renews ? 'Yes' : 'No',
});

const FIELDS = letterFields.map((name) => `{${name}}`);

export const letterTemplateSchema = z.object({
  name: requiredLine('Name', signingLimits.nameLength),
  body: requiredText('The letter', signingLimits.letterLength, 'The letter is required.').refine(
    (body) => (body.match(/\{[^{}]*\}/g) ?? []).every((field) => FIELDS.includes(field)),
    `Only these can stand in braces: ${FIELDS.join(', ')}.`,
  ),
  renews: z.boolean(),
});

export const letterSendingSchema = z.object({
  year: z
    .int('Enter the year.')
    .min(2000, 'Enter the year in four digits.')
    .max(2100, 'Enter the year in four digits.'),
  letters: z.array(
    z.object({
      clientId: z.string(),
      fee: z.int().min(0, 'A fee cannot be negative.').max(MAX_AMOUNT_CENTS, 'That fee is too large.').nullish(),
    }),
  ),
});
