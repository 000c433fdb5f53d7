import { emailChangeSchema } from '#common/validation/account';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditService } from '../../audit';
import {
  Account,
  type AccountService,
  type DeactivationService,
  type InvitationService,
  type PasswordLinkService,
} from '../../identity';
import type { MailService } from '../../mail';
import { Client, lockClient, refuseIfDeactivated } from '../client.entity';
import { listed, scope } from '../scope';
import { accessMail } from './access.email';
import { accessTo, ClientAccess, clientsOf } from './access.entity';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  deactivations: DeactivationService;
  invitations: InvitationService;
  mail: MailService;
  passwordLinks: PasswordLinkService;
}

const NAMELESS = { firstName: null, lastName: null, companyName: null, phone: null };

/** Who may act for a client. Whatever needs both takes the login's lock first, and then the client's. */
export class AccessService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** Invites the address if it has no login. Returns the client's id. */
  grant(viewer: Viewer, { clientId, ...input }: { clientId: string; email: string }): Promise<string> {
    const { email } = parseInput(emailChangeSchema, input);
    return this.platform.db.transaction(async (tx) => {
      const id = await scope(viewer).requireClient(tx, clientId);
      await this.refuseIfBeyondScope(tx, viewer, email);
      await this.admit(tx, viewer, await tx.findOneOrFail(Client, id), email);
      return id;
    });
  }

  /** Safe to repeat. Returns the client's id. */
  revoke(viewer: Viewer, { clientId, ...input }: { clientId: string; email: string }): Promise<string> {
    const { email } = parseInput(emailChangeSchema, input);
    return this.platform.db.transaction(async (tx) => {
      const id = await scope(viewer).requireClient(tx, clientId);
      const found = await tx.findOne(Account, { email });
      const login = found && (await this.use.accounts.lock(tx, found.id));
      if (login) await this.end(tx, viewer, await lockClient(tx, id), login);
      return id;
    });
  }

  /** Otherwise a limited colleague could learn the name and doings of someone who is not their client. */
  async refuseIfBeyondScope(tx: Transaction, viewer: Viewer, email: string): Promise<void> {
    const login = await tx.findOne(Account, { email, role: null });
    const known = [
      ...(await tx.find(Client, { $and: [{ email }, listed()] })),
      ...(login ? await clientsOf(tx, login) : []),
    ];
    if (
      await scope(viewer).covers(
        tx,
        known.map(({ id }) => id),
      )
    )
      return;
    const message = `${email} is already in use. Ask a colleague who sees every client.`;
    throw new Refusal({ code: 'EMAIL_TAKEN', field: 'email', message });
  }

  /** Gives an address access, and says whether that mailed an invitation. */
  async admit(tx: Transaction, actor: Actor | null, found: Client, email: string, inBulk = false): Promise<boolean> {
    const { invitations, deactivations, mail } = this.use;
    const { id, firstName, lastName, companyName, phone } = found;
    // A login is the client's own self only at the client's own address, where nobody else is known.
    const isSelf =
      found.email === email &&
      (await tx.count(Client, { email, id: { $ne: id }, mergedInto: null })) === 0 &&
      (await tx.count(Account, id)) === 0;
    const invitee = { email, ...(isSelf ? { firstName, lastName, companyName, phone } : NAMELESS) };
    const { account } = await invitations.claimForClients(tx, invitee, isSelf ? id : undefined);
    const client = await lockClient(tx, id);
    refuseIfDeactivated(client, 'Reactivate them first.');
    await deactivations.letBackIn(tx, account);
    if (await this.link(tx, client, account)) {
      this.use.audit.record(tx, 'ACCESS_GRANTED', actor, { person: client, recordId: account.id, detail: email });
      if (account.acceptedAt) await mail.queue(tx, accessMail(account, client, this.platform.appUrl));
    }
    return invitations.inviteIfNeeded(tx, actor, account, inBulk);
  }

  /** False if the login had access already. The caller holds both locks. */
  async link(tx: Transaction, client: Client, account: Account): Promise<boolean> {
    await tx.flush();
    const earlier = await tx.find(ClientAccess, { account });
    const row = earlier.find((each) => each.client.id === client.id);
    if (row && !row.revokedAt) return false;
    const grantedAt = this.platform.clock.now();
    if (row) tx.assign(row, { grantedAt, revokedAt: null });
    else tx.create(ClientAccess, { client, account, grantedAt, isOwn: earlier.length === 0, isDemo: client.isDemo });
    if (!client.email) client.moveEmail(account.email);
    return true;
  }

  /** Nothing more about the client goes to that address either. The caller holds the client's lock. */
  async end(tx: Transaction, actor: Actor, client: Client, login: Account): Promise<void> {
    const rows = await accessTo(tx, [client]);
    const row = rows.find(({ account }) => account.id === login.id);
    if (!row) return;
    row.revokedAt = this.platform.clock.now();
    if (client.email === login.email) client.moveEmail(rows.find((other) => other !== row)?.account.email ?? '');
    this.use.audit.record(tx, 'ACCESS_REVOKED', actor, { person: client, recordId: login.id, detail: login.email });
    await this.use.mail.reconsider(tx, client.id);
    if (!login.acceptedAt && (await clientsOf(tx, login)).length === 0)
      await this.use.passwordLinks.revokeAll(tx, login);
  }

  /** The client who is this login's own self, under its id. It is made if need be. The caller holds the login's lock. */
  async selfOf(tx: Transaction, account: Account): Promise<Client> {
    const { id, email, firstName, lastName, companyName, phone, isDemo, createdAt, updatedAt } = account;
    await tx.flush();
    const known = await tx.findOne(Client, id);
    if (known) return known;
    const kind = companyName && !firstName && !lastName ? 'CORPORATION' : 'PERSON';
    const details = { email, firstName, lastName, companyName, phone };
    const client = tx.create(Client, { id, kind, ...details, isDemo, createdAt, updatedAt });
    await this.link(tx, client, account);
    return client;
  }
}
