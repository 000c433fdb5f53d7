import { LockMode } from '@mikro-orm/core';
import type * as z from 'zod';
import { plainTitle, returnTitle } from '#common/returns/kinds';
import { isOpen } from '#common/returns/stages';
import { displayName } from '#common/text';
import { deliverySchema } from '#common/validation/signing';
import type { Viewer } from '../../graphql/context';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound, parseInput, Refusal } from '../../platform/refusal';
import type { AuditServices } from '../audit';
import type { BillingServices } from '../billing';
import { type ClientsServices, lockClients, refuseIfDeactivated, scope } from '../clients';
import { ClientFile, type DocumentsServices, type Flat } from '../documents';
import type { MailServices } from '../mail';
import { type ReturnsServices, TaxReturn } from '../returns';
import { CANCELLABLE, type SigningServices, storeAll, type StoredCopy } from '../signing';
import { readyMail } from './delivery.email';
import { current, Delivery, DeliverySettings } from './delivery.entity';
import { notStaged, stagedBy } from './match.service';

type Item = z.output<typeof deliverySchema>['items'][number];
type Signatories = Awaited<ReturnType<SigningServices['signers']['identify']>>;
type Collaborators = AuditServices &
  MailServices &
  ClientsServices &
  DocumentsServices &
  BillingServices &
  SigningServices &
  ReturnsServices;

interface Checked {
  item: Item;
  file: ClientFile;
  taxReturn: TaxReturn;
  /** With their places on the pages that are signed. */
  signatories: Signatories;
  excerpt: number[];
}

/** The pages that staff chose, and any others that are signed. */
const excerptOf = ({ pages, signers }: Item): number[] =>
  signers.length > 0
    ? [...new Set([...(pages ?? []), ...signers.map(({ page }) => page)])].toSorted((a, b) => a - b)
    : [];

