import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { detailLabels } from '#common/detail-labels';
import { clientDetailsSchema, DETAIL_FIELDS, type Details, profileSchema } from '#common/validation/account';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditService, EditService } from '../../audit';
import { Account } from './account.entity';
import type { DetailsEditInput } from './account.types';
import { hashPassword, verifyPassword } from './passwords';

export const DEMO_ACCOUNTS = [
  { email: 'admin@example.com', firstName: 'Sample', lastName: 'Admin', companyName: null, role: 'OWNER' },
  { email: 'client@example.com', firstName: 'Sample', lastName: 'Client', companyName: 'Sample Co.', role: null },
] as const;

export const reserved = (email: string): string =>
  `${email} is reserved for an administrator by the ADMIN_EMAILS setting.`;

export class AccountService {
  readonly detailsChanged = new DomainEvent<Account>();
  readonly demoMade = new DomainEvent<Account>();

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
    private readonly edits: EditService,
  ) {}

  get(id: string): Promise<Account> {
    return this.platform.db.em().findOneOrFail(Account, id);
  }

  /** Holds the account's row until the transaction ends. Whatever must count or decide for one person starts here. */
  async lock(tx: Transaction, id: string): Promise<Account> {
    await tx.flush();
    // FOR UPDATE would also block every insert that refers to the account, and invite deadlocks.
    await tx.execute('select from account where id = ? for no key update', [id]);
    return tx.findOneOrFail(Account, id, { refresh: true });
  }

  isListedAsAdmin(email: string): boolean {
    return this.platform.config.adminEmails.includes(email);
  }

  /** An account that gained such an address without its invitation would become an administrator at the next start. */
  refuseIfListedAsAdmin(email: string): void {
    if (this.isListedAsAdmin(email))
      throw new Refusal({ code: 'EMAIL_TAKEN', field: 'email', message: reserved(email) });
  }

  /** A removed colleague keeps their name on what they wrote, and gives up their address when a client needs it. */
  async releaseAddress(tx: Transaction, email: string): Promise<void> {
    const sql = `update account set email = id || '@removed.invalid'
      where email = ? and role is not null and deactivated_at is not null`;
    await tx.execute(sql, [email]);
  }

  async noteActivity(id: string): Promise<void> {
    await this.platform.db.em().nativeUpdate(Account, id, { lastActiveAt: this.platform.clock.now() });
  }

  /** Whether the account may be used at all. Sign-in, every request and every reset ask this. */
  isUsable(account: Account): boolean {
    return !account.deactivatedAt && !(account.isDemo && this.platform.config.mode === 'production');
  }

  needsTwoStep(account: Account): boolean {
    return account.isAdmin && this.platform.config.mode === 'production';
  }

  mustEnrol(account: Account): boolean {
    return this.needsTwoStep(account) && !account.twoStepSince;
  }

  async staff(tx: Transaction): Promise<Account[]> {
    const admins = await tx.find(
      Account,
      { role: { $ne: null }, acceptedAt: { $ne: null } },
      { orderBy: { email: 'asc' } },
    );
    return admins.filter((admin) => this.isUsable(admin));
  }

  async owners(tx: Transaction): Promise<Account[]> {
    return (await this.staff(tx)).filter(({ role }) => role === 'OWNER');
  }

  updateProfile(viewer: Viewer, input: DetailsEditInput): Promise<Account> {
    return this.platform.db.transaction(async (tx) => {
      const account = await this.lock(tx, viewer.id);
      await this.editDetails(tx, viewer, account, input, profileSchema);
      return account;
    });
  }

  /** How a person changes their own name or phone number. The caller holds the account's lock. */
  async editDetails(
    tx: Transaction,
    actor: Actor,
    account: Account,
    { was, ...input }: DetailsEditInput,
    rules: typeof profileSchema | typeof clientDetailsSchema = clientDetailsSchema,
  ): Promise<void> {
    const given = DETAIL_FIELDS.filter((field) => input[field] !== undefined);
    const checked = parseInput<Partial<Details>>(
      rules.partial(),
      Object.fromEntries(given.map((field) => [field, input[field] ?? ''])),
    );
    const mine = Object.fromEntries(given.map((field) => [field, checked[field]]));
    const { firstName, lastName, companyName, phone } = account;
    const edit = { labels: detailLabels, was, mine, theirs: { firstName, lastName, companyName, phone } };
    const { values, changes } = await this.edits.merge<Details>(tx, actor, account.id, edit);
    if (changes.length === 0) return;
    const detail = changes.map(({ label }) => label.toLowerCase()).join(', ');
    this.audit.record(tx, 'DETAILS_CHANGED', actor, { person: account, recordId: account.id, detail, changes });
    tx.assign(account, { ...values, updatedAt: this.platform.clock.now() });
    await this.detailsChanged.emit(tx, account);
  }

  /** Makes an owner of an account whose address is in ADMIN_EMAILS. The caller holds its lock. */
  promoteIfListed(tx: Transaction, account: Account): void {
    if (account.isAdmin || !this.isListedAsAdmin(account.email)) return;
    account.role = 'OWNER';
    this.audit.record(tx, 'STAFF_PROMOTED', null, { person: account, detail: 'By the ADMIN_EMAILS setting' });
  }

  /** Applies the settings that concern accounts, at each start. */
  async prepare(): Promise<void> {
    const { db, config, secrets } = this.platform;
    const listed = { email: config.adminEmails, acceptedAt: { $ne: null }, role: null };
    for (const { id } of await db.em().find(Account, listed)) {
      await db.transaction(async (tx) => this.promoteIfListed(tx, await this.lock(tx, id)));
    }
    if (secrets.demoPassword === undefined) return;
    for (const demo of DEMO_ACCOUNTS) await this.prepareDemo(demo, secrets.demoPassword);
  }

  /** The password printed at start must work, so one changed in the portal is put back. */
  private async prepareDemo(demo: (typeof DEMO_ACCOUNTS)[number], password: string): Promise<void> {
    const em = this.platform.db.em();
    const existing = await em.findOne(Account, { email: demo.email });
    if (existing && (!existing.isDemo || (await verifyPassword(existing.passwordHash, password)))) return;
    const passwordHash = await hashPassword(password);
    const now = this.platform.clock.now();
    const dates = { createdAt: now, updatedAt: now, acceptedAt: now };
    const made = this.platform.db.transaction(async (tx) => {
      if (existing) await tx.nativeUpdate(Account, existing.id, { passwordHash });
      else await this.demoMade.emit(tx, tx.create(Account, { ...demo, ...dates, passwordHash, isDemo: true }));
    });
    await made.catch((error: unknown) => {
      // Another process, starting at the same moment, made it first.
      if (!(error instanceof UniqueConstraintViolationException)) throw error;
    });
  }
}
