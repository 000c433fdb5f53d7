import type { FilterQuery } from '@mikro-orm/core';
import type { Viewer } from '../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../graphql/pagination';
import { searchConditions } from '../../graphql/search';
import { idOrNone } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { Account, PasswordLink } from '../identity';
import { Mail } from '../mail';
import { type ClientFilter, ClientStatus, type ClientType } from './client.types';
import { scope } from './scope';

function statusOf(account: Account, invitationExpiresAt: Date | null, now: Date): ClientStatus {
  if (account.deactivatedAt) return ClientStatus.DEACTIVATED;
  if (account.acceptedAt) return ClientStatus.ACTIVE;
  if (!invitationExpiresAt) return ClientStatus.INVITATION_REVOKED;
  return invitationExpiresAt > now ? ClientStatus.INVITED : ClientStatus.INVITATION_EXPIRED;
}

/** The firm's view of its clients and its staff. */
export class ClientService {
  constructor(private readonly platform: Platform) {}

  async list(viewer: Viewer, filter: ClientFilter | null | undefined, page: PageArgs): Promise<Page<ClientType>> {
    const where: FilterQuery<Account>[] = searchConditions(filter?.search).map((searchText) => ({ searchText }));
    where.push({ role: null }, scope(viewer).sees('id'));
    if (filter?.statuses?.length) where.push(await this.inAnyOf(filter.statuses));
    const toNodes = (accounts: Account[]): Promise<ClientType[]> => this.describe(accounts);
    return findPage(this.platform.db.em(), Account, { where, sortBy: 'createdAt', toNodes }, page);
  }

  async staff(): Promise<ClientType[]> {
    return this.describe(
      await this.platform.db.em().find(Account, { role: { $ne: null } }, { orderBy: { email: 'asc' } }),
    );
  }

  async find(viewer: Viewer, id: string): Promise<ClientType | undefined> {
    return (await this.findAll(viewer, [id]))[0];
  }

  /** Those of the ids that name an account that the viewer sees, in no order. */
  async findAll(viewer: Viewer, ids: string[]): Promise<ClientType[]> {
    return this.describe(
      await this.platform.db.em().find(Account, { id: ids.map(idOrNone), ...scope(viewer).sees('id') }),
    );
  }

  private async inAnyOf(statuses: ClientStatus[]): Promise<FilterQuery<Account>> {
    const { db, clock } = this.platform;
    const invited = await db
      .em()
      .execute<{ id: string; live: boolean }[]>(
        "select account_id as id, expires_at > ? as live from password_link where purpose = 'invitation'",
        [clock.now()],
      );
    const ids = (live: boolean): string[] => invited.filter((row) => row.live === live).map(({ id }) => id);
    const pending = { deactivatedAt: null, acceptedAt: null };
    const conditions: Record<ClientStatus, FilterQuery<Account>> = {
      DEACTIVATED: { deactivatedAt: { $ne: null } },
      ACTIVE: { deactivatedAt: null, acceptedAt: { $ne: null } },
      INVITED: { ...pending, id: { $in: ids(true) } },
      INVITATION_EXPIRED: { ...pending, id: { $in: ids(false) } },
      INVITATION_REVOKED: { ...pending, id: { $nin: invited.map(({ id }) => id) } },
    };
    return { $or: [...new Set(statuses)].map((status) => conditions[status]) };
  }

  /** Takes the same two queries for any number of accounts. */
  private async describe(accounts: Account[]): Promise<ClientType[]> {
    if (accounts.length === 0) return [];
    const { db, clock } = this.platform;
    const ids = accounts.map(({ id }) => id);
    const invitations = await db.em().find(PasswordLink, { account: ids, purpose: 'invitation' });
    const expiries = new Map(invitations.map(({ account, expiresAt }) => [account.id, expiresAt]));
    const mails = invitations.length > 0 ? await db.em().find(Mail, { aboutId: invitations.map(({ id }) => id) }) : [];
    return accounts.map((account) => {
      const invitationExpiresAt = expiries.get(account.id) ?? null;
      return {
        id: account.id,
        account,
        invitationExpiresAt,
        invitationMail: mails.find(({ personId }) => personId === account.id) ?? null,
        status: statusOf(account, invitationExpiresAt, clock.now()),
        joinedAt: account.acceptedAt,
        lastActiveAt: account.lastActiveAt,
      };
    });
  }
}
