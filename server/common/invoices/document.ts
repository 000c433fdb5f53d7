import { brandColour } from '../firm/colour';
import { firm } from '../firm/current';
import { SPRUCE } from '../firm/settings';
import { type Amounts, type Figures, figuresOf } from './figures';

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

export function draftDocument(details: InvoiceDetails, number: string, issuedOn: string): InvoiceDocument {
  const { street, city, provinceCode, postalCode } = firm.address;
  const figures = figuresOf(details);
  const hasAmount = details.invoiceAmount !== null || details.amountDue !== null;
  const paid = details.status === 'PAID' || (hasAmount && figures.amountDue === 0);
  return {
    version: 1,
    number,
    issuedOn,
    dueOn: paid ? null : details.dueDate,
    paid,
    paidOn: null,
    clientName: details.clientName,
    clientEmail: details.clientEmail,
    service: serviceLabels[details.serviceType],
    description: details.includeDescription ? details.description : null,
    ...figures,
    amountDue: paid ? 0 : Math.max(0, figures.amountDue),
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

export const asPaid = (document: InvoiceDocument): InvoiceDocument => ({
  ...document,
  paid: true,
  dueOn: null,
  amountDue: 0,
});

export const asReceipt = (document: InvoiceDocument, paidOn: string): InvoiceDocument => ({
  ...asPaid(document),
  paidOn,
});

export const asVoid = (document: InvoiceDocument, voidedOn: string): InvoiceDocument => ({ ...document, voidedOn });
