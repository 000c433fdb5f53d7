import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import type { Actor, AuditServices } from '../audit';
import type { BillingServices } from '../billing';
import type { ClientsServices } from '../clients';
import type { ClientFile, DocumentsServices } from '../documents';
import type { MailServices } from '../mail';
import { type ReturnsServices, TaxReturn } from '../returns';
import { type SignatureRequest, SignatureStatus } from '../signing';
import { releasedMail } from './delivery.email';
import { current, Delivery, isStillHeld } from './delivery.entity';

type Collaborators = AuditServices &
  MailServices &
  ClientsServices &
  DocumentsServices &
  BillingServices &
  ReturnsServices;

/** Moves a return as it is signed and paid, and releases what was held. Each event comes under its client's lock. */
export class ProgressService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** A request has been sealed or cancelled. */
  async requestEnded(tx: Transaction, request: SignatureRequest): Promise<void> {
    const delivery = await tx.findOne(Delivery, { request, isReplaced: false });
    if (!delivery) return;
    const { id } = delivery.taxReturn;
    const states = (await this.standing(tx, id)).flatMap((each) => each.request?.state ?? []);
    await this.use.mail.reconsider(tx, delivery.id);
    if (states.length === 0) return void (await this.use.returnStages.advance(tx, id, 'SIGNING_CANCELLED'));
    if (states.some((state) => state !== SignatureStatus.SIGNED)) return;
    await this.use.returnStages.advance(tx, id, 'SIGNED');
    await this.settle(tx, id, true);
  }

  async balanceChanged(tx: Transaction, returnId: string): Promise<void> {
    if (await tx.count(TaxReturn, returnId)) await this.settle(tx, returnId, false);
  }

  /** For a delivery with its file, return and client loaded. */
  async release(tx: Transaction, actor: Actor | null, delivery: Delivery): Promise<void> {
    const { audit, filing, mail, readers } = this.use;
    const { client, file } = delivery;
    if (!isStillHeld(delivery)) return;
    delivery.isHeld = false;
    filing.shareQuietly(tx, actor, file);
    audit.record(tx, 'RETURN_COPY_RELEASED', actor, {
      person: client,
      fileId: file.id,
      detail: `${file.name}${actor ? '' : ', since it is paid'}`,
    });
    for (const reader of (await readers.logins(tx, [client])).of(client))
      await mail.queue(tx, releasedMail(reader, delivery, this.platform.appUrl));
  }

  /** The file is being erased, hidden or moved. */
  async forget(tx: Transaction, file: ClientFile): Promise<void> {
    for (const { id } of await tx.find(Delivery, { file })) {
      await tx.nativeDelete(Delivery, id);
      await this.use.mail.reconsider(tx, id);
    }
  }

  private async standing(tx: Transaction, taxReturn: string): Promise<Delivery[]> {
    await tx.flush();
    return tx.find(
      Delivery,
      { $and: [current(), { taxReturn }] },
      { populate: ['request', 'file', 'taxReturn', 'client'] },
    );
  }

  /** An invoice is often voided only to be issued again, so that alone neither releases a copy nor counts as payment. */
  private async settle(tx: Transaction, id: string, isJustSigned: boolean): Promise<void> {
    const { invoices, returnStages } = this.use;
    const deliveries = await this.standing(tx, id);
    const owing = (await invoices.owingOnReturns(tx, [id])).get(id);
    if (owing) return void (await returnStages.advance(tx, id, 'OWING_AGAIN'));
    if (owing === 0) for (const delivery of deliveries) await this.release(tx, null, delivery);
    if (owing === 0) await returnStages.advance(tx, id, 'PAID');
    else if (isJustSigned && !deliveries.some(isStillHeld)) await returnStages.advance(tx, id, 'NOT_INVOICED');
  }
}
