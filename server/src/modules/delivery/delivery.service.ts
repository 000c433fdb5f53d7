import type { FilterQuery } from '@mikro-orm/core';
import DataLoader from 'dataloader';
import { DAY_MS } from '#common/limits';
import { openStages } from '#common/returns/stages';
import type { Viewer } from '../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../graphql/pagination';
import { searchConditions } from '../../graphql/search';
import { addMs } from '../../platform/clock';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound } from '../../platform/refusal';
import type { AuditServices } from '../audit';
import type { BillingServices } from '../billing';
import { lockClient, scope } from '../clients';
import type { DocumentsServices } from '../documents';
import type { SigningServices } from '../signing';
import { current, Delivery, DeliverySettings } from './delivery.entity';
import type { ProgressService } from './progress.service';

// After this, a filed return is found among the client's files.
const SHOWN_MS = 30 * DAY_MS;

type Collaborators = AuditServices &
  DocumentsServices &
  BillingServices &
  SigningServices & { progress: ProgressService };

/** What has been delivered, and what staff can still do about it. */
export class DeliveryService {
  /** In cents, by return. Undefined if no invoice names it. */
  readonly owing = new DataLoader<string, number | undefined>(
    async (ids) => {
      const owing = await this.use.invoices.owingOnReturns(this.platform.db.em(), [...ids]);
      return ids.map((id) => owing.get(id));
    },
    { cache: false },
  );

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  list(
    viewer: Viewer,
    { search, returnId }: { search?: string | null; returnId?: string | null },
    page: PageArgs,
  ): Promise<Page<Delivery>> {
    const { db, clock } = this.platform;
    const recent = {
      $or: [{ isHeld: true }, { taxReturn: { stage: openStages } }, { sentAt: { $gt: addMs(clock.now(), -SHOWN_MS) } }],
    };
    const where: FilterQuery<Delivery>[] = [
      scope(viewer).sees('client'),
      ...(viewer.isAdmin ? [] : [current(), recent]),
      ...(returnId ? [{ taxReturn: idOrNone(returnId) }] : []),
      ...searchConditions(search).map((searchText) => ({ client: { searchText } })),
    ];
    return findPage(
      db.em(),
      Delivery,
      { where, sortBy: 'sentAt', populate: ['client', 'taxReturn', 'file', 'request'] },
      page,
    );
  }

  async holdsUntilPaid(): Promise<boolean> {
    return (await this.platform.db.em().count(DeliverySettings, { holdsUntilPaid: true })) > 0;
  }

  /** For what is delivered from now on. */
  setHold(viewer: Viewer, holdsUntilPaid: boolean): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      if ((await tx.count(DeliverySettings, { holdsUntilPaid: true })) > 0 === holdsUntilPaid) return;
      await tx.upsert(DeliverySettings, { id: 'firm', holdsUntilPaid });
      const [from, to] = holdsUntilPaid ? ['No', 'Yes'] : ['Yes', 'No'];
      const changes = [{ key: 'holdsUntilPaid', label: 'Hold final copies until they are paid', from, to }];
      this.use.audit.record(tx, 'SETTINGS_CHANGED', viewer, { detail: 'Delivery', changes });
    });
  }

  /** Safe to repeat. */
  release(viewer: Viewer, id: string): Promise<void> {
    return this.platform.db.transaction(async (tx) =>
      this.use.progress.release(tx, viewer, await this.lock(tx, viewer, id)),
    );
  }

  /** Cancels its request and erases its file. Refused once it has been signed. */
  async takeBack(viewer: Viewer, id: string): Promise<void> {
    const { file } = await this.platform.db.transaction(async (tx) => {
      const delivery = await this.lock(tx, viewer, id);
      if (delivery.request) await this.use.signatureRequests.cancelLocked(tx, viewer, delivery.request);
      return delivery;
    });
    await this.use.files.withdraw(viewer, file.id);
  }

  private async lock(tx: Transaction, viewer: Viewer, id: string): Promise<Delivery> {
    const where = (): FilterQuery<Delivery> => ({ id: idOrNone(id), ...scope(viewer).sees('client') });
    const seen = await tx.findOne(Delivery, where());
    if (seen) await lockClient(tx, seen.client.id);
    const delivery =
      seen &&
      (await tx.findOne(Delivery, where(), { refresh: true, populate: ['client', 'taxReturn', 'file', 'request'] }));
    if (!delivery) throw notFound('Delivery');
    return delivery;
  }
}
