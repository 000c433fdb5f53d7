import { Entity, type FilterQuery, Index, ManyToOne, PrimaryKey, Property } from '@mikro-orm/core';
import { Keyed } from '../../platform/keyed.entity';
import { Client } from '../clients';
import { ClientFile } from '../documents';
import { TaxReturn } from '../returns';
import { SignatureRequest, SignatureStatus } from '../signing';

/** One PDF from the tax software, sent to its client. It goes when its file is withdrawn, hidden or moved. */
@Entity({ tableName: 'delivery' })
@Index({ name: 'delivery_newest', properties: ['sentAt', 'id'] })
export class Delivery extends Keyed {
  @ManyToOne({ entity: () => Client, index: 'delivery_by_client' })
  client!: Client;

  @ManyToOne({ entity: () => TaxReturn, index: 'delivery_by_return' })
  taxReturn!: TaxReturn;

  /** The whole of it: the final copy. */
  @ManyToOne({ entity: () => ClientFile, index: 'delivery_by_file' })
  file!: ClientFile;

  /** For its pages that are reviewed and signed, if it has any. */
  @ManyToOne({ entity: () => SignatureRequest, nullable: true, deleteRule: 'no action', index: 'delivery_by_request' })
  request: SignatureRequest | null = null;

  /** Payment will release its file. Until then that is for staff only, which `visibleTo` enforces everywhere. */
  @Property({ type: 'boolean' })
  isHeld!: boolean;

  /** A corrected return has been sent for signing since. */
  @Property({ type: 'boolean' })
  isReplaced!: boolean;

  @Property({ type: 'datetime' })
  sentAt!: Date;
}

/** Those that still stand. */
export const current = (): FilterQuery<Delivery> => ({
  isReplaced: false,
  $or: [{ request: null }, { request: { state: { $ne: SignatureStatus.CANCELLED } } }],
});

/** Staff can also release a copy by showing its file to the client. `file` must be loaded. */
export const isStillHeld = ({ isHeld, file }: Delivery): boolean => isHeld && file.staffOnly;

/** One row, or none while the defaults stand. */
@Entity({ tableName: 'delivery_settings' })
export class DeliverySettings {
  @PrimaryKey({ type: 'text' })
  id!: string;

  @Property({ type: 'boolean' })
  holdsUntilPaid!: boolean;
}
