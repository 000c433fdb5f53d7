import type { Details } from '#common/validation/account';

export type DetailsValues = Record<keyof Details, string>;

/** A person's details as a form holds them. */
export function detailsOf({ firstName, lastName, companyName, phone }: Partial<Details>): DetailsValues {
  return { firstName: firstName ?? '', lastName: lastName ?? '', companyName: companyName ?? '', phone: phone ?? '' };
}
