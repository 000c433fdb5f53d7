import { Entity, ManyToOne, Property } from '@mikro-orm/core';
import type { IdentityMethod } from '#common/signing';
import { foldForSearch } from '#common/text';
import type { Transaction } from '../../../platform/database';
import { Keyed } from '../../../platform/keyed.entity';
import { Client } from '../../clients';
import { Account } from '../../identity';

/** How the firm satisfied itself of who a signer is. A correction is a later row. */
@Entity({ tableName: 'identity_check' })
export class IdentityCheck extends Keyed {
  /** Where it was recorded. One for a login holds for every client that the login signs for. */
  @ManyToOne({ entity: () => Client, index: 'identity_check_by_client' })
  client!: Client;

  @ManyToOne({ entity: () => Account, nullable: true, deleteRule: 'no action', index: 'identity_check_by_login' })
  account: Account | null = null;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  method!: IdentityMethod;

  @Property({ type: 'text', nullable: true })
  note: string | null = null;

  @Property({ type: 'text' })
  verifiedOn!: string;

  @Property({ type: 'text' })
  recordedBy!: string;

  @Property({ type: 'datetime' })
  recordedAt!: Date;
}

export interface Person {
  clientId: string;
  accountId?: string;
  name: string;
}

/** The latest for each. The name must agree too, so a login that passes to someone else does not bring its check along. */
export async function checksOf(em: Transaction, people: readonly Person[]): Promise<(IdentityCheck | null)[]> {
  const $or = [
    { client: people.map(({ clientId }) => clientId) },
    { account: people.flatMap(({ accountId }) => accountId ?? []) },
  ];
  const checks = await em.find(IdentityCheck, { $or }, { orderBy: { recordedAt: 'desc' } });
  return people.map(
    ({ clientId, accountId, name }) =>
      checks.find(
        (check) =>
          foldForSearch(check.name) === foldForSearch(name) &&
          (check.client.id === clientId || (accountId !== undefined && check.account?.id === accountId)),
      ) ?? null,
  );
}
