import { formatDay } from './time';

export const clientKindLabels = {
  PERSON: 'Person',
  CORPORATION: 'Corporation',
  PARTNERSHIP: 'Partnership',
  TRUST: 'Trust',
} as const;

export type ClientKind = keyof typeof clientKindLabels;

export const clientStatusLabels = {
  ACTIVE: 'Active',
  NOT_INVITED: 'Not invited',
  INVITED: 'Invited',
  INVITATION_EXPIRED: 'Invitation expired',
  INVITATION_REVOKED: 'Invitation revoked',
  DEACTIVATED: 'Deactivated',
} as const;

/** The status in words. Nobody is "Invited" until their invitation has gone. */
export function standingOf(client: {
  status: keyof typeof clientStatusLabels;
  invitationMail: { status: string } | null;
}): string {
  const mail = client.status === 'INVITED' ? client.invitationMail?.status.toUpperCase() : undefined;
  if (!mail || mail === 'SENT') return clientStatusLabels[client.status];
  return mail === 'WAITING' ? 'Invitation waiting to go' : 'Invitation not delivered';
}

/** Who "everyone" is. An invitation is often revoked because its address was wrong, so nothing more is sent there. */
export const contactableStatuses = ['ACTIVE', 'NOT_INVITED', 'INVITED', 'INVITATION_EXPIRED'] as const;

/** How many clients one request of a bulk action may name. The portal sends more in several, and shows its progress. */
export const BULK_STEP = 100;

/** Someone was invited, and has yet to sign in. */
export const unacceptedStatuses = ['INVITED', 'INVITATION_EXPIRED', 'INVITATION_REVOKED'] as const;

type Place = Partial<Record<'street' | 'city' | 'province' | 'postalCode', string | null>>;

export const postalAddress = ({ street, city, province, postalCode }: Place): string =>
  [street, city, [province, postalCode].filter(Boolean).join(' ')].filter(Boolean).join(', ');

/** "June 30" for 06-30. */
export const formatYearEnd = (yearEnd: string): string => formatDay(`2000-${yearEnd}`).replace(', 2000', '');
