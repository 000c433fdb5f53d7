import * as z from 'zod';
import type { ClientKind } from '../clients';

interface Field {
  label: string;
  /** By value. The first is the default, and gives the earliest dates. */
  options: Record<string, string>;
  /** Left out, it is asked of every kind of client. */
  of?: ClientKind;
}

const HOW_OFTEN = { none: 'None', monthly: 'Monthly', quarterly: 'Quarterly' };

/** What the firm files for a client, and the facts that move the dates. */
export const profileChoices = {
  incomeReturn: { label: 'Income tax return', options: { yes: 'Every year', no: 'None' } },
  business: {
    label: 'Self-employed',
    options: { no: 'No', self: 'Yes', spouse: 'Their spouse or partner is' },
    of: 'PERSON',
  },
  instalments: {
    label: 'Instalments',
    options: { none: 'None', quarterly: 'Quarterly', farmer: 'Once, as a farmer or fisher' },
    of: 'PERSON',
  },
  balanceMonths: {
    label: 'Balance due',
    options: { two: 'Two months after year end', three: 'Three months after year end' },
    of: 'CORPORATION',
  },
  partners: {
    label: 'Partners',
    options: { mixed: 'Individuals and corporations', individuals: 'Individuals', corporations: 'Corporations' },
    of: 'PARTNERSHIP',
  },
  gst: { label: 'GST', options: { ...HOW_OFTEN, annual: 'Annual' } },
  pst: { label: 'PST', options: { ...HOW_OFTEN, annual: 'Annual' } },
  pstMethod: { label: 'PST is filed and paid', options: { paper: 'On paper', electronic: 'Electronically' } },
  payroll: { label: 'Payroll', options: HOW_OFTEN },
  slips: { label: 'T4, T4A and T5 slips', options: { none: 'None', annual: 'Every year' } },
  bookkeeping: { label: 'Bookkeeping', options: { none: 'None', monthly: 'Monthly' } },
} satisfies Record<string, Field>;

export type ProfileChoice = keyof typeof profileChoices;

export type Profile = { [Key in ProfileChoice]: keyof (typeof profileChoices)[Key]['options'] } & {
  dateOfDeath: string | null;
};

export const profileFields = Object.entries(profileChoices) as [ProfileChoice, Field][];

const eachField = <Value>(make: (field: Field) => Value): Record<ProfileChoice, Value> =>
  Object.fromEntries(profileFields.map(([key, field]) => [key, make(field)])) as Record<ProfileChoice, Value>;

export const defaultProfile = { ...eachField(({ options }) => Object.keys(options)[0]), dateOfDeath: null } as Profile;

/**
 * The kept client gains work that only the duplicate had. Its other facts stand even at their defaults, since another
 * value would put off a date or end a return.
 */
export function mergeProfiles(kept: Partial<Profile> = {}, duplicate: Partial<Profile> = {}): Profile {
  const ours = { ...defaultProfile, ...kept };
  const isLacking = (key: keyof Profile): boolean => (ours[key === 'pstMethod' ? 'pst' : key] ?? 'none') === 'none';
  const gained = Object.entries(duplicate).filter(([key]) => isLacking(key as keyof Profile));
  return { ...ours, ...Object.fromEntries(gained) };
}

export const profileLabels = { ...eachField(({ label }) => label), dateOfDeath: 'Date of death' };

export const profileSchema = z.object({
  ...eachField(({ label, options }) =>
    z.enum(Object.keys(options), `${label} is one of ${Object.keys(options).join(', ')}.`),
  ),
  dateOfDeath: z.preprocess((day) => day || null, z.iso.date('Choose a date.').nullable()),
}) as unknown as z.ZodType<Profile>;
