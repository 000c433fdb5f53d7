import { Entity, OneToOne, Property } from '@mikro-orm/core';
import type { RepeatingKind } from '#common/returns/kinds';
import type { Taxpayer } from '#common/returns/periods';
import { defaultProfile, type Profile } from '#common/returns/profile';
import type { Transaction } from '../../../platform/database';
import { Keyed } from '../../../platform/keyed.entity';
import { Client } from '../../clients';

/** What the firm files for a client. It changes under the client's lock. With no row, the defaults hold. */
@Entity({ tableName: 'tax_profile' })
export class TaxProfile extends Keyed {
  @OneToOne({ entity: () => Client, owner: true, unique: 'tax_profile_once', deleteRule: 'cascade' })
  client!: Client;

  @Property({ type: 'json' })
  facts!: Partial<Profile>;

  /** The end of the last period made of each kind. Without one, that kind starts afresh. */
  @Property({ type: 'json' })
  madeThrough!: Partial<Record<RepeatingKind, string>>;

  /** When its next period begins. Null if nothing repeats. */
  @Property({ type: 'date', nullable: true, index: 'tax_profile_next' })
  nextOn: string | null = null;
}

export const asTaxpayer = ({ kind, yearEnd }: Client, facts?: Partial<Profile>): Taxpayer => ({
  kind,
  yearEnd,
  profile: { ...defaultProfile, ...facts },
});

/** One query for any number of clients. */
export async function taxpayersOf(em: Transaction, clients: Client[]): Promise<(client: Client) => Taxpayer> {
  const rows = await em.find(TaxProfile, { client: [...new Set(clients.map(({ id }) => id))] });
  const facts = new Map(rows.map((row) => [row.client.id, row.facts]));
  return (client) => asTaxpayer(client, facts.get(client.id));
}

export const taxpayerOf = async (em: Transaction, client: Client): Promise<Taxpayer> =>
  (await taxpayersOf(em, [client]))(client);
