import * as z from 'zod';
import { serviceTypes } from '../invoices/document';
import { type Amounts, figuresOf } from '../invoices/figures';
import { baseOf, TAXES } from '../invoices/lines';
import { invoiceLimits } from '../limits';
import { AMOUNT_MESSAGES, formatCents, MAX_AMOUNT_CENTS } from '../money';
import { email, emailOrNone, optionalLine, optionalText, requiredLine } from './fields';

const cents = z
  .int()
  .min(0, AMOUNT_MESSAGES.negative)
  .max(MAX_AMOUNT_CENTS * 2, AMOUNT_MESSAGES['too-large'])
  .nullish()
  .transform((amount) => amount ?? null);

export const tick = z
  .boolean()
  .nullish()
  .transform((ticked) => ticked ?? false);

export const day = (label: string): z.ZodType<string | null, string | null | undefined> =>
  z
    .string()
    .regex(/^20\d\d-\d\d-\d\d$/, `${label} must be in the years 2000 to 2099.`)
    .nullish()
    .transform((date) => date ?? null);

export const requestId = z.string().regex(/^[!-~]{1,100}$/, 'requestId must be a UUID.');

/** Absent and not null, so that a request without it has the fingerprint that it always had. */
const orAbsent = <Value, Input>(
  schema: z.ZodType<Value, Input>,
): z.ZodOptional<z.ZodType<NonNullable<Value> | undefined, Input | null>> =>
  schema
    .nullable()
    .transform((value) => value || undefined)
    .optional();

const hasTwoDecimals = (value: number): boolean => Number(value.toFixed(2)) === value;

const QUANTITY = 'Enter a quantity from 0.01 to 100,000, with at most two decimals.';
const PERCENT = 'Enter a discount from 0 to 100 percent, with at most two decimals.';
const TERMS = 'Terms are from 0 to 365 days.';

export const itemSchema = z.object({
  description: requiredLine('Description', invoiceLimits.lineLength),
  quantity: z
    .number(QUANTITY)
    .refine((quantity) => quantity > 0 && quantity <= 100_000 && hasTwoDecimals(quantity), QUANTITY)
    .nullish()
    .transform((quantity) => quantity ?? 1),
  unitPrice: z
    .int()
    .min(-MAX_AMOUNT_CENTS, AMOUNT_MESSAGES['too-large'])
    .max(MAX_AMOUNT_CENTS, AMOUNT_MESSAGES['too-large']),
  gst: tick,
  pst: tick,
});

export const itemsSchema = z
  .array(itemSchema)
  .min(1, 'Add at least one line.')
  .max(invoiceLimits.lines, `An invoice can have at most ${invoiceLimits.lines} lines.`);

function problemInLines(amounts: Amounts): string | null {
  const { subtotal, lines = [] } = figuresOf(amounts);
  if (amounts.invoiceAmount !== null && amounts.invoiceAmount !== subtotal) {
    return `The lines come to ${formatCents(subtotal)}, which is not the invoice amount.`;
  }
  if ([subtotal, ...lines.map(({ amount }) => Math.abs(amount))].some((amount) => amount > MAX_AMOUNT_CENTS)) {
    return AMOUNT_MESSAGES['too-large'];
  }
  if (subtotal < 0) return 'The discounts come to more than the charges.';
  const below = TAXES.find(({ key }) => baseOf(lines, key) < 0);
  return below ? `The discounts with ${below.name} come to more than the charges with ${below.name}.` : null;
}

function checkAmounts(amounts: Amounts, context: z.RefinementCtx): void {
  const { invoiceAmount, amountDue, deposit, gst, pst } = amounts;
  const complain = (field: keyof Amounts, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  if (amounts.lines) {
    const problem = problemInLines(amounts);
    if (problem) return complain('lines', problem);
  } else {
    if (amounts.discountPercent) return complain('discountPercent', 'A discount needs an invoice with lines.');
    if (invoiceAmount === null && amountDue === null) return complain('amountDue', 'Amount due is required.');
    if (invoiceAmount === null && (gst || pst)) return complain('invoiceAmount', 'Enter the amount before tax.');
  }
  const figures = figuresOf(amounts);
  if (figures.subtotal > MAX_AMOUNT_CENTS) {
    return complain(invoiceAmount === null ? 'amountDue' : 'invoiceAmount', AMOUNT_MESSAGES['too-large']);
  }
  const total = formatCents(figures.total);
  if (figures.amountDue < 0) complain('deposit', `A deposit cannot be more than the total of ${total}.`);
  else if (Number(amountDue) > figures.total) {
    complain('amountDue', `Amount due cannot be more than the total of ${total}.`);
  } else if (deposit !== null && amountDue !== null && amountDue !== figures.amountDue) {
    complain('amountDue', `Amount due is ${formatCents(figures.amountDue)}: the total of ${total}, less the deposit.`);
  }
}

const AMOUNT_FIELDS: unknown[] = ['invoiceAmount', 'amountDue', 'deposit', 'lines', 'discountPercent'];

export const DUE_TOO_EARLY = 'Due date cannot be before the invoice date.';

export const DATED_AHEAD = 'Invoice date cannot be in the future. Save it as a draft until then.';

export const invoiceSchema = z
  .object({
    requestId,
    clientName: requiredLine('Client name', invoiceLimits.nameLength),
    clientEmail: emailOrNone,
    invoiceNumber: optionalLine('Invoice number', invoiceLimits.numberLength),
    status: z
      .enum(['OPEN', 'PAID'], 'An invoice is sent as open or as paid.')
      .nullish()
      .transform((status) => status ?? 'OPEN'),
    invoiceAmount: cents,
    amountDue: cents,
    deposit: cents,
    gst: tick,
    pst: tick,
    serviceType: z
      .enum(serviceTypes)
      .nullish()
      .transform((service) => service ?? 'GENERAL'),
    dueDate: day('Due date'),
    description: optionalText('Description', invoiceLimits.descriptionLength),
    includeDescription: tick,
    logoId: z.string().nullish(),
    attachmentId: z.string().nullish(),
    clientId: z.string().nullish(),
    lines: orAbsent(itemsSchema),
    discountPercent: orAbsent(
      z.number(PERCENT).refine((percent) => percent >= 0 && percent <= 100 && hasTwoDecimals(percent), PERCENT),
    ),
    issuedOn: orAbsent(day('Invoice date')),
    termsDays: orAbsent(z.int(TERMS).min(0, TERMS).max(365, TERMS)),
    clientAddress: orAbsent(
      optionalText('Address', 300).refine(
        (text) => (text ?? '').split('\n').length <= 6,
        'An address can have at most six lines.',
      ),
    ),
    returnId: orAbsent(z.string()),
    useCredit: orAbsent(z.boolean()),
  })
  // A client on paper is handed the PDF.
  .refine(({ clientId, clientEmail }) => clientId || clientEmail !== '', {
    path: ['clientEmail'],
    error: 'Email is required.',
    when: () => true,
  })
  // Checked even if another field is wrong, so that every message shows at once.
  .superRefine(checkAmounts, { when: ({ issues }) => !issues.some(({ path }) => AMOUNT_FIELDS.includes(path?.[0])) });

export type NewInvoice = z.output<typeof invoiceSchema>;

export const resendSchema = z.object({
  id: z.string(),
  requestId,
  to: email.nullish(),
  correctsAddress: z.boolean().nullish(),
});

export const markPaidSchema = z.object({ id: z.string(), paidOn: day('Payment date'), sendReceipt: tick });
