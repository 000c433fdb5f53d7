import { UniqueConstraintViolationException } from '@mikro-orm/core';
import * as z from 'zod';
import { emailChangeSchema } from '#common/validation/account';
import { emailOrNone } from '#common/validation/fields';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import { DomainEvent } from '../../platform/domain-event';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { Actor, AuditService, EditService } from '../audit';
import {
  Account,
  type AccountService,
  type DeactivationService,
  PasswordLink,
  type PasswordLinkService,
} from '../identity';
import type { MailService } from '../mail';
import { clientsOf } from './access/access.entity';
import type { AccessService } from './access/access.service';
import { newAddressMail, oldAddressMail } from './address.email';
import type { ClientRecordService } from './client-record.service';
import type { ClientEmailChangeInput } from './client-record.types';
import type { Client } from './client.entity';
import { scope } from './scope';

interface Collaborators {
  access: AccessService;
  accounts: AccountService;
  audit: AuditService;
  clientRecords: ClientRecordService;
  deactivations: DeactivationService;
  edits: EditService;
  mail: MailService;
  passwordLinks: PasswordLinkService;
}

export interface EmailChange {
  client: Client;
  oldEmail: string;
  /** The client had made the old address their own, by signing in with it. */
  wasOwn: boolean;
}

const contactSchema = z.object({ email: emailOrNone });

const taken = (email: string): Refusal => {
  const message = `${email} already belongs to another account. To let it act for this client, give it access instead.`;
  return new Refusal({ code: 'EMAIL_TAKEN', field: 'email', message });
};

/** Changes a client's email address, and with it the sign-in of a login that is theirs. */
export class AddressService {
  readonly changed = new DomainEvent<EmailChange>();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async change(viewer: Viewer, { id, oldAddressWasWrong, was, ...input }: ClientEmailChangeInput): Promise<void> {
    const { access, clientRecords, edits } = this.use;
    const { email } = parseInput(contactSchema, input);
    const changing = clientRecords.change(viewer, id, async (tx, { client, logins }) => {
      const edit = { labels: { email: 'Email' }, was, mine: { email }, theirs: { email: client.email } };
      if ((await edits.merge(tx, viewer, client.id, edit)).changes.length === 0) return;
      const login = logins.find((each) => each.email === client.email && !each.isAdmin);
      const itsClients = login ? await clientsOf(tx, login) : [];
      const isTheirs = login?.id === client.id || itsClients.length === 1;
      if (login && isTheirs && !logins.some((each) => each.email === email)) {
        // Otherwise a limited colleague could point the login at themselves, and see its other clients.
        if (
          !(await scope(viewer).covers(
            tx,
            itsClients.map((each) => each.id),
          ))
        ) {
          const message =
            'This address also signs in for clients who are not yours. Ask a colleague who sees every client.';
          throw new Refusal({ code: 'SHARED_LOGIN', field: 'email', message });
        }
        const startsOver = await this.moveLogin(tx, login, input, Boolean(oldAddressWasWrong));
        const sharing = itsClients.filter((other) => other !== client && other.email === client.email);
        for (const each of [client, ...sharing]) await this.set(tx, viewer, each, email, login, startsOver);
        return this.use.mail.reconsider(tx, login.id);
      }
      await this.set(tx, viewer, client, email);
      if (!login || (login.acceptedAt && !oldAddressWasWrong)) return;
      // An invitation that nobody has accepted belongs with the address, and must no longer open this client.
      await access.end(tx, viewer, client, login);
      if (email && !login.acceptedAt && !client.deactivatedAt && (await tx.count(Account, { email })) === 0) {
        await access.admit(tx, viewer, client, email);
      }
    });
    await changing.catch((error: unknown) => {
      throw error instanceof UniqueConstraintViolationException ? taken(email) : error;
    });
  }

  /** Changes where the client's own mail goes, and no sign-in. The caller holds its lock. */
  async set(
    tx: Transaction,
    actor: Actor | null,
    client: Client,
    email: string,
    movedLogin?: Account,
    startsOver = false,
  ): Promise<void> {
    const oldEmail = client.email;
    client.moveEmail(email);
    const detail = `${oldEmail || 'None'} to ${email || 'none'}${startsOver ? ', invited anew' : ''}`;
    this.use.audit.record(tx, 'EMAIL_CHANGED', actor, { person: client, detail });
    if (oldEmail) await this.changed.emit(tx, { client, oldEmail, wasOwn: Boolean(movedLogin?.acceptedAt) });
    await this.use.mail.reconsider(tx, client.id);
  }

  /** True if whoever had accepted was shut out. */
  private async moveLogin(tx: Transaction, login: Account, input: unknown, wasWrong: boolean): Promise<boolean> {
    const { accounts, deactivations, mail, passwordLinks } = this.use;
    const [before, { email }] = [login.email, parseInput(emailChangeSchema, input)];
    accounts.refuseIfListedAsAdmin(email);
    await accounts.releaseAddress(tx, email);
    if ((await tx.count(Account, { email })) > 0) throw taken(email);
    const startsOver = wasWrong && login.acceptedAt !== null;
    const invitation = await tx.findOne(PasswordLink, { account: login, purpose: 'invitation' });
    const wasInUse = login.acceptedAt !== null || (invitation !== null && (await mail.hasGone(tx, invitation.id)));
    await tx.nativeDelete(PasswordLink, { account: login });
    if (startsOver) await deactivations.takeBack(tx, login);
    tx.assign(login, { email, updatedAt: this.platform.clock.now() });
    if (wasInUse) await mail.queue(tx, oldAddressMail(before, login));
    if (!accounts.isUsable(login)) return startsOver;
    if (login.acceptedAt) await mail.queue(tx, newAddressMail(login, this.platform.appUrl));
    else await passwordLinks.issue(tx, login, 'invitation');
    return startsOver;
  }
}
