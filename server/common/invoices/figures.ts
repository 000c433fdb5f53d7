import { firm } from '../firm/current';
import { percentOf } from '../money';
import { baseOf, type Item, priced, type PricedItem, sum, TAXES } from './lines';

export interface Amounts {
  /** Before tax. Like every figure here, in cents. */
  invoiceAmount: number | null;
  amountDue: number | null;
  /** Already received. */
  deposit: number | null;
  gst: boolean;
  pst: boolean;
  /** These stand in for `invoiceAmount`, `gst` and `pst`. */
  lines?: Item[];
  discountPercent?: number;
}

export interface Tax {
  name: string;
  percent: number;
  cents: number;
}

export interface Figures {
  subtotal: number;
  taxes: Tax[];
  total: number;
  amountDue: number;
  /** An invoice for one amount has none. */
  lines?: PricedItem[];
}

/** Each tax is on the price before any tax, and is rounded once. Either amount stands in for the other. */
export function figuresOf({ invoiceAmount, amountDue, deposit, gst, pst, ...more }: Amounts): Figures {
  const unitPrice = invoiceAmount ?? (amountDue ?? 0) + (deposit ?? 0);
  const lines = priced(more.lines ?? [{ description: '', quantity: 1, unitPrice, gst, pst }], more.discountPercent);
  const subtotal = sum(lines.map(({ amount }) => amount));
  const taxes = TAXES.filter(({ key }) => lines.some((line) => line[key])).map(({ key, name }): Tax => {
    const percent = firm.salesTax[key];
    return { name, percent, cents: percentOf(baseOf(lines, key), percent) };
  });
  const total = taxes.reduce((sum, { cents }) => sum + cents, subtotal);
  // An amount due that is the total less a tax was worked out before that tax was added. Nobody paid the tax alone.
  const beforeATax = [subtotal, ...taxes.map(({ cents }) => total - cents)];
  const follows = amountDue === null || deposit !== null || beforeATax.includes(amountDue);
  return {
    subtotal,
    taxes,
    total,
    amountDue: follows ? total - (deposit ?? 0) : amountDue,
    ...(more.lines && { lines }),
  };
}

/** The amount before tax that comes to this total. Null where rounding lets none, as with about one total in ten. */
export function beforeTax(total: number, { gst, pst }: Pick<Amounts, 'gst' | 'pst'>): number | null {
  const near = Math.round(total / (1 + ((gst ? firm.salesTax.gst : 0) + (pst ? firm.salesTax.pst : 0)) / 100));
  const totalOf = (invoiceAmount: number): number =>
    figuresOf({ invoiceAmount, amountDue: null, deposit: null, gst, pst }).total;
  return [near, near - 1, near + 1].find((amount) => amount >= 0 && totalOf(amount) === total) ?? null;
}
