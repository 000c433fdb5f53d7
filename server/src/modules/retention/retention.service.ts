import * as z from 'zod';
import { EDIT_CONFLICT } from '#common/edits';
import { displayName } from '#common/text';
import { dayOf, formatDay } from '#common/time';
import { requiredLine } from '#common/validation/fields';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { AuditService } from '../audit';
import { Client, lockClient, type Merge, scope } from '../clients';
import type { Erasure } from '../documents';
import { ClientRetention } from './retention.entity';
import type { HoldPlaceInput, HoldReleaseInput, KeepUntilSetInput, RetentionType } from './retention.types';
import { standingOf, usualKeepUntil } from './standing';

const holdSchema = z.object({ reason: requiredLine('Reason', 300) });

const conflict = (message: string): Refusal => new Refusal({ code: EDIT_CONFLICT, message });

/** How long a client's records are kept, and legal holds. Nothing here erases anything. */
export class RetentionService {
  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  async find(viewer: Viewer, clientId: string): Promise<RetentionType> {
    const em = this.platform.db.em();
    const client = await em.findOneOrFail(Client, await scope(viewer).requireClient(em, clientId));
    return standingOf(em, client, this.platform.clock.now());
  }

  setKeepUntil(viewer: Viewer, { clientId, keepUntil, was }: KeepUntilSetInput): Promise<void> {
    return this.change(viewer, clientId, (tx, client, own) => {
      const refuse = (message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field: 'keepUntil', message });
      if (!client.deactivatedAt) throw refuse('They are still a client. Deactivate them first.');
      const from = own.keepUntil ?? usualKeepUntil(client.deactivatedAt);
      if (from === keepUntil) return;
      if (was && was !== from) throw conflict(`Someone has just changed it to ${formatDay(from)}.`);
      if (keepUntil < dayOf(this.platform.clock.now())) throw refuse('Choose today or a later day.');
      own.keepUntil = keepUntil;
      const changes = [{ key: 'keepUntil', label: 'Keep until', from, to: keepUntil }];
      this.audit.record(tx, 'KEEP_UNTIL_CHANGED', viewer, { person: client, changes });
    });
  }

  placeHold(viewer: Viewer, { clientId, ...input }: HoldPlaceInput): Promise<void> {
    const { reason } = parseInput(holdSchema, input);
    return this.change(viewer, clientId, (tx, client, own) => {
      if (own.holdReason === reason) return;
      if (own.holdReason) throw conflict(`${own.heldBy} has already placed a hold: ${own.holdReason}`);
      tx.assign(own, { holdReason: reason, heldAt: this.platform.clock.now(), heldBy: displayName(viewer) });
      this.audit.record(tx, 'HOLD_PLACED', viewer, { person: client, detail: reason });
    });
  }

  releaseHold(viewer: Viewer, { clientId, was }: HoldReleaseInput): Promise<void> {
    return this.change(viewer, clientId, (tx, client, own) => {
      if (!own.holdReason) return;
      if (was && was !== own.holdReason) throw conflict(`The hold has changed. It is now for: ${own.holdReason}`);
      this.audit.record(tx, 'HOLD_RELEASED', viewer, { person: client, detail: own.holdReason });
      tx.assign(own, { holdReason: null, heldAt: null, heldBy: null });
    });
  }

  /** A client who came back and left again has newer records, which an earlier date must not cut short. */
  async closed(tx: Transaction, client: Client): Promise<void> {
    const usual = usualKeepUntil(client.deactivatedAt ?? this.platform.clock.now());
    await tx.nativeUpdate(ClientRetention, { client, keepUntil: { $lt: usual } }, { keepUntil: null });
  }

  /** The kept client takes on both holds, and the later date. */
  async merge(tx: Transaction, { kept, duplicate }: Merge): Promise<void> {
    const [ours, theirs] = [
      await tx.findOne(ClientRetention, { client: kept }),
      await tx.findOne(ClientRetention, { client: duplicate }),
    ];
    if (!ours || !theirs) return;
    tx.assign(ours, {
      keepUntil: (ours.keepUntil ?? '') > (theirs.keepUntil ?? '') ? ours.keepUntil : theirs.keepUntil,
      holdReason: [...new Set([ours.holdReason, theirs.holdReason])].filter(Boolean).join('; ') || null,
      heldAt: ours.heldAt ?? theirs.heldAt,
      heldBy: ours.heldBy ?? theirs.heldBy,
    });
    await tx.remove(theirs).flush();
  }

  /** The client is not told why. The firm can still take back its own file, which may have gone to the wrong client. */
  async refuseWithdrawal(tx: Transaction, { file, byStaff }: Erasure): Promise<void> {
    const { owner, fromFirm, staffOnly, name } = file;
    if (
      (fromFirm && !staffOnly) ||
      (await tx.count(ClientRetention, { client: owner.id, holdReason: { $ne: null } })) === 0
    )
      return;
    throw new Refusal({
      code: 'FILE_KEPT',
      message: byStaff
        ? `This client is under a legal hold, so "${name}" has to be kept where it is.`
        : `We have to keep "${name}", so it cannot be withdrawn. Please call us.`,
    });
  }

  private change(
    viewer: Viewer,
    clientId: string,
    work: (tx: Transaction, client: Client, own: ClientRetention) => void,
  ): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const client = await lockClient(tx, await scope(viewer).requireClient(tx, clientId));
      work(tx, client, (await tx.findOne(ClientRetention, { client })) ?? tx.create(ClientRetention, { client }));
    });
  }
}
