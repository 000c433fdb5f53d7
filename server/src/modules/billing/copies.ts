import type { EntityManager } from '@mikro-orm/postgresql';
import { asItStands, asVoid, type InvoiceDocument } from '#common/invoices/document';
import { wordingOf } from '#common/invoices/wording';
import { dayOf } from '#common/time';
import type { Blobs } from '../../platform/blobs/blobs';
import type { Transaction } from '../../platform/database';
import type { LogoService, Picture } from '../firm';
import { type Invoice, InvoiceStatus } from './invoice.entity';
import type { CreditNote } from './ledger/entry.entity';
import { printer } from './pdf/printer';

export interface Copy {
  document: InvoiceDocument;
  /** The PDF's file name. */
  name: string;
  pdf: Buffer;
}

function copyOf(document: InvoiceDocument, pdf: Buffer): Copy {
  const number = document.number.replace(/[\\/:*?"<>|]/g, '-');
  return { document, name: `${wordingOf(document).title} ${number}.pdf`, pdf };
}

const restated = ({ document, balance, credited, writtenOff }: Invoice): InvoiceDocument =>
  asItStands(document, balance, credited + writtenOff);

/** An invoice as a PDF, in each of the states in which someone may be given it. */
export class InvoiceCopies {
  constructor(
    private readonly blobs: Blobs,
    private readonly logos: LogoService,
  ) {}

  /** The very bytes that were issued, unless it is void: those would still ask for money. */
  async issued(em: EntityManager, invoice: Invoice): Promise<Copy> {
    if (invoice.voidedAt) return this.render(em, invoice, asVoid(invoice.document, dayOf(invoice.voidedAt)));
    return copyOf(invoice.document, await this.blobs.load(em, invoice.id));
  }

  /** Null unless the invoice went out open and has since been paid. */
  async receipt(em: EntityManager, invoice: Invoice): Promise<Copy | null> {
    if (invoice.status !== InvoiceStatus.PAID || !invoice.paidOn) return null;
    return this.render(em, invoice, { ...restated(invoice), paidOn: invoice.paidOn });
  }

  /** For a reader who has not had it yet, and must not be asked for what has been paid meanwhile. */
  current(em: EntityManager, invoice: Invoice): Promise<Copy> {
    const isAsIssued =
      invoice.voidedAt ||
      (invoice.balance === invoice.document.amountDue && invoice.credited + invoice.writtenOff === 0);
    return isAsIssued ? this.issued(em, invoice) : this.render(em, invoice, restated(invoice));
  }

  /** Needs `invoice`. */
  creditNote(em: EntityManager, { invoice, document, reversedOn }: CreditNote): Promise<Copy> {
    return this.render(em, invoice, reversedOn ? asVoid(document, reversedOn) : document);
  }

  /** Draws a new invoice, and keeps the bytes for good. */
  async keep(tx: Transaction, invoice: Invoice): Promise<void> {
    await this.blobs.store(tx, invoice.id, (await this.render(tx, invoice, invoice.document)).pdf);
  }

  async logoOf(em: EntityManager, invoice: Invoice): Promise<Picture | null> {
    const { logo } = await em.populate(invoice, ['logo']);
    return logo && this.logos.picture(logo, em);
  }

  private async render(em: EntityManager, invoice: Invoice, document: InvoiceDocument): Promise<Copy> {
    return copyOf(document, await printer('renderPdf', document, await this.logoOf(em, invoice)));
  }
}
