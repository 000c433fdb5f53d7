import { requestLimits } from '#common/limits';
import { incomeKinds } from '#common/returns/kinds';
import { displayName, formatCount } from '#common/text';
import { dayOf } from '#common/time';
import { requestSchema } from '#common/validation/request';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput } from '../../../platform/refusal';
import { Client, listed, type ReaderService, scope } from '../../clients';
import { invalid } from '../invalid';
import { lockReturns } from '../tax-returns/changes';
import type { TaxReturn } from '../tax-returns/return.entity';
import { insertChecklists } from './new-checklists';
import type { RequestNoticeService } from './request-notice.service';
import type { RequestSendInput } from './request.inputs';
import type { SkippedClient } from './request.types';
import { ReturnLink } from './return-link';

const ALREADY_SENT = 'Already has a request with this title and due date.';

export function refusePast(dueOn: string, today: string): void {
  if (dueOn < today) throw invalid('dueOn', 'The due date has already passed.');
}

async function returnsFor(
  tx: Transaction,
  clients: Client[],
  { returnId, taxYear }: RequestSendInput,
): Promise<TaxReturn[]> {
  const client = clients.map(({ id }) => id);
  if (!returnId) return taxYear ? lockReturns(tx, { client, kind: incomeKinds, taxYear }) : [];
  const found = await lockReturns(tx, { client, id: idOrNone(returnId) });
  if (found.length === 0 && clients.length > 0) throw notFound('Return');
  return found;
}

/** Sends one checklist to any number of clients. */
export class SendService {
  constructor(
    private readonly platform: Platform,
    private readonly readers: ReaderService,
    private readonly requestNotices: RequestNoticeService,
  ) {}

  /** A client never has the same title and due date twice, which is what makes this safe to repeat. */
  async send(viewer: Viewer, input: RequestSendInput): Promise<{ sentCount: number; skipped: SkippedClient[] }> {
    const { db, clock } = this.platform;
    const { items: lines, ...details } = parseInput(requestSchema, input);
    refusePast(details.dueOn, dayOf(clock.now()));
    const { clients, skipped } = await this.recipients(viewer, input);
    const sent = await db.transaction(async (tx) => {
      await this.requestNotices.wake(tx);
      const returns = new Map((await returnsFor(tx, clients, input)).map((each) => [each.client.id, each]));
      const drafts = clients.map(({ id }) => ({ ...details, lines, clientId: id, taxReturn: returns.get(id) }));
      const made = await insertChecklists(tx, drafts, clock.now());
      for (const { id, taxReturn, standing } of made)
        if (taxReturn) (await ReturnLink.lock(tx, taxReturn.id, id, null))?.follow(standing, clock.now());
      return new Set(made.map(({ clientId }) => clientId));
    });
    for (const client of clients.filter(({ id }) => !sent.has(id))) {
      skipped.push({ clientId: client.id, name: displayName(client), reason: ALREADY_SENT });
    }
    return { sentCount: sent.size, skipped };
  }

  private async recipients(
    viewer: Viewer,
    { clientIds }: RequestSendInput,
  ): Promise<{ clients: Client[]; skipped: SkippedClient[] }> {
    const ids = [...new Set(clientIds.map((id) => id.toLowerCase()))];
    if (ids.length === 0) throw invalid('clientIds', 'Choose at least one client.');
    if (ids.length > requestLimits.clientsAtOnce) {
      throw invalid('clientIds', `At most ${formatCount(requestLimits.clientsAtOnce)} clients can be chosen at once.`);
    }
    const em = this.platform.db.em();
    const found = await em.find(Client, { $and: [{ id: ids.map(idOrNone) }, listed(), scope(viewer).sees('id')] });
    const logins = await this.readers.logins(em, found);
    const byId = new Map(found.map((client) => [client.id, client]));
    const clients: Client[] = [];
    const skipped: SkippedClient[] = [];
    for (const clientId of ids) {
      const client = byId.get(clientId);
      const skip = (reason: string): unknown =>
        skipped.push({ clientId, name: client ? displayName(client) : clientId, reason });
      if (!client) skip('Client not found');
      else if (client.deactivatedAt) skip('Deactivated.');
      // A client with no login gets the request, for staff to work through, and no mail.
      else if (logins.hasAny(client) && logins.of(client).length === 0) skip('Invitation revoked.');
      else clients.push(client);
    }
    return { clients, skipped };
  }
}
