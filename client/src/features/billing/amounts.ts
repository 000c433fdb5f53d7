import { AMOUNT_MESSAGES, formatCents, parseAmount } from '#common/money';
import classes from './invoices.module.css';

export const AMOUNT = {
  className: classes.amount,
  inputMode: 'decimal',
  autoComplete: 'off',
  leftSection: '$',
  placeholder: '0.00',
} as const;

export const amountText = (cents: number): string => (cents < 0 ? '-' : '') + formatCents(Math.abs(cents)).slice(1);

export function centsIn(typed: string | null): number | null {
  const parsed = parseAmount(typed ?? '');
  return parsed.kind === 'amount' ? parsed.cents : null;
}

/** For a field that needs an amount above zero. */
export function checkAmount(typed: string): string | null {
  const parsed = parseAmount(typed);
  if (parsed.kind !== 'amount') return AMOUNT_MESSAGES[parsed.kind];
  return parsed.cents > 0 ? null : 'Enter an amount of more than zero.';
}
