import { displayName } from '#common/text';
import { dayOf, formatDate } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { AuditServices } from '../../audit';
import { RetiredNumber } from '../../billing';
import { Client, type ClientsServices, listed } from '../../clients';
import type { IdentityServices } from '../../identity';
import type { MailServices } from '../../mail';
import { ClientRetention, Destruction } from '../retention.entity';
import type { ClientPurgeInput, ClientPurgePayload, RetentionReview, RetentionType } from '../retention.types';
import { invoicesOf, standingOf, usualKeepUntil } from '../standing';
import { contentsOf, eraseClient } from './erase-client';
import { reachOf, readForeignKeys } from './reach';

/** As many as one screen shows, so that nobody erases what they have not looked at. */
const AT_ONCE = 25;

type Collaborators = AuditServices & MailServices & IdentityServices & ClientsServices;

/** Erases clients whose time is up. Only an owner's own request leads here: no job or timer does. */
export class PurgeService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async review(): Promise<RetentionReview> {
    const { db, clock } = this.platform;
    const [em, now] = [db.em(), clock.now()];
    const own = await em.find(ClientRetention, {}, { populate: ['client'], orderBy: { heldAt: 'desc' } });
    const chosen = new Map(own.map(({ client, keepUntil }) => [client.id, keepUntil]));
    const held = own.filter(({ holdReason }) => holdReason).map(({ client }) => client);
    const closed = (await em.find(Client, { $and: [listed(), { deactivatedAt: { $ne: null } }] }))
      .filter((client) => !held.includes(client))
      .map((client) => ({ client, day: chosen.get(client.id) ?? usualKeepUntil(client.deactivatedAt ?? now) }))
      .toSorted((a, b) => a.day.localeCompare(b.day));
    const due = closed.filter(({ day }) => day <= dayOf(now)).map(({ client }) => client);
    const standings = (clients: Client[]): Promise<RetentionType[]> =>
      Promise.all(clients.map((client) => standingOf(em, client, now)));
    return {
      due: await standings(due.slice(0, AT_ONCE)),
      held: await standings(held),
      dueCount: due.length,
      laterCount: closed.length - due.length,
      nextDueOn: closed[due.length]?.day ?? null,
    };
  }

  async contents(clientId: string): Promise<string[]> {
    const { db } = this.platform;
    return contentsOf(db, reachOf('client', await readForeignKeys(db)), [clientId]);
  }

  destructions(page: PageArgs): Promise<Page<Destruction>> {
    return findPage(this.platform.db.em(), Destruction, { where: [], sortBy: 'erasedAt' }, page);
  }

  /** Each is judged again under its lock, since a hold may have been placed while the owner was reading. */
  async purge(viewer: Viewer, { clientIds, ...confirmation }: ClientPurgeInput): Promise<ClientPurgePayload> {
    const ids = [...new Set(clientIds.map((id) => idOrNone(id).toLowerCase()))].toSorted();
    if (ids.length === 0 || ids.length > AT_ONCE) {
      throw new Refusal({ code: 'INVALID_INPUT', field: 'clientIds', message: `Choose from 1 to ${AT_ONCE} clients.` });
    }
    await this.use.credentials.confirm(viewer, confirmation);
    return this.platform.db.transaction(async (tx) => {
      // One purge at a time, so that the second of two finds the record of the first.
      await tx.execute('lock table destruction in share row exclusive mode');
      const [erased, skipped]: [Destruction[], string[]] = [[], []];
      for (const id of ids) {
        const outcome = await this.purgeOne(tx, viewer, id);
        if (typeof outcome === 'string') skipped.push(outcome);
        else erased.push(outcome);
      }
      return { erased, skipped };
    });
  }

  /** Returns why not, if it is not done. */
  private async purgeOne(tx: Transaction, viewer: Viewer, id: string): Promise<Destruction | string> {
    const { clock } = this.platform;
    // A merged duplicate's id must not stand for the client that took it in.
    if ((await tx.count(Client, { $and: [{ id }, listed()] })) === 0) {
      const earlier = await tx.findOne(Destruction, { clientId: id });
      return earlier ? `${earlier.name}: already erased on ${formatDate(earlier.erasedAt)}.` : 'Client not found.';
    }
    const { client } = await this.use.clientRecords.lock(tx, id);
    const name = displayName(client);
    const { whyKept, closedAt, keepUntil } = await standingOf(tx, client, clock.now());
    if (whyKept || !closedAt || !keepUntil || client.id !== id) return `${name}: ${whyKept ?? 'Just merged.'}`;

    const invoices = await invoicesOf(tx, client);
    for (const invoice of invoices) {
      invoice.client = client;
      tx.create(RetiredNumber, { numberKey: invoice.numberKey });
    }
    const contents = await eraseClient(this.platform, this.use, tx, id);
    const destruction = tx.create(Destruction, {
      clientId: id,
      name,
      code: client.code,
      closedAt,
      keepUntil,
      contents,
      invoiceNumbers: invoices.map(({ document }) => document.number),
      erasedBy: displayName(viewer),
      erasedAt: clock.now(),
    });
    const person = { email: '', companyName: name };
    this.use.audit.record(tx, 'CLIENT_PURGED', viewer, {
      person,
      recordId: destruction.id,
      detail: contents.join(', '),
    });
    return destruction;
  }
}
