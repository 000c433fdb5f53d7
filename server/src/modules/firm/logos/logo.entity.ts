import { Entity, Index, Property } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';

@Entity({ tableName: 'logo' })
@Index({
  name: 'logo_one_default',
  expression: 'create unique index logo_one_default on logo (is_default) where is_default',
})
export class Logo extends Keyed {
  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  filename!: string;

  /** Of the file as it was uploaded. */
  @Property({ type: 'integer' })
  fileSize!: number;

  /** These three describe its blob: the copy made for mail and PDFs. The original is not kept. */
  @Property({ type: 'text' })
  mediaType!: 'image/png' | 'image/jpeg';

  @Property({ type: 'integer' })
  width!: number;

  @Property({ type: 'integer' })
  height!: number;

  @Property({ type: 'boolean' })
  isDefault!: boolean;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  /** A deleted logo leaves the library, and stays on the invoices that carry it. */
  @Property({ type: 'datetime', nullable: true })
  deletedAt: Date | null = null;
}
