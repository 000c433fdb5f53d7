import { BigIntType, Entity, Index, ManyToOne, type Opt, Property } from '@mikro-orm/core';
import type { InvoiceDocument } from '#common/invoices/document';
import { foldForSearch } from '#common/text';
import { StoredBlob } from '../../platform/blobs/blob.entity';
import { Keyed } from '../../platform/keyed.entity';
import type { Subject } from '../audit';
import { Client } from '../clients';
import { Logo } from '../firm';

export enum InvoiceStatus {
  OPEN = 'OPEN',
  PAID = 'PAID',
  VOID = 'VOID',
}

/** What was issued (`document`, and the PDF in the blob with its id) never changes. Only what has become of it does. */
@Entity({ tableName: 'invoice' })
@Index({ name: 'invoice_newest', properties: ['createdAt', 'id'] })
export class Invoice extends Keyed {
  @Property({ type: 'text', unique: true })
  requestId!: string;

  /** Of the request, to tell a retry from a form that was changed after it had gone. */
  @Property({ type: 'text' })
  fingerprint!: string;

  /** The number in lower case, since inv-7 and INV-7 would be read as the same. */
  @Property({ type: 'text', unique: true })
  numberKey!: string;

  /** The client that staff chose, or else the one that had the address. Without one, whoever signs in at that address sees it. */
  @ManyToOne({ entity: () => Client, nullable: true, deleteRule: 'no action', index: 'invoice_by_client' })
  client!: Client | null;

  /** It is then that client's, whatever becomes of the address. */
  @Property({ type: 'boolean', default: false })
  clientWasChosen: Opt<boolean> = false;

  /** As issued, unless staff have corrected it. */
  @Property({ type: 'text', index: 'invoice_by_email' })
  clientEmail!: string;

  /** A client's address was corrected from this one. Until staff say whose it is, nobody sees it or is sent it. */
  @Property({ type: 'boolean', default: false })
  addressInDoubt: Opt<boolean> = false;

  @Property({ type: 'json' })
  document!: InvoiceDocument;

  @ManyToOne({ entity: () => Logo, nullable: true, deleteRule: 'no action' })
  logo!: Logo | null;

  /** A description that was left out of the invoice. Only staff see it. */
  @Property({ type: 'text', nullable: true })
  note: string | null = null;

  @Property({ type: new BigIntType('number') })
  total!: number;

  /** This, the next three, `status` and `paidOn` are worked out from the ledger, and kept here for filters and sums. */
  @Property({ type: new BigIntType('number') })
  balance!: number;

  @Property({ type: new BigIntType('number'), default: 0 })
  received: Opt<number> = 0;

  @Property({ type: new BigIntType('number'), default: 0 })
  credited: Opt<number> = 0;

  @Property({ type: new BigIntType('number'), default: 0 })
  writtenOff: Opt<number> = 0;

  @Property({ type: 'date' })
  issuedOn!: string;

  /** A plain id, since returns stand below billing. */
  @Property({ type: 'uuid', nullable: true, index: 'invoice_by_return' })
  returnId: string | null = null;

  /** The firm's prefix when it was issued. A new prefix starts a new series. */
  @Property({ type: 'text', nullable: true })
  prefixThen: string | null = null;

  /** Apart from `searchText`, so that a client's search cannot probe it. */
  @Property({ type: 'text', default: '' })
  noteSearch: Opt<string> = '';

  /** How overdue it was at its last reminder. */
  @Property({ type: 'integer', default: 0 })
  remindedAtDays: Opt<number> = 0;

  @Property({ type: 'boolean', default: false })
  remindersOff: Opt<boolean> = false;

  /** The exports to the books that carried it, and its voiding. */
  @Property({ type: 'uuid', nullable: true })
  exportId: string | null = null;

  @Property({ type: 'uuid', nullable: true })
  voidExportId: string | null = null;

  /** For one that is due on receipt, the invoice date. */
  @Property({ type: 'date' })
  dueOn!: string;

  @Property({ type: 'text' })
  searchText!: string;

  @Property({ type: 'text' })
  status!: InvoiceStatus;

  /** The day of the payment that settled an invoice which went out open. */
  @Property({ type: 'date', nullable: true })
  paidOn: string | null = null;

  @Property({ type: 'datetime', nullable: true })
  voidedAt: Date | null = null;

  /** Null once its bytes are erased. */
  @ManyToOne({ entity: () => StoredBlob, nullable: true, index: 'invoice_by_attachment' })
  attachment!: StoredBlob | null;

  @Property({ type: 'text', nullable: true })
  attachmentName: string | null = null;

  @Property({ type: 'text', nullable: true })
  attachmentType: string | null = null;

  /** Set for an attachment that goes as a link, and for any once the invoice is void. */
  @Property({ type: 'datetime', nullable: true })
  attachmentExpiresAt: Date | null = null;

  /** Part of the attachment's link, so that a new one ends the old. */
  @Property({ type: 'integer', default: 1 })
  linkVersion: Opt<number> = 1;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}

type LookupColumns = Pick<Invoice, 'numberKey' | 'clientEmail' | 'total' | 'issuedOn' | 'dueOn' | 'searchText'>;

/** What a row repeats from its document, for sums, filters and search. */
export function lookupColumns(document: InvoiceDocument): LookupColumns {
  const { number, clientName, clientEmail, service, description, total, dueOn, issuedOn } = document;
  const items = document.lines?.map((line) => line.description) ?? [];
  const searchText = foldForSearch([number, clientName, clientEmail, service, description, ...items].join(' '));
  return { numberKey: number.toLowerCase(), clientEmail, total, issuedOn, dueOn: dueOn ?? issuedOn, searchText };
}

/** Where mail about it goes now, which is not where it first went if the client's address has changed. Needs `client`. */
export const currentEmail = ({ client, clientEmail }: Invoice): string => client?.email ?? clientEmail;

/** Needs `client`. */
export function auditSubject({ id, client, clientEmail, document }: Invoice, what: string): Subject {
  const person = client ?? { email: clientEmail, companyName: document.clientName };
  return { person, recordId: id, detail: `${document.number}: ${what}` };
}
