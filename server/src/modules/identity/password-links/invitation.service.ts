import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import type { Role } from '#common/permissions';
import { displayName, foldForSearch, type Named, withStop } from '#common/text';
import { inviteSchema, namesSchema } from '#common/validation/account';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditService } from '../../audit';
import { MailPriority } from '../../mail';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { hashNewPassword } from '../accounts/passwords';
import { turnOffTwoStep } from '../two-step/turn-off';
import { PasswordLink } from './password-link.entity';
import type { IssuedLink, PasswordLinkService, Proof } from './password-link.service';

export interface Invited {
  account: Account;
  /** False when an invitation that still works was already out, in which case no second one is mailed. */
  isNewUser: boolean;
}

export type Invitee = z.output<typeof inviteSchema>;

const NAMES = ['firstName', 'lastName', 'companyName'] as const;

/** Two people at one address, such as spouses, would otherwise be taken for one. */
export function isSomeoneElse(known: Named, invitee: Named): boolean {
  const differs = (one?: string | null, other?: string | null): boolean =>
    Boolean(one && other && foldForSearch(one) !== foldForSearch(other));
  return NAMES.some((name) => differs(known[name], invitee[name]));
}

export function refuseIfSomeoneElse(account: Named & { isAdmin: boolean }, invitee: Invitee): void {
  if (!isSomeoneElse(account, invitee)) return;
  const remedy = account.isAdmin
    ? 'Someone else needs an address of their own. If this is the same person, invite them without a name, and they can give it as they accept'
    : 'For someone who shares it, choose Add Client and then give this address access. If this is the same person, correct the name on their page';
  const message = `${account.email} is already the address of ${withStop(displayName(account))} ${remedy}.`;
  throw new Refusal({ code: 'EMAIL_TAKEN', field: 'email', message });
}

export function refuseUnlessPending(account: Account): void {
  if (account.deactivatedAt) {
    const remedy = account.isAdmin ? 'Invite them again under Staff.' : 'Reactivate them on their page first.';
    throw new Refusal({ code: 'DEACTIVATED', field: 'email', message: `${account.email} is deactivated. ${remedy}` });
  }
  if (!account.acceptedAt) return;
  const message = `${account.email} already has an account, and can reset a forgotten password from the sign-in page.`;
  throw new Refusal({ code: 'ALREADY_REGISTERED', field: 'email', message });
}

/** There is no sign-up: every account starts here. */
export class InvitationService {
  constructor(
    private readonly platform: Platform,
    private readonly accounts: AccountService,
    private readonly passwordLinks: PasswordLinkService,
    private readonly audit: AuditService,
  ) {}

  /**
   * Finds or makes the login at an address that is to act for clients, and locks it. A new one takes `id`, and the
   * invitee's details.
   */
  async claimForClients(tx: Transaction, invitee: Invitee, id?: string): Promise<Invited> {
    const { email } = invitee;
    this.accounts.refuseIfListedAsAdmin(email);
    await this.accounts.releaseAddress(tx, email);
    const claimed = await this.claim(tx, invitee, id);
    const { account } = claimed;
    if (account.isAdmin && (account.acceptedAt || (await this.hasLiveInvitation(tx, account)))) {
      const message = account.acceptedAt
        ? `${email} belongs to a member of staff. A client needs another address.`
        : `${email} has an invitation to join the staff. Revoke it under Staff first.`;
      throw new Refusal({ code: 'ALREADY_REGISTERED', field: 'email', message });
    }
    // A lapsed invitation to staff must not come back to life as one.
    account.role = null;
    return claimed;
  }

  /** False if the login needs none, having accepted or having one that still works. The caller holds its lock. */
  async inviteIfNeeded(tx: Transaction, actor: Actor | null, account: Account, inBulk = false): Promise<boolean> {
    if (account.acceptedAt || (await this.hasLiveInvitation(tx, account))) return false;
    await this.issue(tx, actor, account, inBulk ? 'With others' : undefined, inBulk ? MailPriority.ROUTINE : undefined);
    return true;
  }

