import { BeforeCreate, BeforeUpdate, Entity, Index, ManyToOne, type Opt, Property, ref } from '@mikro-orm/core';
import type { ClientKind } from '#common/clients';
import { displayName, foldForSearch } from '#common/text';
import type { Transaction } from '../../platform/database';
import { Keyed } from '../../platform/keyed.entity';
import { notFound, Refusal } from '../../platform/refusal';
import { Account } from '../identity';

/**
 * A taxpayer. It needs no login and no email. One that has the id of a login which acts for it is that same person,
 * and the two keep one name, phone and address.
 */
@Entity({ tableName: 'client' })
@Index({ name: 'client_newest', properties: ['createdAt', 'id'] })
@Index({ name: 'client_code', expression: 'create unique index client_code on client (lower(code))' })
export class Client extends Keyed {
  @Property({ type: 'text' })
  kind!: ClientKind;

  /** The firm's own, by which an import knows the client again. */
  @Property({ type: 'text', nullable: true })
  code: string | null = null;

  @Property({ type: 'text', nullable: true })
  firstName: string | null = null;

  @Property({ type: 'text', nullable: true })
  lastName: string | null = null;

  @Property({ type: 'text', nullable: true })
  companyName: string | null = null;

  /** Where invoices go, and whom Invite invites. Several clients may share one, and it is empty for one on paper. */
  @Property({ type: 'text', index: 'client_by_email' })
  email!: string;

  /** Those that staff have replaced, which an import must not bring back. */
  @Property({ type: 'array', defaultRaw: "'{}'" })
  formerEmails: Opt<string[]> = [];

  @Property({ type: 'text', nullable: true })
  phone: string | null = null;

  @Property({ type: 'text', nullable: true })
  street: string | null = null;

  @Property({ type: 'text', nullable: true })
  city: string | null = null;

  @Property({ type: 'text', nullable: true })
  province: string | null = null;

  @Property({ type: 'text', nullable: true })
  postalCode: string | null = null;

  /** MM-DD. */
  @Property({ type: 'text', nullable: true })
  yearEnd: string | null = null;

  @Property({ type: 'array', defaultRaw: "'{}'" })
  tags: Opt<string[]> = [];

  /** Only staff see them. */
  @Property({ type: 'text', nullable: true })
  notes: string | null = null;

  @ManyToOne({ entity: () => Account, nullable: true, deleteRule: 'no action', index: 'client_by_assignee' })
  assignee: Account | null = null;

  /** Shared by clients who are handled together. It grants no access. */
  @Property({ type: 'uuid', nullable: true, index: 'client_by_household' })
  householdId: string | null = null;

  /** Set on a duplicate, whose row stays so that what a phone queued under its id still finds its place. */
  @ManyToOne({ entity: () => Client, nullable: true, deleteRule: 'no action' })
  mergedInto: Client | null = null;

  @Property({ type: 'boolean', default: false })
  isDemo: Opt<boolean> = false;

  @Property({ type: 'text' })
  searchText!: Opt<string>;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime' })
  updatedAt!: Date;

  /** While it is set, no login sees the client. */
  @Property({ type: 'datetime', nullable: true })
  deactivatedAt: Date | null = null;

  /** So that it can stand as an `Account` in the API. */
  get isAdmin(): Opt<boolean> {
    return false;
  }

  @BeforeCreate()
  @BeforeUpdate()
  indexForSearch(): void {
    const names = [this.firstName, this.lastName, this.companyName];
    this.searchText = foldForSearch(
      [...names, this.email, this.code, this.phone, this.phone?.replace(/\D/g, '')].join(' '),
    );
  }

  moveEmail(email: string): void {
    this.formerEmails = [...new Set([...this.formerEmails, this.email])].filter((old) => old && old !== email);
    this.email = email;
  }
}

/** For a field that not every query asks for. All that one page of rows wants are fetched together. */
export const loadClient = (client: Client): Promise<Client> => ref(client).loadOrFail({ dataloader: true });

/** Holds the rows until the transaction ends. They are taken in one order, so that two who want several take turns. */
export async function lockClients(tx: Transaction, ids: string[]): Promise<Client[]> {
  if (ids.length === 0) return [];
  await tx.flush();
  // FOR UPDATE would also block every insert that refers to the client, and invite deadlocks.
  await tx.execute('select from client where id in (?) order by id for no key update', [ids]);
  return tx.find(Client, { id: ids }, { refresh: true, orderBy: { id: 'asc' } });
}

/** Whatever must count or decide for one client starts here. One that was merged meanwhile gives its survivor. */
export async function lockClient(tx: Transaction, id: string): Promise<Client> {
  const [client] = await lockClients(tx, [id]);
  if (!client) throw notFound('Client');
  return client.mergedInto ? lockClient(tx, client.mergedInto.id) : client;
}

export function refuseIfDeactivated(client: Client, remedy: string): void {
  if (!client.deactivatedAt) return;
  throw new Refusal({
    code: 'DEACTIVATED',
    field: 'clientId',
    message: `${displayName(client)} is deactivated. ${remedy}`,
  });
}
