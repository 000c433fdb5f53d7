import * as z from 'zod';
import { type ClientKind, clientKindLabels } from '../clients';
import { withoutSins } from '../sin';
import { cleanLine, foldForSearch } from '../text';
import { detailLabels } from '../detail-labels';
import { clientDetailsSchema } from './account';
import { emailOrNone, optionalLine, optionalText, requiredLine } from './fields';

const MOST_TAGS = 20;
const TAG_LENGTH = 40;

/** Tags are typed, and compared in an edit, as one line. Two that differ only by case or accents are one. */
export function tagsIn(line: string | null): string[] {
  const tags = (line ?? '').split(',').map(cleanLine).filter(Boolean);
  return [...new Map(tags.toReversed().map((tag) => [foldForSearch(tag), tag])).values()].toSorted((a, b) =>
    foldForSearch(a) < foldForSearch(b) ? -1 : 1,
  );
}

export const tagLine = (tags: string[]): string => tags.join(', ');

export const oneTagSchema = z.object({
  tag: requiredLine('Tag', TAG_LENGTH).refine((tag) => !tag.includes(','), 'Give one tag, with no comma.'),
});

// A leap year, so that February 29 is a day.
const isMonthAndDay = (text: string): boolean => z.iso.date().safeParse(`2000-${text}`).success;

/** What staff edit on a client's page. The address has a change of its own, since it may be a sign-in. */
export const clientSchema = clientDetailsSchema.extend({
  kind: z.enum(Object.keys(clientKindLabels) as ClientKind[], 'Choose what kind of client this is.'),
  code: optionalLine('Code', 40),
  street: optionalLine('Street', 200),
  city: optionalLine('City', 100),
  province: optionalLine('Province', 100),
  postalCode: optionalLine('Postal code', 20),
  yearEnd: optionalLine('Year end', 5).refine(
    (text) => !text || isMonthAndDay(text),
    'Year end must be a month and a day, such as 12-31.',
  ),
  tags: optionalLine('Tags', 2000)
    .transform(tagsIn)
    .refine((tags) => tags.length <= MOST_TAGS, `A client can have at most ${MOST_TAGS} tags.`)
    .refine((tags) => tags.every((tag) => tag.length <= TAG_LENGTH), `A tag can have at most ${TAG_LENGTH} characters.`)
    .transform((tags) => tagLine(tags) || null),
  notes: optionalText('Notes', 10_000).refine(
    (text) => !text || withoutSins(text) === text,
    'Take out the number that may be a SIN. Give a business number with its account, as in RC0001.',
  ),
});

export type ClientDetails = z.output<typeof clientSchema>;

export const newClientSchema = clientSchema.extend({ email: emailOrNone });

export type NewClient = z.output<typeof newClientSchema>;

export const clientLabels: Record<keyof ClientDetails, string> = {
  ...detailLabels,
  kind: 'Kind',
  code: 'Code',
  street: 'Street',
  city: 'City',
  province: 'Province',
  postalCode: 'Postal code',
  yearEnd: 'Year end',
  tags: 'Tags',
  notes: 'Notes',
};

export const CLIENT_FIELDS = Object.keys(clientLabels) as (keyof ClientDetails)[];
