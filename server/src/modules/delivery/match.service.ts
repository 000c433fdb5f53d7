import { returnTitle } from '#common/returns/kinds';
import { openStages } from '#common/returns/stages';
import { signingLimits } from '#common/signing';
import { displayName } from '#common/text';
import type { Viewer } from '../../graphql/context';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { Refusal } from '../../platform/refusal';
import type { BillingServices } from '../billing';
import { Client, listed, scope } from '../clients';
import { ClientFile, type Flat } from '../documents';
import { TaxReturn } from '../returns';
import { previewOfRefusal, type SigningServices } from '../signing';
import { current, Delivery } from './delivery.entity';
import type { DeliveryMatchType, DeliveryTargetType } from './delivery.types';
import { whichOf, whoseIs } from './match';
import { readReturn } from './read-return';

const MOST_TARGETS = 100;

/** A file of this person's that waits, as an attachment does, in nobody's files. It is erased after a day. */
export const stagedBy = ({ id }: Viewer, ids: string[]): { id: string[]; uploader: string; state: 'attachment' } => ({
  id: ids.map(idOrNone),
  uploader: id,
  state: 'attachment',
});

export const notStaged = (): Refusal =>
  new Refusal({
    code: 'FILE_GONE',
    message: 'This file has been sent already, or has waited over a day. Add it again.',
  });

const openReturnsOf = (em: Transaction, client: Client[]): Promise<TaxReturn[]> =>
  em.find(TaxReturn, { client, stage: openStages }, { orderBy: { periodEnd: 'desc', kind: 'asc' } });

function requireAtMost(ids: string[], most: number): void {
  if (ids.length > most) throw new Refusal({ code: 'INVALID_INPUT', message: `Give at most ${most} ids.` });
}

/** Says whose each PDF seems to be. It changes nothing. */
export class MatchService {
  constructor(
    private readonly platform: Platform,
    private readonly use: BillingServices & SigningServices,
  ) {}

  async match(viewer: Viewer, fileIds: string[]): Promise<DeliveryMatchType[]> {
    requireAtMost(fileIds, signingLimits.matchedAtOnce);
    const em = this.platform.db.em();
    const files = await em.find(ClientFile, stagedBy(viewer, fileIds));
    if (files.length === 0) return [];
    const flats = await this.use.flattener.flattenAll(files.map((file) => ({ file })));
    const clients = await em.find(Client, listed());
    const matches: DeliveryMatchType[] = [];
    for (const [at, { id: fileId }] of files.entries()) {
      const flat = flats[at];
      const none = { fileId, candidates: [], reviewPages: [] };
      matches.push(
        !flat || flat instanceof Refusal
          ? { ...none, preview: previewOfRefusal(flat) }
          : { ...none, ...(await this.judge(em, viewer, flat, clients)) },
      );
    }
    return matches;
  }

  /** What the confirming screen needs to know of the clients that it has chosen. */
  async targets(viewer: Viewer, clientIds: string[]): Promise<DeliveryTargetType[]> {
    requireAtMost(clientIds, MOST_TARGETS);
    const em = this.platform.db.em();
    const clients = await em.find(Client, {
      $and: [{ id: clientIds.map(idOrNone) }, listed(), scope(viewer).sees('id')],
    });
    const returns = await openReturnsOf(em, clients);
    const owing = await this.use.invoices.owingOnReturns(
      em,
      returns.map(({ id }) => id),
    );
    const sent = await em.find(Delivery, { $and: [current(), { taxReturn: returns, request: { $ne: null } }] });
    const targets: DeliveryTargetType[] = [];
    for (const client of clients) {
      const choices = await this.use.signers.choices(em, client);
      targets.push({
        client,
        household: client.householdId ?? client.id,
        signerChoices: choices.map((choice) => ({ ...choice, email: choice.account?.email })),
        returns: returns
          .filter((each) => each.client === client)
          .map(({ id, kind, periodStart, periodEnd }) => ({
            id,
            title: returnTitle({ kind, periodStart, periodEnd }),
            owing: owing.get(id),
            wasSent: sent.some(({ taxReturn }) => taxReturn.id === id),
          })),
      });
    }
    return targets;
  }

  private async judge(
    em: Transaction,
    viewer: Viewer,
    { pages }: Flat,
    clients: Client[],
  ): Promise<Omit<DeliveryMatchType, 'fileId' | 'candidates'> & { candidates?: Client[] }> {
    const text = readReturn(pages);
    const suggestion = await this.use.forms.suggest(pages, text.signaturePages);
    const found = {
      preview: { pages, ...suggestion },
      reviewPages: [...new Set([...text.reviewPages, ...suggestion.places.map(({ page }) => page)])].toSorted(
        (a, b) => a - b,
      ),
    };
    const whose = whoseIs(text, clients);
    const named = (whose.doubt === undefined ? [whose.client] : whose.candidates).map(({ id }) => id);
    const candidates = await em.find(
      Client,
      { id: named, deactivatedAt: null, ...scope(viewer).sees('id') },
      { limit: 6 },
    );
    const [client] = candidates;
    if (whose.doubt || !client) {
      // A limited colleague is told nothing of clients beyond their own.
      return {
        ...found,
        candidates,
        doubt: client || named.length === 0 ? whose.doubt : 'No client’s name was found where the taxpayer’s belongs.',
      };
    }
    const taxReturn = whichOf(text, await openReturnsOf(em, [client]));
    if (taxReturn) return { ...found, clientId: client.id, returnId: taxReturn.id };
    return {
      ...found,
      candidates,
      doubt: `It names ${displayName(client)}, but its period is not that of an open ${text.kind} of theirs.`,
    };
  }
}
