import { Entity, PrimaryKey } from '@mikro-orm/core';

/** The number of an invoice that was erased with its client. It is never issued again. */
@Entity({ tableName: 'retired_invoice_number' })
export class RetiredNumber {
  @PrimaryKey({ type: 'text' })
  numberKey!: string;
}
