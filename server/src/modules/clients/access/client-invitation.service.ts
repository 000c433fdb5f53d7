import { may } from '#common/permissions';
import { displayName } from '#common/text';
import { inviteSchema } from '#common/validation/account';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Actor } from '../../audit';
import {
  Account,
  type AccountService,
  type InvitationService,
  isSomeoneElse,
  refuseIfSomeoneElse,
  refuseUnlessPending,
  type SessionService,
} from '../../identity';
import { Client } from '../client.entity';
import { listed, scope } from '../scope';
import { accessTo, clientsOf } from './access.entity';
import type { AccessService } from './access.service';

interface Collaborators {
  access: AccessService;
  accounts: AccountService;
  invitations: InvitationService;
  sessions: SessionService;
}

const refusal = (code: string, message: string): Refusal => new Refusal({ code, field: 'email', message });

/** Invitations, as staff think of them: sent to a client, though it is a login that accepts. */
export class ClientInvitationService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /**
   * Adds a client and their login in one step. `isNewUser` is false if a working invitation was already out. An address
   * in ADMIN_EMAILS would be an owner's on accepting, so it is invited, and shown, as that.
   */
  async send(viewer: Viewer, input: unknown): Promise<{ id: string; isNewUser: boolean }> {
    const { access, accounts, invitations } = this.use;
    const invitee = parseInput(inviteSchema, input);
    const { email } = invitee;
    if (accounts.isListedAsAdmin(email) && may(viewer, 'staff')) {
      const { account, isNewUser } = await invitations.inviteStaff(viewer, invitee, 'OWNER');
      return { id: account.id, isNewUser };
    }
    return this.platform.db.transaction(async (tx) => {
      const sharing = await tx.find(Client, { $and: [{ email }, listed()] }, { orderBy: { createdAt: 'asc' } });
      const login = await tx.findOne(Account, { email, role: null });
      await access.refuseIfBeyondScope(tx, viewer, email);
      const uninvited = login ? undefined : sharing.find((client) => !isSomeoneElse(client, invitee));
      if (uninvited) return { id: uninvited.id, isNewUser: await access.admit(tx, viewer, uninvited, email) };

      const { account } = await invitations.claimForClients(tx, invitee);
      refuseUnlessPending(account);
      const served = await clientsOf(tx, account);
      let client = served.find((each) => !isSomeoneElse(each, invitee)) ?? served[0];
      refuseIfSomeoneElse(client ?? account, invitee);
      if (!client) {
        client = await access.selfOf(tx, account);
        if (client.email !== email)
          throw refusal('EMAIL_TAKEN', `The access of ${email} was ended. Give it again on the client's page.`);
        if (!may(viewer, 'everyClient')) client.assignee = tx.getReference(Account, viewer.id);
      }
      return { id: client.id, isNewUser: await invitations.inviteIfNeeded(tx, viewer, account) };
    });
  }

  /** Takes a client's id, or a colleague's. A client who has never been invited is invited now. */
  resend(viewer: Viewer, id: string): Promise<void> {
    return this.withPending(viewer, id, {
      each: (tx, login) => this.use.invitations.resend(tx, viewer, login),
      none: (tx, client) => this.inviteFirst(tx, viewer, client),
    });
  }

  revoke(viewer: Viewer, id: string): Promise<void> {
    return this.withPending(viewer, id, { each: (tx, login) => this.use.invitations.revoke(tx, viewer, login) });
  }

  /**
   * Gives a client's own address access, and says whether that mailed an invitation. Where the address already acts
   * for someone outside the household, that is for staff to decide by name.
   */
  async inviteFirst(tx: Transaction, actor: Actor | null, client: Client, inBulk = false): Promise<boolean> {
    const { email, householdId } = client;
    if (!email) throw refusal('NO_EMAIL', `${displayName(client)} has no email address.`);
    const login = await tx.findOne(Account, { email, role: null });
    const others = login ? (await clientsOf(tx, login)).filter(({ id }) => id !== client.id) : [];
    if (others.some((other) => !householdId || other.householdId !== householdId)) {
      const remedy = `If it should also see ${displayName(client)}, choose Give Access on their page.`;
      throw refusal('EMAIL_TAKEN', `${email} already signs in for a client outside this household. ${remedy}`);
    }
    return this.use.access.admit(tx, actor, client, email, inBulk);
  }

  private async withPending(
    viewer: Viewer,
    id: string,
    work: {
      each(tx: Transaction, login: Account): Promise<void>;
      none?(tx: Transaction, client: Client): Promise<unknown>;
    },
  ): Promise<void> {
    const { accounts, sessions } = this.use;
    const { db } = this.platform;
    if (may(viewer, 'staff') && (await db.em().count(Account, { id: idOrNone(id), role: { $ne: null } }))) {
      await sessions.requireRecentPassword(viewer);
      return db.transaction(async (tx) => work.each(tx, await accounts.lock(tx, id)));
    }
    return db.transaction(async (tx) => {
      const client = await tx.findOneOrFail(Client, await scope(viewer).requireClient(tx, id));
      const logins = (await accessTo(tx, [client])).map(({ account }) => account).filter(({ isAdmin }) => !isAdmin);
      if (logins.length === 0) return void (await work.none?.(tx, client));
      const pending = logins.filter(({ acceptedAt }) => !acceptedAt);
      // With none pending, the first gives the reason why there is nothing to do.
      for (const login of pending.length > 0 ? pending : logins.slice(0, 1)) {
        await work.each(tx, await accounts.lock(tx, login.id));
      }
    });
  }
}
