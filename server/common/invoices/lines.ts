import { divideHalfUp, formatCents, percentOf } from '../money';

export interface Item {
  description: string;
  /** To two decimals. */
  quantity: number;
  /** In cents. Below zero, the line is a discount. */
  unitPrice: number;
  gst: boolean;
  pst: boolean;
}

export interface PricedItem extends Item {
  amount: number;
}

export const TAXES = [
  { key: 'gst', name: 'GST' },
  { key: 'pst', name: 'PST' },
] as const;

export type TaxKey = (typeof TAXES)[number]['key'];

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

const amountOf = ({ quantity, unitPrice }: Item): number =>
  Number(divideHalfUp(BigInt(Math.round(quantity * 100)) * BigInt(unitPrice), 100n));

/** What a tax is taken on. */
export const baseOf = (lines: PricedItem[], tax: TaxKey): number =>
  sum(lines.filter((line) => line[tax]).map(({ amount }) => amount));

export const taxesOn = (line: Pick<Item, TaxKey>): string =>
  TAXES.flatMap(({ key, name }) => (line[key] ? name : [])).join(' and ');

/** A discount in percent becomes a line for each mix of taxes, so that it lowers each tax by its own share. */
export function priced(items: Item[], discountPercent?: number | null): PricedItem[] {
  const lines = items.map((item) => ({ ...item, amount: amountOf(item) }));
  if (!discountPercent) return lines;
  const discounts = [...new Map(lines.map((line) => [taxesOn(line), line]))].map(([mix, { gst, pst }]) => {
    const base = sum(lines.filter((line) => taxesOn(line) === mix).map(({ amount }) => amount));
    const amount = 0 - percentOf(base, discountPercent);
    const description = `Discount, ${discountPercent}% of ${formatCents(base)}`;
    return { description, quantity: 1, unitPrice: amount, gst, pst, amount };
  });
  return [...lines, ...discounts.filter(({ amount }) => amount !== 0)];
}

/** What `priced` was given, so that a copy of an invoice works its discount out again. */
export function unpriced(lines: PricedItem[]): { items: PricedItem[]; discountPercent?: number } {
  const at = lines.findIndex(({ description }) => /^Discount, [\d.]+% of /.test(description));
  const [items, discountPercent] = [
    lines.slice(0, at),
    Number.parseFloat(lines[at]?.description.slice('Discount, '.length) ?? ''),
  ];
  const said = (all: PricedItem[]): string => all.map(({ description, amount }) => description + amount).join();
  return at > 0 && said(priced(items, discountPercent)) === said(lines) ? { items, discountPercent } : { items: lines };
}

/** The small print under a line: how its amount is reached, and its taxes where the lines differ in those. */
export function detailOf(line: PricedItem, all: PricedItem[]): string {
  const isMixed = new Set(all.map(taxesOn)).size > 1;
  return [
    line.quantity !== 1 && `${line.quantity} × ${formatCents(line.unitPrice)}`,
    isMixed && (taxesOn(line) || 'No tax'),
  ]
    .filter(Boolean)
    .join(' · ');
}