  /** Never promotes a client, so that a slip in an address cannot show them everyone's files. */
  async inviteStaff(viewer: Viewer, input: unknown, role: Role): Promise<Invited> {
    const invitee = parseInput(inviteSchema, input);
    return this.platform.db.transaction(async (tx) => {
      const { account, isNewUser } = await this.claim(tx, invitee);
      if (!isNewUser && !account.isAdmin) {
        const message = `${account.email} belongs to a client. A member of staff needs an address of their own.`;
        throw new Refusal({ code: 'ALREADY_REGISTERED', field: 'email', message });
      }
      // Someone who was removed starts over, and their old password and two-step methods stay dead.
      if (account.deactivatedAt) {
        await turnOffTwoStep(tx, account);
        tx.assign(account, { deactivatedAt: null, acceptedAt: null, passwordHash: null });
      }
      refuseUnlessPending(account);
      refuseIfSomeoneElse(account, invitee);
      if (account.role === role && (await this.hasLiveInvitation(tx, account))) return { account, isNewUser: false };
      account.role = role;
      await this.issue(tx, viewer, account);
      return { account, isNewUser: true };
    });
  }

  /** For the command line, which shows the link to its operator. */
  async inviteAdmin(email: string): Promise<IssuedLink> {
    const invitee = parseInput(inviteSchema, { email });
    return this.platform.db.transaction(async (tx) => {
      const { account } = await this.claim(tx, invitee);
      refuseUnlessPending(account);
      account.role = 'OWNER';
      return this.issue(tx, null, account, 'From the command line');
    });
  }

  /** The caller holds the account's lock. */
  async resend(tx: Transaction, actor: Actor | null, account: Account, inBulk = false): Promise<void> {
    refuseUnlessPending(account);
    await this.passwordLinks.reinvite(tx, account, inBulk ? MailPriority.ROUTINE : undefined);
    this.audit.record(tx, 'INVITATION_RESENT', actor, { person: account, detail: account.email });
  }

  /** The caller holds the account's lock. */
  async revoke(tx: Transaction, actor: Actor | null, account: Account): Promise<void> {
    refuseUnlessPending(account);
    if (!(await this.passwordLinks.revokeAll(tx, account))) return;
    this.audit.record(tx, 'INVITATION_REVOKED', actor, { person: account, detail: account.email });
  }

  async accept(input: Proof & { password: string }, address: string): Promise<Account> {
    const { db, clock } = this.platform;
    const { firstName, lastName } = parseInput(namesSchema, input);
    const link = await this.passwordLinks.prove(input, 'invitation', address);
    const passwordHash = await hashNewPassword(input.password, link.account, 'password');
    return db.transaction(async (tx) => {
      const account = await this.passwordLinks.spend(tx, link);
      const actor = { ...account, address };
      this.audit.record(tx, 'INVITATION_ACCEPTED', actor, { person: account, detail: account.email });
      // A blank name keeps the one that the firm gave, and the person's own word for their name replaces it.
      const names = { firstName: firstName ?? undefined, lastName: lastName ?? undefined };
      await this.accounts.editDetails(tx, actor, account, {
        ...names,
        was: { firstName: account.firstName, lastName: account.lastName },
      });
      this.accounts.promoteIfListed(tx, account);
      return tx.assign(account, { passwordHash, acceptedAt: clock.now(), updatedAt: clock.now() });
    });
  }

  private issue(
    tx: Transaction,
    viewer: Actor | null,
    account: Account,
    how?: string,
    priority?: MailPriority,
  ): Promise<IssuedLink> {
    const detail = how ? `${account.email}. ${how}` : account.email;
    this.audit.record(tx, account.isAdmin ? 'STAFF_INVITED' : 'INVITATION_SENT', viewer, { person: account, detail });
    return this.passwordLinks.issue(tx, account, 'invitation', priority);
  }

  /**
   * Finds or makes the address's account, and locks it. Inserting first is what makes two requests at once safe.
   * Only a new account takes the invitee's details, so an invitation renames nobody.
   */
  private async claim(tx: Transaction, { email, ...details }: Invitee, id: string = randomUUID()): Promise<Invited> {
    const now = this.platform.clock.now();
    const blank = { id, email, isDemo: false, searchText: email, createdAt: now, updatedAt: now };
    await tx.createQueryBuilder(Account).insert(blank).onConflict('email').ignore().execute();
    const account = await this.accounts.lock(tx, (await tx.findOneOrFail(Account, { email })).id);
    if (account.id === id) tx.assign(account, details).indexForSearch();
    return { account, isNewUser: account.id === id };
  }

  private async hasLiveInvitation(tx: Transaction, account: Account): Promise<boolean> {
    const live = { account, purpose: 'invitation' as const, expiresAt: { $gt: this.platform.clock.now() } };
    return (await tx.count(PasswordLink, live)) > 0;
  }
}
