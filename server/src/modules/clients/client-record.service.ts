import { UniqueConstraintViolationException } from '@mikro-orm/core';
import type { Change } from '#common/edits';
import { may } from '#common/permissions';
import { DETAIL_FIELDS } from '#common/validation/account';
import {
  CLIENT_FIELDS,
  type ClientDetails,
  clientLabels,
  clientSchema,
  type NewClient,
  newClientSchema,
  tagLine,
  tagsIn,
} from '#common/validation/client';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import { DomainEvent } from '../../platform/domain-event';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { Actor, AuditService, EditService } from '../audit';
import { Account, type AccountService, type DeactivationService } from '../identity';
import type { MailService } from '../mail';
import { accessTo, ClientAccess, clientsOf } from './access/access.entity';
import type { ClientCreateInput, ClientFields, ClientUpdateInput } from './client-record.types';
import { Client, lockClient } from './client.entity';
import { scope } from './scope';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  deactivations: DeactivationService;
  edits: EditService;
  mail: MailService;
}

/** A client under its lock, and under those of its logins. */
export interface LockedClient {
  client: Client;
  logins: Account[];
}

type Texts = Partial<Record<keyof ClientDetails, string | null>>;

/** The fields that are given, as the text in which an edit compares them. */
function textsOf({ tags, ...fields }: ClientFields): Texts {
  const texts: Texts = { ...fields, tags: tags && tagLine(tags) };
  return Object.fromEntries(CLIENT_FIELDS.filter((key) => texts[key] !== undefined).map((key) => [key, texts[key]]));
}

function refuseTakenCode(error: unknown): never {
  if (!(error instanceof UniqueConstraintViolationException)) throw error;
  throw new Refusal({ code: 'CODE_TAKEN', field: 'code', message: 'Another client has this code.' });
}

/** What staff may change about a client. Every change is safe to repeat, and goes in the client's history. */
export class ClientRecordService {
  readonly deactivated = new DomainEvent<{ client: Client; actor: Actor }>();
  /** Staff have saved the client's form. An import or a merge does not emit it. */
  readonly updated = new DomainEvent<Client>();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    use.accounts.detailsChanged.on((tx, login) => this.followProfile(tx, login));
  }

  /** Mails nobody. A colleague who sees only their assigned clients is assigned it. */
  async create(viewer: Viewer, input: ClientCreateInput): Promise<string> {
    const details = parseInput(newClientSchema, { ...textsOf(input), email: input.email });
    const made = this.platform.db.transaction(async (tx) => {
      const client = this.add(tx, viewer, details);
      if (!may(viewer, 'everyClient')) client.assignee = tx.getReference(Account, viewer.id);
      return client.id;
    });
    return made.catch(refuseTakenCode);
  }

  add(tx: Transaction, actor: Actor | null, { tags, ...details }: NewClient & { id?: string }, how = ''): Client {
    const now = this.platform.clock.now();
    const client = tx.create(Client, { ...details, tags: tagsIn(tags), createdAt: now, updatedAt: now });
    this.use.audit.record(tx, 'CLIENT_CREATED', actor, { person: client, detail: how });
    return client;
  }

  update(viewer: Viewer, { id, was, ...input }: ClientUpdateInput): Promise<void> {
    const given = textsOf(input);
    const checked = parseInput<Partial<ClientDetails>>(clientSchema.partial(), given);
    const mine = Object.fromEntries(Object.entries(checked).filter(([key]) => key in given));
    return this.change(viewer, id, async (tx, locked) => {
      const edit = { labels: clientLabels, was: was && textsOf(was), mine, theirs: textsOf(locked.client) };
      const { changes } = await this.use.edits.merge<Texts>(tx, viewer, locked.client.id, edit);
      this.apply(tx, viewer, locked, changes);
      if (changes.length > 0) await this.updated.emit(tx, locked.client);
    }).catch(refuseTakenCode);
  }

  /** Stores and logs changes whose new values have been checked. */
  apply(tx: Transaction, actor: Actor | null, { client, logins }: LockedClient, changes: Change[], how?: string): void {
    if (changes.length === 0) return;
    const detail = how ?? changes.map(({ label }) => label.toLowerCase()).join(', ');
    this.use.audit.record(tx, 'DETAILS_CHANGED', actor, { person: client, recordId: client.id, detail, changes });
    for (const { key, to } of changes) Object.assign(client, { [key]: key === 'tags' ? tagsIn(to) : to });
    const self = logins.find(({ id }) => id === client.id);
    if (self) for (const field of DETAIL_FIELDS) self[field] = client[field];
  }

  /** A login that is left with no client is shut. */
  deactivate(viewer: Viewer, id: string): Promise<void> {
    return this.change(viewer, id, async (tx, { client, logins }) => {
      if (client.deactivatedAt) return;
      client.deactivatedAt = this.platform.clock.now();
      for (const login of logins) {
        const hasOthers = (await clientsOf(tx, login)).some((other) => !other.deactivatedAt);
        if (!hasOthers && !login.isAdmin) await this.use.deactivations.shutOut(tx, login);
      }
      this.use.audit.record(tx, 'DEACTIVATED', viewer, { person: client });
      await this.deactivated.emit(tx, { client, actor: viewer });
      await this.use.mail.reconsider(tx, client.id);
    });
  }

  reactivate(viewer: Viewer, id: string): Promise<void> {
    return this.change(viewer, id, async (tx, { client, logins }) => {
      if (!client.deactivatedAt) return;
      client.deactivatedAt = null;
      for (const login of logins) if (!login.isAdmin) await this.use.deactivations.letBackIn(tx, login);
      this.use.audit.record(tx, 'REACTIVATED', viewer, { person: client });
    });
  }

  async lock(tx: Transaction, id: string): Promise<LockedClient> {
    const ids = (await accessTo(tx, [{ id }])).map(({ account }) => account.id);
    for (const loginId of ids.toSorted()) await this.use.accounts.lock(tx, loginId);
    const client = await lockClient(tx, id);
    return { client, logins: (await accessTo(tx, [client])).map(({ account }) => account) };
  }

  change(viewer: Viewer, id: string, work: (tx: Transaction, locked: LockedClient) => Promise<void>): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const locked = await this.lock(tx, await scope(viewer).requireClient(tx, id));
      await work(tx, locked);
      locked.client.updatedAt = this.platform.clock.now();
    });
  }

  /** Acting for someone else gives no say over their name. */
  private async followProfile(tx: Transaction, login: Account): Promise<void> {
    if ((await tx.count(ClientAccess, { account: login, client: login.id, revokedAt: null })) === 0) return;
    const client = await lockClient(tx, login.id);
    for (const field of DETAIL_FIELDS) client[field] = login[field];
    client.updatedAt = login.updatedAt;
  }
}
