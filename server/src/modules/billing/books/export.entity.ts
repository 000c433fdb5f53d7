import { Entity, Property } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';

/** Everything that was new at one moment. Each invoice and entry names the one that carried it, so its files can be had again. */
@Entity({ tableName: 'books_export' })
export class BooksExport extends Keyed {
  @Property({ type: 'text' })
  madeBy!: string;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}
