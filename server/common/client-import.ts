import { MIB } from './limits';
import type { Problem } from './problem';

export const importLimits = { bytes: 5 * MIB, rows: 10_000 } as const;

export function checkImportSize(bytes: number): Problem | null {
  if (bytes <= importLimits.bytes) return null;
  const message = `The file is larger than ${importLimits.bytes / MIB} MB. Split it, or delete the columns you do not need.`;
  return { code: 'IMPORT_TOO_LARGE', field: 'file', message };
}

/** What a column can hold. A column that fits several is taken for the first. */
export const importFieldLabels = {
  email: 'Email',
  code: 'Code',
  kind: 'Kind',
  firstName: 'First name',
  lastName: 'Last name',
  person: 'Whole name of a person',
  account: 'Name of a person or a business',
  companyName: 'Company',
  phone: 'Phone',
  street: 'Street',
  street2: 'Street, second line',
  city: 'City',
  province: 'Province',
  postalCode: 'Postal code',
  yearEnd: 'Year end',
  spouse: 'Spouse',
  household: 'Household',
  assignee: 'Assignee',
  tags: 'Tags',
  notes: 'Notes',
} as const;

export type ImportField = keyof typeof importFieldLabels;

export const IMPORT_FIELDS = Object.keys(importFieldLabels) as ImportField[];

/** These take every column that is given to them. The rest take the first that is filled. */
export const GATHERED_FIELDS: ImportField[] = ['tags', 'notes'];
