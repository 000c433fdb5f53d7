import { daysAfter } from '../due-dates';
import { brandColour } from '../firm/colour';
import { firm } from '../firm/current';
import { SPRUCE } from '../firm/settings';
import { type Amounts, type Figures, figuresOf } from './figures';
import type { PricedItem } from './lines';

export const serviceLabels = {
  GENERAL: 'General Accounting',
  TAX: 'Tax Services',
  BOOKKEEPING: 'Bookkeeping',
  CONSULTING: 'Consulting',
} as const;

export type ServiceType = keyof typeof serviceLabels;

export const serviceTypes = Object.keys(serviceLabels) as ServiceType[];

export interface InvoiceDetails extends Amounts {
  clientName: string;
  clientEmail: string;
  status: 'OPEN' | 'PAID';
  serviceType: ServiceType;
  dueDate: string | null;
  description: string | null;
  includeDescription: boolean;
  clientAddress?: string;
  /** Days to pay, which give the due date if there is none. */
  termsDays?: number;
  /** The client's credit, to be used as far as it goes. */
  credit?: number;
}

/** All that an invoice says. It is stored whole, so that a later change to the firm's details or rates leaves it be. */
export interface InvoiceDocument extends Figures {
  version: 1;
  number: string;
  issuedOn: string;
  dueOn: string | null;
  paid: boolean;
  /** Set on a receipt, which is an open invoice restated once it has been paid. */
  paidOn: string | null;
  /** Set on staff's copy of a void invoice. */
  voidedOn?: string;
  /** Set on a restated copy: what credit notes and write-offs have taken off. */
  credited?: number;
  /** Set on a credit note: the number of the invoice that it corrects. */
  corrects?: string;
  termsDays?: number;
  /** Lines of text. */
  clientAddress?: string;
  clientName: string;
  clientEmail: string;
  service: string;
  description: string | null;
  supplier: { name: string; address: string[]; phone: string; email: string; gstNumber: string; pstNumber: string };
  /** Blank if the firm took none. */
  eTransferEmail: string;
  cardLink?: string | null;
  paymentNote?: string | null;
  /** The brand colour. Without one, it was the sample's. */
  colour?: string;
}

export function firmAsNow(): Pick<
  InvoiceDocument,
  'supplier' | 'eTransferEmail' | 'cardLink' | 'paymentNote' | 'colour'
> {
  const { street, city, provinceCode, postalCode } = firm.address;
  return {
    supplier: {
      name: firm.name,
      address: [street, `${city}, ${provinceCode} ${postalCode}`],
      phone: firm.phone.display,
      email: firm.email,
      gstNumber: firm.taxNumbers.gst,
      pstNumber: firm.taxNumbers.pst,
    },
    eTransferEmail: firm.eTransferEmail,
    ...(firm.cardLink && { cardLink: firm.cardLink }),
    ...(firm.paymentNote && { paymentNote: firm.paymentNote }),
    ...(firm.colour !== SPRUCE && { colour: brandColour() }),
  };
}

export function draftDocument(details: InvoiceDetails, number: string, issuedOn: string): InvoiceDocument {
  const figures = figuresOf(details);
  const hasAmount = details.invoiceAmount !== null || details.amountDue !== null || Boolean(details.lines?.length);
  const amountDue = Math.max(0, figures.amountDue - (details.credit ?? 0));
  const paid = details.status === 'PAID' || (hasAmount && amountDue === 0);
  const termsDays = paid || details.dueDate ? undefined : details.termsDays;
  return {
    version: 1,
    number,
    issuedOn,
    dueOn: paid ? null : termsDays ? daysAfter(issuedOn, termsDays) : details.dueDate,
    ...(termsDays && { termsDays }),
    ...(details.clientAddress && { clientAddress: details.clientAddress }),
    paid,
    paidOn: null,
    clientName: details.clientName,
    clientEmail: details.clientEmail,
    service: serviceLabels[details.serviceType],
    description: details.includeDescription ? details.description : null,
    ...figures,
    amountDue: paid ? 0 : amountDue,
    ...firmAsNow(),
  };
}

/** An invoice for one amount reads as one line, named for its service. */
export function linesOf({
  lines,
  service,
  subtotal,
  taxes,
}: Pick<InvoiceDocument, 'lines' | 'service' | 'subtotal' | 'taxes'>): PricedItem[] {
  const has = (tax: string): boolean => taxes.some(({ name }) => name === tax);
  return (
    lines ?? [
      { description: service, quantity: 1, unitPrice: subtotal, amount: subtotal, gst: has('GST'), pst: has('PST') },
    ]
  );
}

/** The same invoice, asking only for what is still owed. */
export const asItStands = (document: InvoiceDocument, balance: number, credited: number): InvoiceDocument => ({
  ...document,
  paid: balance === 0,
  dueOn: balance === 0 ? null : document.dueOn,
  amountDue: balance,
  credited,
});

export const asVoid = (document: InvoiceDocument, voidedOn: string): InvoiceDocument => ({ ...document, voidedOn });
