import * as z from 'zod';
import { paymentMethods } from '../invoices/ledger';
import { invoiceLimits } from '../limits';
import { AMOUNT_MESSAGES, MAX_AMOUNT_CENTS } from '../money';
import { optionalLine, requiredLine } from './fields';
import { day, itemsSchema, requestId, tick } from './invoice';

const amount = z
  .int()
  .min(1, 'Enter an amount of more than zero.')
  .max(MAX_AMOUNT_CENTS * 2, AMOUNT_MESSAGES['too-large']);

const id = z.string().nullish();
const reason = requiredLine('Reason', 300);
const money = { amount, method: z.enum(paymentMethods).nullish(), reference: optionalLine('Reference', 300) };
const shares = z.array(z.object({ invoiceId: z.string(), amount })).max(100);

/** What the sender's screen showed, so that two people do not both record one payment. */
const wasBalance = z.int().nullish();

export const paymentSchema = z.object({
  ...money,
  requestId,
  invoiceId: id,
  clientId: id,
  shares: shares.nullish(),
  paidOn: day('Payment date'),
  sendReceipt: tick,
  wasBalance,
});

export type NewPayment = Omit<z.output<typeof paymentSchema>, 'requestId'>;

export const refundSchema = z.object({ ...money, requestId, clientId: z.string(), paidOn: day('Refund date') });

export const creditApplySchema = z.object({ requestId, invoiceId: z.string(), amount: amount.nullish() });

export const writeOffSchema = z.object({
  requestId,
  invoiceId: z.string(),
  amount: amount.nullish(),
  reason,
  wasBalance,
});

export const creditNoteSchema = z.object({
  requestId,
  invoiceId: z.string(),
  lines: itemsSchema,
  reason,
  send: tick,
  wasBalance,
});

export const reversalSchema = z.object({ id: z.string(), reason });

const bankLine = { day: z.string(), amount, description: z.string().max(1000) };

const atMost = `A file can have at most ${invoiceLimits.deposits} deposits. Download a shorter period.`;

export const bankLinesSchema = z.array(z.object(bankLine)).max(invoiceLimits.deposits, atMost);

export const confirmedDepositsSchema = z
  .array(z.object({ ...bankLine, key: z.string().max(64), clientId: id, shares }))
  .max(invoiceLimits.deposits, atMost);
