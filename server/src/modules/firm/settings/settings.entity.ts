import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { FirmSettings } from '#common/firm/settings';

export const THE_ROW = 'firm';

@Entity({ tableName: 'firm_settings' })
export class StoredSettings {
  @PrimaryKey({ type: 'text' })
  id!: string;

  @Property({ type: 'integer' })
  revision!: number;

  /** Those that a later release adds are missing until the next save. */
  @Property({ type: 'json' })
  settings!: Partial<FirmSettings>;

  /** It is as the first start found it in firm.ts, and so is nobody's work that a restore would lose. */
  @Property({ type: 'boolean' })
  isFromSource!: boolean;
}
