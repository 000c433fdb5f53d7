import { type FilterQuery, raw } from '@mikro-orm/core';
import type { Transaction } from '../../platform/database';
import { type Account, PasswordLink } from '../identity';
import { Mail } from '../mail';
import type { Client } from './client.entity';
import { ClientStatus, type LoginType } from './client.types';

/** A client has the first of these that any of its logins has. */
const FURTHEST_FIRST = [
  ClientStatus.ACTIVE,
  ClientStatus.INVITED,
  ClientStatus.INVITATION_EXPIRED,
  ClientStatus.INVITATION_REVOKED,
];

function statusOf(account: Account, invitationExpiresAt: Date | null, now: Date): ClientStatus {
  if (account.deactivatedAt) return ClientStatus.DEACTIVATED;
  if (account.acceptedAt) return ClientStatus.ACTIVE;
  if (!invitationExpiresAt) return ClientStatus.INVITATION_REVOKED;
  return invitationExpiresAt > now ? ClientStatus.INVITED : ClientStatus.INVITATION_EXPIRED;
}

/** By account id. Takes the same two queries for any number of accounts. */
export async function describeLogins(em: Transaction, accounts: Account[], now: Date): Promise<Map<string, LoginType>> {
  const ids = accounts.map(({ id }) => id);
  const invitations = ids.length > 0 ? await em.find(PasswordLink, { account: ids, purpose: 'invitation' }) : [];
  const expiries = new Map(invitations.map(({ account, expiresAt }) => [account.id, expiresAt]));
  const mails = invitations.length > 0 ? await em.find(Mail, { aboutId: invitations.map(({ id }) => id) }) : [];
  const describe = (account: Account): LoginType => {
    const invitationExpiresAt = expiries.get(account.id) ?? null;
    return {
      account,
      invitationExpiresAt,
      invitationMail: mails.find(({ personId }) => personId === account.id) ?? null,
      status: statusOf(account, invitationExpiresAt, now),
      joinedAt: account.acceptedAt,
      lastActiveAt: account.lastActiveAt,
    };
  };
  return new Map(accounts.map((account) => [account.id, describe(account)]));
}

export const NO_INVITATION = { invitationExpiresAt: null, invitationMail: null, joinedAt: null, lastActiveAt: null };

export function standingOf(client: Client, logins: LoginType[]): Omit<LoginType, 'account'> {
  const furthest = FURTHEST_FIRST.flatMap((status) => logins.filter((login) => login.status === status))[0];
  const lastActive = Math.max(0, ...logins.map(({ lastActiveAt }) => Number(lastActiveAt)));
  return {
    ...(furthest ?? logins[0] ?? NO_INVITATION),
    status: client.deactivatedAt ? ClientStatus.DEACTIVATED : (furthest?.status ?? ClientStatus.NOT_INVITED),
    lastActiveAt: lastActive > 0 ? new Date(lastActive) : null,
  };
}

// The same rule for a filter: the place in FURTHEST_FIRST, or the one after its end.
const byStatus = (among: string): string => `
  select client.id from client
  left join client_access on client_id = client.id and revoked_at is null
  left join account on account.id = client_access.account_id and account.deactivated_at is null
  left join password_link link on link.account_id = account.id and purpose = 'invitation'
  where client.deactivated_at is null and ${among} group by client.id
  having min(case when account.id is null then 4 when accepted_at is not null then 0
    when expires_at > ? then 1 when expires_at is not null then 2 else 3 end) = any(?::int[])`;

// Today counts expired invitations, and that count need not look at every client.
const WITH_INVITATION = [ClientStatus.INVITED, ClientStatus.INVITATION_EXPIRED];
const HAS_LINK = 'client.id in (select client_id from client_access join password_link using (account_id))';

export function inAnyOf(statuses: ClientStatus[], now: Date): FilterQuery<Client> {
  const places = statuses.map((status) => [...FURTHEST_FIRST, ClientStatus.NOT_INVITED].indexOf(status));
  const among = statuses.every((status) => WITH_INVITATION.includes(status)) ? HAS_LINK : 'true';
  const open = { id: { $in: [raw(byStatus(among), [now, `{${places.join()}}`])] } };
  return statuses.includes(ClientStatus.DEACTIVATED) ? { $or: [open, { deactivatedAt: { $ne: null } }] } : open;
}
