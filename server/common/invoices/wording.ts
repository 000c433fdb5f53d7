import { formatCents } from '../money';
import { formatDay } from '../time';
import { type InvoiceDocument, linesOf } from './document';
import type { Figures } from './figures';
import { detailOf } from './lines';

export type Line = [label: string, value: string];

/** The words and figures of an invoice, which its mail and its PDF each set in their own way. */
export interface Wording {
  title: string;
  subject: string;
  facts: Line[];
  items: { name: string; detail: string; amount: string }[];
  /** Under the items. An invoice for one amount has its description as that item's detail. */
  remark: string | null;
  /** From the subtotal down to the line above the amount due. */
  sums: Line[];
  due: Line;
  closing: { heading: string; text: string };
  registrations: string;
  thanks: string;
}

export function sumsOf({
  subtotal,
  taxes,
  total,
  amountDue,
  credited = 0,
}: Omit<Figures, 'lines'> & { credited?: number }): Line[] {
  const beforeTotal = taxes.map(({ name, percent, cents }): Line => [`${name} (${percent}%)`, formatCents(cents)]);
  if (taxes.length > 0) beforeTotal.unshift(['Subtotal', formatCents(subtotal)]);
  const less = Object.entries({ Credited: credited, Paid: total - credited - amountDue }).filter(
    ([, cents]) => cents > 0,
  );
  return [
    ...beforeTotal,
    ['Total', formatCents(total)],
    ...less.map(([label, cents]): Line => [label, formatCents(-cents)]),
  ];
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
  if (document.voidedOn && document.corrects) return { heading: 'Void', text: 'This credit note has been reversed.' };
  if (document.voidedOn) return { heading: 'Void', text: 'This invoice has been cancelled. Do not pay it.' };
  if (document.corrects) {
    const text = `This comes off invoice ${document.corrects}. If you had already paid it, we hold it as credit for you.`;
    return { heading: 'Credited to you', text };
  }
  if (!document.paid) return { heading: 'How to pay', text: paymentInstructions(document) };
  if (document.credited) return { heading: 'Settled', text: 'Nothing is owing on this invoice.' };
  return document.total === 0
    ? { heading: 'No charge', text: 'Nothing is owing on this invoice.' }
    : { heading: 'Paid in full', text: 'We have received your payment, and nothing is owing on this invoice.' };
}

export function footerOf(supplier: InvoiceDocument['supplier']): Pick<Wording, 'registrations' | 'thanks'> {
  const registrations = [
    supplier.gstNumber && `GST no. ${supplier.gstNumber}`,
    supplier.pstNumber && `PST no. ${supplier.pstNumber}`,
  ];
  return {
    registrations: registrations.filter(Boolean).join(' · '),
    thanks: `Thank you for your business. Questions? Call ${supplier.phone} or write to ${supplier.email}.`,
  };
}

export function wordingOf(document: InvoiceDocument): Wording {
  const { number, issuedOn, dueOn, paid, paidOn, voidedOn, supplier } = document;
  const terms: Line = dueOn ? ['Due date', formatDay(dueOn)] : ['Terms', 'Due on receipt'];
  const settled: Line = paidOn ? ['Paid on', formatDay(paidOn)] : ['Status', document.credited ? 'Settled' : 'Paid'];
  const standing: Line = voidedOn ? ['Voided on', formatDay(voidedOn)] : paid ? settled : terms;
  const lines = linesOf(document);
  const net: Line[] = standing === terms && document.termsDays ? [['Terms', `Net ${document.termsDays}`]] : [];
  const wording: Wording = {
    title: voidedOn ? 'Void' : paidOn ? 'Receipt' : 'Invoice',
    subject: `${voidedOn ? 'Void invoice' : paidOn ? 'Receipt for invoice' : 'Invoice'} ${number} from ${supplier.name}`,
    facts: [['Invoice number', number], ['Invoice date', formatDay(issuedOn)], ...net, standing],
    items: lines.map((line) => ({
      name: line.description,
      detail: document.lines ? detailOf(line, lines) : (document.description ?? ''),
      amount: formatCents(line.amount),
    })),
    remark: document.lines ? document.description : null,
    sums: sumsOf(document),
    due: ['Amount due (CAD)', formatCents(voidedOn ? 0 : document.amountDue)],
    closing: closingOf(document),
    ...footerOf(supplier),
  };
  if (!document.corrects) return wording;
  return {
    ...wording,
    title: voidedOn ? 'Void' : 'Credit note',
    subject: `Credit note ${number} from ${supplier.name}`,
    facts: [
      ['Credit note', number],
      ['Date', formatDay(issuedOn)],
      ['For invoice', document.corrects],
    ],
    sums: wording.sums.slice(0, -1),
    due: ['Total credit (CAD)', formatCents(document.total)],
  };
}
