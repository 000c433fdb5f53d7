import { BeforeCreate, BeforeUpdate, Entity, Index, type ObjectQuery, type Opt, Property } from '@mikro-orm/core';
import { may, type Role } from '#common/permissions';
import { foldForSearch } from '#common/text';
import { Keyed } from '../../../platform/keyed.entity';

/** A login: a person who acts for clients, or a member of staff. It exists from the invitation on, and can sign in once that is accepted. */
@Entity({ tableName: 'account' })
@Index({ name: 'account_newest', properties: ['createdAt', 'id'] })
export class Account extends Keyed {
  @Property({ type: 'text', unique: true })
  email!: string;

  @Property({ type: 'text', nullable: true })
  passwordHash: string | null = null;

  /** Set while the account has an authenticator app or a passkey. */
  @Property({ type: 'datetime', nullable: true })
  twoStepSince: Date | null = null;

  @Property({ type: 'text', nullable: true })
  firstName: string | null = null;

  @Property({ type: 'text', nullable: true })
  lastName: string | null = null;

  @Property({ type: 'text', nullable: true })
  companyName: string | null = null;

  @Property({ type: 'text', nullable: true })
  phone: string | null = null;

  /** Null for anyone who is not on the staff. */
  @Property({ type: 'text', nullable: true })
  role: Role | null = null;

  get isAdmin(): Opt<boolean> {
    return Boolean(this.role);
  }

  /** Production refuses these accounts, even from a restored backup. */
  @Property({ type: 'boolean' })
  isDemo!: boolean;

  /** What a device encrypts this person's unsent work with when they sign out. It never changes, or that would be lost. */
  @Property({ type: 'text', defaultRaw: '(gen_random_uuid()::text || gen_random_uuid()::text)' })
  deviceKey!: Opt<string>;

  @Property({ type: 'text' })
  searchText!: Opt<string>;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime' })
  updatedAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  acceptedAt: Date | null = null;

  /** Set while all of its clients are deactivated, or once a member of staff is removed. */
  @Property({ type: 'datetime', nullable: true })
  deactivatedAt: Date | null = null;

  /** When an access token was last issued, which an open portal asks for every quarter of an hour. */
  @Property({ type: 'datetime', nullable: true })
  lastActiveAt: Date | null = null;

  @BeforeCreate()
  @BeforeUpdate()
  indexForSearch(): void {
    this.searchText = foldForSearch([this.firstName, this.lastName, this.companyName, this.email].join(' '));
  }
}

/** The accounts whose sessions and two-step sign-in this person may see to. A colleague's are for owners alone. */
export const managedBy = (viewer: { id: string; role: Role | null }): ObjectQuery<Account> =>
  may(viewer, 'staff') ? {} : { $or: [{ role: null }, { id: viewer.id }] };