/** Sends the files that staff have confirmed, all or none. Each login gets one mail for all of them. */
export class DeliverService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async send(viewer: Viewer, input: object): Promise<Delivery[]> {
    const { db } = this.platform;
    const { flattener, forms, signatureSending } = this.use;
    const { items } = parseInput(deliverySchema, input);
    const seen = await this.check(db.em(), viewer, items);
    const flats = (
      await flattener.flattenAll(seen.map(({ file, excerpt }) => ({ file, pages: excerpt.length > 0 ? excerpt : [1] })))
    ).map((flat) => {
      if (flat instanceof Refusal) throw flat;
      return flat;
    });
    if (items.some(({ savePlacesAs }) => savePlacesAs)) await forms.ready();
    return storeAll<Flat | null, StoredCopy | null, Delivery[]>(
      flats.map((flat, at) => (seen[at]?.excerpt.length ? flat : null)),
      (flat, next) => (flat ? signatureSending.store(flat, next) : next(null)),
      (copies) =>
        db.transaction(async (tx) => {
          await lockClients(
            tx,
            seen.map(({ taxReturn }) => taxReturn.client.id),
          );
          await tx.find(
            ClientFile,
            stagedBy(
              viewer,
              items.map(({ fileId }) => fileId),
            ),
            { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } },
          );
          return this.deliver(tx, viewer, await this.check(tx, viewer, items), copies);
        }),
    );
  }

  /** Once before the slow work, and again under the locks. */
  private async check(em: Transaction, viewer: Viewer, items: Item[]): Promise<Checked[]> {
    const checked: Checked[] = [];
    for (const item of items) {
      const taxReturn = await em.findOne(
        TaxReturn,
        { id: idOrNone(item.returnId), ...scope(viewer).sees('client') },
        { populate: ['client'] },
      );
      if (!taxReturn) throw notFound('Return');
      const file = await em.findOne(ClientFile, stagedBy(viewer, [item.fileId]));
      if (!file) throw notStaged();
      const [{ client }, excerpt] = [taxReturn, excerptOf(item)];
      const refusal = (code: string, why: string): Refusal => new Refusal({ code, message: `"${file.name}": ${why}` });
      refuseIfDeactivated(client, 'Reactivate them first.');
      if (!isOpen(taxReturn.stage))
        throw refusal('RETURN_CLOSED', `${returnTitle(taxReturn)} is no longer open. Move it back first.`);
      const isTwice = checked.some((other) => other.file.sha256 === file.sha256);
      if (isTwice || (await em.count(Delivery, { $and: [current(), { client, file: { sha256: file.sha256 } }] }))) {
        throw refusal(
          'ALREADY_DELIVERED',
          isTwice ? 'This same file is in the batch twice.' : 'This same file has been delivered already.',
        );
      }
      const entered = item.signers.map((signer) => ({ ...signer, page: excerpt.indexOf(signer.page) + 1 }));
      const signatories = await this.use.signers.identify(em, client, entered);
      if (signatories.length > 0 && !signatories.some(({ speaksForClient }) => speaksForClient)) {
        const who = `${signatories[0]?.name} is not ${displayName(client)}`;
        throw refusal(
          'NOT_THE_TAXPAYER',
          `${who}, and can sign for them only as a legal representative or an authorized officer.`,
        );
      }
      checked.push({ item, file, taxReturn, signatories, excerpt });
    }
    return checked;
  }

  private async deliver(
    tx: Transaction,
    viewer: Viewer,
    checked: Checked[],
    copies: (StoredCopy | null)[],
  ): Promise<Delivery[]> {
    const { audit, forms, invoices, returnStages, scans, signatureSending } = this.use;
    const returns = [...new Set(checked.map(({ taxReturn }) => taxReturn))];
    const holds = (await tx.count(DeliverySettings, { holdsUntilPaid: true })) > 0;
    const owing = await invoices.owingOnReturns(
      tx,
      returns.map(({ id }) => id),
    );
    const toSign = returns.filter((each) =>
      checked.some(({ taxReturn, excerpt }) => taxReturn === each && excerpt.length > 0),
    );
    await this.replaceEarlier(tx, viewer, toSign);
    const [now, sent] = [this.platform.clock.now(), new Map<Delivery, Signatories>()];
    for (const [at, { item, file, taxReturn, signatories, excerpt }] of checked.entries()) {
      const [{ client, taxYear }, shown] = [taxReturn, copies[at]];
      const isHeld = holds && Boolean(owing.get(taxReturn.id));
      const filing = { category: 'TAX_DOCUMENTS', taxYear, filedBy: 'staff', staffOnly: isHeld, notes: null } as const;
      tx.assign(file, {
        owner: client,
        state: 'received',
        asAttachment: false,
        fromFirm: true,
        reviewedAt: now,
        announcedAt: now,
        ...filing,
      });
      if (shown && item.savePlacesAs) await forms.save(tx, viewer, item.savePlacesAs, shown.flat.pages, signatories);
      const request =
        shown &&
        signatureSending.open(tx, viewer, {
          original: file,
          shown,
          signatories,
          excerpt,
          title: plainTitle(taxReturn),
        });
      sent.set(
        tx.create(Delivery, { client, taxReturn, file, request, isHeld, isReplaced: false, sentAt: now }),
        signatories,
      );
      const detail = `${returnTitle(taxReturn)}: ${file.name}${isHeld ? ', held until it is paid' : ''}`;
      audit.record(tx, 'RETURN_DELIVERED', viewer, { person: client, fileId: file.id, recordId: taxReturn.id, detail });
    }
    for (const { id } of toSign) await returnStages.advance(tx, id, 'SENT_FOR_SIGNING', viewer);
    await scans.wake(tx);
    await this.tell(tx, returns, sent, owing);
    return [...sent.keys()];
  }

  /** A corrected return is signed again. What was signed before is kept, and no longer counts. */
  private async replaceEarlier(tx: Transaction, viewer: Viewer, returns: TaxReturn[]): Promise<void> {
    const where = { taxReturn: returns, isReplaced: false, request: { $ne: null } };
    for (const earlier of await tx.find(Delivery, where, { populate: ['request', 'client'] })) {
      earlier.isReplaced = true;
      await this.use.mail.reconsider(tx, earlier.id);
      if (earlier.request && CANCELLABLE.includes(earlier.request.state))
        await this.use.signatureRequests.cancelLocked(tx, viewer, earlier.request);
    }
  }

  private async tell(
    tx: Transaction,
    returns: TaxReturn[],
    sent: Map<Delivery, Signatories>,
    owing: Map<string, number>,
  ): Promise<void> {
    const { mail, readers, signingNotices } = this.use;
    await tx.flush();
    const logins = await readers.logins(
      tx,
      returns.map(({ client }) => client),
    );
    for (const taxReturn of returns) {
      const own = [...sent].filter(([delivery]) => delivery.taxReturn === taxReturn);
      const [delivery, signatories = []] = own.find(([{ request }]) => request) ?? own[0] ?? [];
      if (!delivery) continue;
      for (const reader of logins.of(taxReturn.client)) {
        const asked = {
          signs: [...sent.values()].flat().some(({ account }) => account?.id === reader.id),
          pays: returns.some(({ id, client }) => owing.get(id) && logins.of(client).includes(reader)),
        };
        await mail.queue(tx, readyMail(reader, delivery, signatories, asked, this.platform.appUrl));
      }
    }
    await signingNotices.pushTo(tx, [...new Set(returns.flatMap(({ client }) => logins.of(client)))]);
  }
}
