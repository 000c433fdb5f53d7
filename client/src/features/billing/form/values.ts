import { firm } from '#common/firm/current';
import type { InvoiceDetails, ServiceType } from '#common/invoices/document';
import { beforeTax, figuresOf } from '#common/invoices/figures';
import { AMOUNT_MESSAGES, formatCents, parseAmount } from '#common/money';
import type { Problem } from '#common/problem';
import { cleanLine, cleanText } from '#common/text';
import { dayOf } from '#common/time';
import { normaliseEmail } from '#common/validation/fields';
import { DATED_AHEAD, DUE_TOO_EARLY, invoiceSchema } from '#common/validation/invoice';
import { amountText, centsIn } from '../amounts';
import { itemOf, type LineValues, problemInLines } from './line-values';

/** The form as typed, in the order of its fields. */
export interface Values {
  clientId: string;
  clientName: string;
  clientEmail: string;
  invoiceNumber: string;
  status: 'OPEN' | 'PAID';
  /** With any, these stand in for the two amounts and the taxes. */
  lines: LineValues[];
  discountPercent: string;
  invoiceAmount: string;
  /** Null while it follows the total. */
  amountDue: string | null;
  deposit: string;
  gst: boolean;
  pst: boolean;
  serviceType: ServiceType;
  dueDate: string;
  description: string;
  includeDescription: boolean;
  issuedOn: string;
  termsDays: string;
  /** Blank takes the client's own. */
  clientAddress: string;
  returnId: string;
  useCredit: boolean;
}

export const blankValues = (): Values => ({
  clientId: '',
  clientName: '',
  clientEmail: '',
  invoiceNumber: '',
  status: 'OPEN',
  lines: [],
  discountPercent: '',
  invoiceAmount: '',
  amountDue: null,
  deposit: '',
  gst: firm.taxNumbers.gst !== '' && firm.salesTax.gst > 0,
  pst: firm.taxNumbers.pst !== '' && firm.salesTax.pst > 0,
  serviceType: 'GENERAL',
  dueDate: '',
  description: '',
  includeDescription: false,
  issuedOn: '',
  termsDays: '',
  clientAddress: '',
  returnId: '',
  useCredit: true,
});

/** With no amount before tax, the amount due gives it, since that figure has the taxes in it. */
function amountsOf(
  values: Values,
): Pick<InvoiceDetails, 'invoiceAmount' | 'amountDue' | 'deposit' | 'lines' | 'discountPercent'> {
  const [typed, amountDue, deposit] = [
    centsIn(values.invoiceAmount),
    centsIn(values.amountDue),
    centsIn(values.deposit),
  ];
  if (values.lines.length > 0) {
    const discountPercent = (centsIn(values.discountPercent) ?? 0) / 100 || undefined;
    return { invoiceAmount: null, amountDue: null, deposit, lines: values.lines.map(itemOf), discountPercent };
  }
  const invoiceAmount = typed ?? (amountDue === null ? null : beforeTax(amountDue + (deposit ?? 0), values));
  return { invoiceAmount, amountDue: invoiceAmount === null ? amountDue : null, deposit };
}

/** A typed amount due can differ from the real one only by a tax that it left out. */
function mismatchIn(values: Values): { field: string; message: string }[] {
  const [details, typed] = [detailsOf(values), centsIn(values.amountDue)];
  if (typed === null || details.invoiceAmount === null) return [];
  const { amountDue, total } = figuresOf(details);
  const withDepositAdded = figuresOf({ ...details, amountDue: typed + (details.deposit ?? 0), deposit: null });
  if (withDepositAdded.amountDue === total) return [];
  const message =
    typed > total
      ? `Amount due cannot be more than the total of ${formatCents(total)}.`
      : `Amount due is ${formatCents(amountDue)}. Enter anything already paid under Deposit Received.`;
  return [{ field: 'amountDue', message }];
}

/** Whether what was typed as the amount due should give way to the figure that follows from the rest. */
export const followsTotal = (values: Values): boolean =>
  values.amountDue?.trim() === '' ||
  (centsIn(values.invoiceAmount) !== null && centsIn(values.amountDue) !== null && mismatchIn(values).length === 0);

/** As much as can be read so far, cleaned as the server cleans it. The preview shows this, and this is what is sent. */
export function detailsOf(values: Values): InvoiceDetails & { invoiceNumber: string; issuedOn?: string } {
  const { status, gst, pst, serviceType, includeDescription } = values;
  return {
    status,
    gst,
    pst,
    serviceType,
    includeDescription,
    issuedOn: /^\d{4}-/.test(values.issuedOn) ? values.issuedOn : undefined,
    termsDays: Number(values.termsDays) || undefined,
    clientAddress: cleanText(values.clientAddress) || undefined,
    clientName: cleanLine(values.clientName),
    clientEmail: normaliseEmail(values.clientEmail),
    invoiceNumber: cleanLine(values.invoiceNumber),
    ...amountsOf(values),
    dueDate: values.status === 'OPEN' && /^\d{4}-/.test(values.dueDate) ? values.dueDate : null,
    description: cleanText(values.description) || null,
  };
}

export function shownAmountDue(values: Values): string {
  if (values.amountDue !== null && values.lines.length === 0) return values.amountDue;
  const details = detailsOf(values);
  return details.invoiceAmount === null && !details.lines ? '' : amountText(Math.max(0, figuresOf(details).amountDue));
}

export function lacksRequired({ clientId, clientName, clientEmail, invoiceAmount, amountDue, lines }: Values): boolean {
  return (
    !clientName.trim() ||
    !(clientId || clientEmail.trim()) ||
    !(invoiceAmount.trim() || amountDue?.trim() || lines.length > 0)
  );
}

/** The server's own rules, and the reading of typed amounts. The first is for the first field at fault. */
export function problemsIn(values: Values, requestId: string, isSending = true): Problem[] {
  const isItemised = values.lines.length > 0;
  const amounts = isItemised
    ? (['discountPercent', 'deposit'] as const)
    : (['invoiceAmount', 'amountDue', 'deposit'] as const);
  const inLines = isItemised && problemInLines(values.lines);
  const unread = amounts.flatMap((field) => {
    const { kind } = parseAmount(values[field] ?? '');
    return kind === 'amount' || kind === 'empty' ? [] : [{ field, message: AMOUNT_MESSAGES[kind] }];
  });
  const broken = (
    invoiceSchema.safeParse({ ...detailsOf(values), requestId, clientId: values.clientId || undefined }).error
      ?.issues ?? []
  )
    .map(({ path, message }) => ({ field: String(path[0]), message }))
    .filter(({ field }) => !(inLines && field === 'lines'))
    .filter(({ field }) => unread.length === 0 || !amounts.some((amount) => amount === field));
  const today = dayOf(Date.now());
  const { dueDate, issuedOn = today } = detailsOf(values);
  const others = [
    ...(inLines ? [{ field: 'lines', message: inLines }] : []),
    ...(dueDate && dueDate < issuedOn ? [{ field: 'dueDate', message: DUE_TOO_EARLY }] : []),
    ...(issuedOn > today && isSending ? [{ field: 'issuedOn', message: DATED_AHEAD }] : []),
  ];
  const all = [...unread, ...broken, ...(unread.length > 0 ? [] : mismatchIn(values)), ...others].map((problem) => ({
    code: 'INVALID_INPUT',
    ...problem,
  }));
  return Object.keys(blankValues()).flatMap((name) => all.filter(({ field }) => field === name));
}
