export const roleLabels = { OWNER: 'Owner', STAFF: 'Staff', LIMITED: 'Limited' } as const;

export type Role = keyof typeof roleLabels;

/** What only some staff may do. Any of them may do the rest, for the clients in their scope. */
const HOLDERS = {
  /** See every client, assign them, import lists and merge. Without it, only assigned clients are in scope. */
  everyClient: ['OWNER', 'STAFF'],
  /** Enquiries, subscribers and calculator requests, which come from people who are nobody's client. */
  visitors: ['OWNER', 'STAFF'],
  /** Exports and money totals that are not about one client. */
  wholeFirm: ['OWNER'],
  /** The firm's details, site, assistant, logos and backups. */
  settings: ['OWNER'],
  /** Colleagues, their roles and their sign-ins, and the security log. */
  staff: ['OWNER'],
  /** Erase a client's records for good. */
  purge: ['OWNER'],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof HOLDERS;

export function may({ role }: { role?: Role | null }, permission: Permission): boolean {
  return HOLDERS[permission].some((holder) => holder === role);
}

export const notPermitted = (permission: Permission): string =>
  may({ role: 'STAFF' }, permission) ? 'This is for staff who see every client.' : 'This is for owners only.';
