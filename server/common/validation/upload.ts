import * as z from 'zod';
import { categories, categoryLabels } from '../files/categories';
import { uploadLimits } from '../limits';
import { cleanLine } from '../text';
import { optionalText, requiredLine } from './fields';

const deviceId = (name: string): z.ZodString => z.string().regex(/^[!-~]{1,100}$/, `${name} must be a UUID.`);

const TAX_YEAR = 'Tax year must be a year from 1990 to 2100.';

const taxYear = z.int().min(1990, TAX_YEAR).max(2100, TAX_YEAR).nullish();

const flag = z.boolean().nullish().transform(Boolean);

export const uploadIdSchema = z.object({ uploadId: deviceId('uploadId') });

export const uploadSchema = uploadIdSchema.extend({
  clientId: z.string().toLowerCase().nullish(),
  batchId: deviceId('batchId'),
  batchSize: z.int().min(1, 'batchSize must be at least 1.').nullish(),
  name: z.string().transform(cleanLine),
  size: z.int().nonnegative(),
  sha256: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'sha256 must be 64 hexadecimal digits.')
    .toLowerCase(),
  category: z
    .enum(categories)
    .nullish()
    .transform((category) => category ?? 'GENERAL'),
  notes: optionalText('Notes', uploadLimits.notesLength),
  taxYear,
  asAttachment: flag,
  staffOnly: flag,
  // One that names nothing must not cost the document.
  requestItemId: z.guid().toLowerCase().nullable().catch(null),
  offset: z.int().nonnegative(),
});

export type UploadDetails = z.output<typeof uploadSchema>;

export const filingLabels = {
  name: 'Name',
  category: 'Category',
  taxYear: 'Tax year',
  staffOnly: 'Shown to',
  clientId: 'Client',
  requestItemIds: 'Checklist items',
};

/** How a file is filed. What is left out is untouched. */
export const filingSchema = z
  .object({
    name: requiredLine('Name', uploadLimits.nameLength),
    category: z.enum(categories),
    taxYear,
    staffOnly: z.boolean(),
    clientId: z.string().toLowerCase().min(1, 'Choose a client.'),
    requestItemIds: z.array(z.string().toLowerCase()).max(20, 'A file can answer at most 20 items.'),
  })
  .partial();

export type Filing = Required<z.output<typeof filingSchema>>;

export function filingOf(
  file: Omit<Filing, 'clientId' | 'taxYear'> & { taxYear?: number | null },
  clientId: string,
): Filing {
  const { name, category, staffOnly, requestItemIds } = file;
  return { name, category, taxYear: file.taxYear ?? null, staffOnly, clientId, requestItemIds };
}

/** The fields that are not text, as an edit compares them and the audit log shows them. */
export const filingAsText = ({ category, taxYear: year, staffOnly, requestItemIds }: Partial<Filing>): object => ({
  category: category && categoryLabels[category],
  taxYear: year === undefined ? undefined : String(year ?? ''),
  staffOnly: staffOnly === undefined ? undefined : staffOnly ? 'Staff only' : 'The client too',
  requestItemIds: requestItemIds?.toSorted().join(),
});

export const deletionSchema = z.object({ reason: requiredLine('Reason', 300) });
