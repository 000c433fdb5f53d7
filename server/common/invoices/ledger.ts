import { DAY_MS } from '../limits';
import { sum } from './lines';

export const entryLabels = {
  PAYMENT: 'Payment',
  REFUND: 'Refund',
  CREDIT_NOTE: 'Credit note',
  WRITE_OFF: 'Written off',
  /** From a client's credit to an invoice. */
  CREDIT_APPLIED: 'Credit applied',
  /** From a void invoice to its client's credit. */
  CREDIT_FREED: 'Moved to credit',
} as const;

export type EntryKind = keyof typeof entryLabels;

export const methodLabels = {
  E_TRANSFER: 'e-Transfer',
  CHEQUE: 'Cheque',
  CASH: 'Cash',
  CARD: 'Card',
  BANK: 'Bank deposit',
  OTHER: 'Other',
} as const;

export type PaymentMethod = keyof typeof methodLabels;

export const paymentMethods = Object.keys(methodLabels) as PaymentMethod[];

interface Entry {
  kind: EntryKind;
  amount: number;
  day: string;
  atIssue: boolean;
  reversedOn: string | null;
}

export interface Standing {
  balance: number;
  /** Payments and applied credit, less what a credit note gave back. */
  received: number;
  credited: number;
  writtenOff: number;
  paidOn: string | null;
}

/** All that has become of an invoice. `noted` is the sum of its credit notes, whose entries hold only what was still owing. */
export function standingFrom(total: number, entries: Entry[], noted: number): Standing {
  const live = entries.filter(({ reversedOn }) => !reversedOn);
  const of = (...kinds: EntryKind[]): Entry[] => live.filter(({ kind }) => kinds.includes(kind));
  const cents = (some: Entry[]): number => sum(some.map(({ amount }) => amount));
  const money = of('PAYMENT', 'CREDIT_APPLIED', 'CREDIT_FREED');
  const [balance, writtenOff] = [total - cents(live), cents(of('WRITE_OFF'))];
  const days = money.flatMap(({ day, atIssue }) => (atIssue ? [] : day)).toSorted();
  // The rest of a note turned money into the client's credit, which must not count here and again where it is spent.
  const givenBack = Math.min(cents(money), noted - cents(of('CREDIT_NOTE')));
  const received = cents(money) - givenBack;
  const paidOn = balance === 0 && writtenOff === 0 && received > 0 ? (days.at(-1) ?? null) : null;
  return { balance, received, credited: cents(of('CREDIT_NOTE')) + givenBack, writtenOff, paidOn };
}

export const standingLabels = {
  OPEN: 'Open',
  OVERDUE: 'Overdue',
  PAID: 'Paid',
  CREDITED: 'Credited',
  WRITTEN_OFF: 'Written off',
  VOID: 'Void',
};

/** The API calls any invoice with nothing owing paid. This says how it came to that. */
export function standingOf(
  invoice: { status: 'OPEN' | 'PAID' | 'VOID'; overdue: boolean } & Omit<Standing, 'paidOn' | 'balance'>,
): keyof typeof standingLabels {
  if (invoice.status !== 'PAID') return invoice.overdue ? 'OVERDUE' : invoice.status;
  if (invoice.writtenOff > 0) return 'WRITTEN_OFF';
  return invoice.credited > 0 && invoice.received === 0 ? 'CREDITED' : 'PAID';
}

export const ageLabels = {
  current: 'Not yet due',
  upTo30: '1 to 30 days',
  upTo60: '31 to 60 days',
  upTo90: '61 to 90 days',
  over90: 'Over 90 days',
} as const;

export type Age = keyof typeof ageLabels;

export const ages = Object.keys(ageLabels) as Age[];

export type Ageing = Record<Age | 'credit' | 'balance', number>;

export const daysBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

/** By days past the due date. `balance` is all that is owing, less the credit. */
export function ageingOf(open: { dueOn: string; balance: number }[], credit: number, today: string): Ageing {
  const ageing = { current: 0, upTo30: 0, upTo60: 0, upTo90: 0, over90: 0, credit, balance: 0 - credit };
  for (const { dueOn, balance } of open) {
    ageing[ages[Math.max(0, Math.ceil(daysBetween(dueOn, today) / 30))] ?? 'over90'] += balance;
    ageing.balance += balance;
  }
  return ageing;
}

/** Spreads an amount over invoices in the order given. What none of them needs is left out. */
export function spread(
  amount: number,
  invoices: { id: string; balance: number }[],
): { invoiceId: string; amount: number }[] {
  let left = amount;
  return invoices.flatMap(({ id, balance }) => {
    const share = Math.min(left, balance);
    left -= share;
    return share > 0 ? { invoiceId: id, amount: share } : [];
  });
}
