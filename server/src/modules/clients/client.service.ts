import { type FilterQuery, raw } from '@mikro-orm/core';
import { may } from '#common/permissions';
import { cleanLine, displayName } from '#common/text';
import { tagLine, tagsIn } from '#common/validation/client';
import type { Viewer } from '../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../graphql/pagination';
import { searchConditions } from '../../graphql/search';
import { idOrNone } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { Account } from '../identity';
import { accessTo } from './access/access.entity';
import { describeLogins, inAnyOf, NO_INVITATION, standingOf } from './client-status';
import { Client } from './client.entity';
import { type ClientFilter, type ClientPayload, ClientStatus, type ClientType } from './client.types';
import { listed, type Reader, scope } from './scope';

type Where = FilterQuery<Client>;

const UNFILED = { tags: [], logins: [] };

const byName = (one: ClientType, other: ClientType): number =>
  displayName(one.account).localeCompare(displayName(other.account));

/** Reads clients, and the staff. */
export class ClientService {
  constructor(private readonly platform: Platform) {}

  /** Every list, count, export and bulk action starts from this. */
  matching(viewer: Reader, { search, statuses, kind, tag, assigneeId }: ClientFilter = {}): Where[] {
    const where: Where[] = searchConditions(search).map((searchText) => ({ searchText }));
    where.push(listed(), scope(viewer).sees('id'));
    if (statuses?.length) where.push(inAnyOf(statuses, this.platform.clock.now()));
    if (kind) where.push({ kind });
    if (tag)
      where.push({
        id: { $in: [raw('select id from client, unnest(tags) tag where lower(tag) = lower(?)', [cleanLine(tag)])] },
      });
    if (assigneeId) where.push({ assignee: assigneeId === 'none' ? null : idOrNone(assigneeId) });
    return where;
  }

  list(viewer: Viewer, filter: ClientFilter | null | undefined, page: PageArgs): Promise<Page<ClientType>> {
    const where = this.matching(viewer, filter ?? {});
    const toNodes = (clients: Client[]): Promise<ClientType[]> => this.describe(clients);
    return findPage(this.platform.db.em(), Client, { where, sortBy: 'createdAt', toNodes }, page);
  }

  count(viewer: Viewer, filter: ClientFilter): Promise<number> {
    return this.platform.db.em().count(Client, { $and: this.matching(viewer, filter) });
  }

  /** Owners can also ask for a colleague. */
  async find(viewer: Viewer, given: string): Promise<ClientType | undefined> {
    const id = idOrNone(given);
    const survivor = { $in: [raw('select coalesce(merged_into_id, id) from client where id = ?', [id])] };
    const [client] = await this.findWhere(viewer, { id: survivor });
    return client ?? (may(viewer, 'staff') ? (await this.staff(viewer, id))[0] : undefined);
  }

  async payload(viewer: Viewer, id: string): Promise<ClientPayload> {
    return { client: await this.find(viewer, id) };
  }

  async householdOf(viewer: Viewer, { id, householdId }: ClientType): Promise<ClientType[]> {
    return householdId ? (await this.findWhere(viewer, { householdId, id: { $ne: id } })).toSorted(byName) : [];
  }

  async tags(viewer: Viewer): Promise<string[]> {
    const rows = await this.platform.db
      .em()
      .createQueryBuilder(Client)
      .select(raw('distinct unnest(tags) as tag'))
      .where({ $and: this.matching(viewer) })
      .execute<{ tag: string }[]>('all', false);
    return tagsIn(tagLine(rows.map(({ tag }) => tag)));
  }

  /** As a login sees them: a name, and nothing that is the firm's own. */
  async mine({ isAdmin, clientIds, ownClientId }: Viewer): Promise<ClientType[]> {
    const clients =
      isAdmin || clientIds.length === 0 ? [] : await this.platform.db.em().find(Client, { id: clientIds });
    return clients
      .map((account): ClientType => {
        const { id, kind } = account;
        return {
          ...UNFILED,
          ...NO_INVITATION,
          id,
          kind,
          account,
          status: ClientStatus.ACTIVE,
          isOwn: id === ownClientId,
        };
      })
      .toSorted((one, other) => Number(other.isOwn) - Number(one.isOwn) || byName(one, other));
  }

  /** Any colleague needs the names, to assign a client. The rest is for owners. */
  async staff(viewer: Viewer, id?: string): Promise<ClientType[]> {
    const { db, clock } = this.platform;
    const em = db.em();
    const members = await em.find(Account, { role: { $ne: null }, ...(id && { id }) }, { orderBy: { email: 'asc' } });
    return [...(await describeLogins(em, members, clock.now()))].map(([memberId, login]) => ({
      ...UNFILED,
      ...login,
      ...(!may(viewer, 'staff') && NO_INVITATION),
      id: memberId,
      kind: 'PERSON',
      isOwn: false,
    }));
  }

  private async findWhere(viewer: Viewer, where: Where): Promise<ClientType[]> {
    return this.describe(await this.platform.db.em().find(Client, { $and: [...this.matching(viewer), where] }));
  }

  /** For staff. Takes the same few queries for any number of clients. */
  private async describe(clients: Client[]): Promise<ClientType[]> {
    if (clients.length === 0) return [];
    const { db, clock } = this.platform;
    const em = db.em();
    const access = await accessTo(em, clients);
    const accounts = access.map(({ account }) => account);
    const described = await describeLogins(em, accounts, clock.now());
    const assigneeIds = clients.flatMap(({ assignee }) => assignee?.id ?? []);
    const assignees = assigneeIds.length > 0 ? await em.find(Account, { id: assigneeIds }) : [];
    return clients.map((client) => {
      const { id, kind, code, street, city, province, postalCode, yearEnd, tags, notes, householdId } = client;
      const logins = access.flatMap((row) => (row.client.id === id && described.get(row.account.id)) || []);
      const filed = { kind, code, street, city, province, postalCode, yearEnd, tags, notes, householdId };
      const assignee = assignees.find((member) => member.id === client.assignee?.id);
      return { ...standingOf(client, logins), ...filed, id, account: client, assignee, logins, isOwn: false };
    });
  }
}
