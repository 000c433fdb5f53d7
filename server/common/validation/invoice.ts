import * as z from 'zod';
import { serviceTypes } from '../invoices/document';
import { type Amounts, figuresOf } from '../invoices/figures';
import { invoiceLimits } from '../limits';
import { AMOUNT_MESSAGES, formatCents, MAX_AMOUNT_CENTS } from '../money';
import { email, emailOrNone, optionalLine, optionalText, requiredLine } from './fields';

const cents = z
  .int()
  .min(0, AMOUNT_MESSAGES.negative)
  .max(MAX_AMOUNT_CENTS * 2, AMOUNT_MESSAGES['too-large'])
  .nullish()
  .transform((amount) => amount ?? null);

const tick = z
  .boolean()
  .nullish()
  .transform((ticked) => ticked ?? false);

const day = (label: string): z.ZodType<string | null, string | null | undefined> =>
  z
    .string()
    .regex(/^20\d\d-\d\d-\d\d$/, `${label} must be in the years 2000 to 2099.`)
    .nullish()
    .transform((date) => date ?? null);

const requestId = z.string().regex(/^[!-~]{1,100}$/, 'requestId must be a UUID.');

function checkAmounts(amounts: Amounts, context: z.RefinementCtx): void {
  const { invoiceAmount, amountDue, deposit, gst, pst } = amounts;
  const complain = (field: keyof Amounts, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  if (invoiceAmount === null && amountDue === null) return complain('amountDue', 'Amount due is required.');
  if (invoiceAmount === null && (gst || pst)) return complain('invoiceAmount', 'Enter the amount before tax.');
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

const AMOUNT_FIELDS: unknown[] = ['invoiceAmount', 'amountDue', 'deposit'];

export const DUE_TOO_EARLY = 'Due date cannot be before the invoice date, which is today.';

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

export const paymentSchema = z.object({ id: z.string(), paidOn: day('Payment date'), sendReceipt: tick });
