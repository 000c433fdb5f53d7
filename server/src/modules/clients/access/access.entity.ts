import { Entity, ManyToOne, type Opt, Property, Unique } from '@mikro-orm/core';
import type { Transaction } from '../../../platform/database';
import { Keyed } from '../../../platform/keyed.entity';
import { Account } from '../../identity';
import { Client } from '../client.entity';

/** A login may act for a client. A revoked row stays, so that a late upload can be told why it is refused. */
@Entity({ tableName: 'client_access' })
@Unique({ name: 'client_access_once', properties: ['client', 'account'] })
export class ClientAccess extends Keyed {
  @ManyToOne({ entity: () => Client })
  client!: Client;

  @ManyToOne({ entity: () => Account, index: 'client_access_by_login' })
  account!: Account;

  /** The login's first client, which it means when it names none. */
  @Property({ type: 'boolean' })
  isOwn!: boolean;

  @Property({ type: 'boolean', default: false })
  isDemo: Opt<boolean> = false;

  @Property({ type: 'datetime' })
  grantedAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  revokedAt: Date | null = null;
}

/** The access that holds now, oldest first, with its logins. */
export function accessTo(em: Transaction, clients: Pick<Client, 'id'>[]): Promise<ClientAccess[]> {
  const where = { client: clients.map(({ id }) => id), revokedAt: null };
  return em.find(ClientAccess, where, { populate: ['account'], orderBy: { grantedAt: 'asc', id: 'asc' } });
}

export async function clientsOf(em: Transaction, account: Pick<Account, 'id'>): Promise<Client[]> {
  const where = { account: account.id, revokedAt: null };
  const rows = await em.find(ClientAccess, where, { populate: ['client'], orderBy: { grantedAt: 'asc', id: 'asc' } });
  return rows.map(({ client }) => client);
}

/** A viewer's `Reach`, as a subquery on `account`. */
export const REACH_SQL = `
  select json_build_object(
    'clientIds', coalesce(array_agg(client_id) filter (where revoked_at is null and client.deactivated_at is null), '{}'),
    'ownClientId', (array_agg(client_id) filter (where is_own))[1])
  from client_access join client on client.id = client_id where client_access.account_id = account.id`;
