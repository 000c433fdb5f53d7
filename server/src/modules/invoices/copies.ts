import type { EntityManager } from '@mikro-orm/postgresql';
import { asPaid, asReceipt, asVoid, type InvoiceDocument } from '#common/invoices/document';
import { wordingOf } from '#common/invoices/wording';
import { dayOf } from '#common/time';
import { type Invoice, InvoiceStatus } from './invoice.entity';
import { renderPdf } from './pdf/render';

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

async function restated(em: EntityManager, invoice: Invoice, document: InvoiceDocument): Promise<Copy> {
  await em.populate(invoice, ['logo.image']);
  return copyOf(document, await renderPdf(document, invoice.logo));
}

/** The very bytes that were issued, unless it is void: those would still ask for money. */
export async function issuedCopy(em: EntityManager, invoice: Invoice): Promise<Copy> {
  if (invoice.voidedAt) return restated(em, invoice, asVoid(invoice.document, dayOf(invoice.voidedAt)));
  await em.populate(invoice, ['pdf']);
  return copyOf(invoice.document, invoice.pdf);
}

/** Null unless the invoice went out open and has since been marked paid. */
export async function receiptCopy(em: EntityManager, invoice: Invoice): Promise<Copy | null> {
  if (invoice.status !== InvoiceStatus.PAID || !invoice.paidOn) return null;
  return restated(em, invoice, asReceipt(invoice.document, invoice.paidOn));
}

/** For a reader who has not had it yet, and must not be asked for what has been paid meanwhile. */
export function currentCopy(em: EntityManager, invoice: Invoice): Promise<Copy> {
  return invoice.paidOn ? restated(em, invoice, asPaid(invoice.document)) : issuedCopy(em, invoice);
}
