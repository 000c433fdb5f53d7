import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { Item } from '#common/invoices/lines';
import { Keyed } from '../../../platform/keyed.entity';

/** A row for each setting that an owner has changed. */
@Entity({ tableName: 'billing_setting' })
export class BillingSetting {
  @PrimaryKey({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  value!: string;
}

/** A line that the firm bills often. An invoice copies it. */
@Entity({ tableName: 'saved_service' })
export class SavedService extends Keyed {
  @Property({ type: 'text', unique: true })
  nameKey!: string;

  @Property({ type: 'json' })
  item!: Item;
}
