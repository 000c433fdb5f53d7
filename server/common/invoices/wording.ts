import { formatCents } from '../money';
import { formatDay } from '../time';
import type { InvoiceDocument } from './document';
import type { Figures } from './figures';

export type Line = [label: string, value: string];

/** The words and figures of an invoice, which its mail and its PDF each set in their own way. */
export interface Wording {
  title: string;
  subject: string;
  facts: Line[];
  /** From the subtotal down to the line above the amount due. */
  sums: Line[];
  due: Line;
  closing: { heading: string; text: string };
  registrations: string;
  thanks: string;
}

export function sumsOf({ subtotal, taxes, total, amountDue }: Figures): Line[] {
  const beforeTotal = taxes.map(({ name, percent, cents }): Line => [`${name} (${percent}%)`, formatCents(cents)]);
  if (taxes.length > 0) beforeTotal.unshift(['Subtotal', formatCents(subtotal)]);
  const paid: Line[] = amountDue < total ? [['Paid', formatCents(amountDue - total)]] : [];
  return [...beforeTotal, ['Total', formatCents(total)], ...paid];
}

export function paymentInstructions(
  invoice: Pick<InvoiceDocument, 'amountDue' | 'dueOn' | 'eTransferEmail' | 'cardLink' | 'paymentNote' | 'number'>,
): string {
  const { number, eTransferEmail, cardLink, paymentNote } = invoice;
  const [amount, by] = [formatCents(invoice.amountDue), invoice.dueOn ? ` by ${formatDay(invoice.dueOn)}` : ''];
  const lines = [
    eTransferEmail
      ? `Please send ${amount} by Interac e-Transfer to ${eTransferEmail}${by}.\nPut ${number} in the message.`
      : `Please pay ${amount}${by}, quoting ${number}.`,
    paymentNote,
    cardLink && `To pay by card: ${cardLink}`,
    !eTransferEmail && !cardLink && !paymentNote && 'Call us to arrange it.',
  ];
  return lines.filter(Boolean).join('\n');
}

function closingOf(document: InvoiceDocument): Wording['closing'] {
  if (document.voidedOn) return { heading: 'Void', text: 'This invoice has been cancelled. Do not pay it.' };
  if (!document.paid) return { heading: 'How to pay', text: paymentInstructions(document) };
  return document.total === 0
    ? { heading: 'No charge', text: 'Nothing is owing on this invoice.' }
    : { heading: 'Paid in full', text: 'We have received your payment, and nothing is owing on this invoice.' };
}

export function wordingOf(document: InvoiceDocument): Wording {
  const { number, issuedOn, dueOn, paid, paidOn, voidedOn, supplier } = document;
  const terms: Line = dueOn ? ['Due date', formatDay(dueOn)] : ['Terms', 'Due on receipt'];
  const settled: Line = paidOn ? ['Paid on', formatDay(paidOn)] : ['Status', 'Paid'];
  const standing: Line = voidedOn ? ['Voided on', formatDay(voidedOn)] : paid ? settled : terms;
  const registrations = [
    supplier.gstNumber && `GST no. ${supplier.gstNumber}`,
    supplier.pstNumber && `PST no. ${supplier.pstNumber}`,
  ];
  return {
    title: voidedOn ? 'Void' : paidOn ? 'Receipt' : 'Invoice',
    subject: `${voidedOn ? 'Void invoice' : paidOn ? 'Receipt for invoice' : 'Invoice'} ${number} from ${supplier.name}`,
    facts: [['Invoice number', number], ['Invoice date', formatDay(issuedOn)], standing],
    sums: sumsOf(document),
    due: ['Amount due (CAD)', formatCents(voidedOn ? 0 : document.amountDue)],
    closing: closingOf(document),
    registrations: registrations.filter(Boolean).join(' · '),
    thanks: `Thank you for your business. Questions? Call ${supplier.phone} or write to ${supplier.email}.`,
  };
}
