import { may } from '#common/permissions';
import { displayName, withStop } from '#common/text';
import type { Transaction } from '../../../platform/database';
import { Account, type AccountService, type PasswordLinkService } from '../../identity';
import { mailObjection } from '../../mail';
import { Client } from '../client.entity';
import { accessTo, ClientAccess } from './access.entity';

const seesAsStaff = (member: Account, client: Client): boolean =>
  may(member, 'everyClient') || client.assignee?.id === member.id;

mailObjection(async ({ em, personId, clientId }) => {
  const [reader, client] = [await em.findOne(Account, { id: personId }), await em.findOne(Client, { id: clientId })];
  if (!reader || !client) return { moot: 'Its client is no longer here.' };
  const allowed = reader.isAdmin
    ? seesAsStaff(reader, client)
    : await em.count(ClientAccess, { account: reader, client, revokedAt: null });
  if (!allowed) return { moot: `${displayName(reader)} no longer has access to ${withStop(displayName(client))}` };
  return client.deactivatedAt && !reader.isAdmin ? { blocked: `${displayName(client)} is deactivated.` } : null;
});

export interface Logins {
  /** Those that act for the client and may be written to. */
  of(client: Client): Account[];
  /** Whether anyone has access to it at all, even by an invitation that was revoked. */
  hasAny(client: Client): boolean;
  actsForSeveral(login: Account): boolean;
}

/** `scope`, the other way round: who reads a client's affairs. */
export class ReaderService {
  constructor(private readonly use: { accounts: AccountService; passwordLinks: PasswordLinkService }) {}

  /** Takes the same few queries for any number of clients. */
  async logins(em: Transaction, clients: Client[]): Promise<Logins> {
    const rows = clients.length > 0 ? await accessTo(em, clients) : [];
    const logins = [...new Set(rows.map(({ account }) => account))].filter(({ isAdmin }) => !isAdmin);
    const contactable = new Set(await this.use.passwordLinks.contactable(em, logins));
    const byClient = new Map<string, Account[]>();
    for (const { client, account } of rows) byClient.set(client.id, [...(byClient.get(client.id) ?? []), account]);
    const sql = `select account_id as id from client_access where revoked_at is null and account_id in (?)
      group by account_id having count(*) > 1`;
    const several = logins.length > 0 ? await em.execute<{ id: string }[]>(sql, [logins.map(({ id }) => id)]) : [];
    const severalIds = new Set(several.map(({ id }) => id));
    return {
      of: ({ id, deactivatedAt }) =>
        deactivatedAt ? [] : (byClient.get(id) ?? []).filter((login) => contactable.has(login)),
      hasAny: ({ id }) => byClient.has(id),
      actsForSeveral: ({ id }) => severalIds.has(id),
    };
  }

  async staffWhoSee(em: Transaction, client: Client): Promise<Account[]> {
    return (await this.use.accounts.staff(em)).filter((member) => seesAsStaff(member, client));
  }

  /** The assignee. With none who can sign in, everyone who sees the client. */
  async staffToTell(em: Transaction, client: Client): Promise<Account[]> {
    const staff = await this.staffWhoSee(em, client);
    const assignee = staff.find(({ id }) => id === client.assignee?.id);
    return assignee ? [assignee] : staff;
  }
}

/** A condition's ids: every client that shares a login with one of these. */
export const SHARING_A_LOGIN = `
  select other.client_id from client_access one join client_access other using (account_id)
  where one.client_id in (?) and one.revoked_at is null and other.revoked_at is null`;
