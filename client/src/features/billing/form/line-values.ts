import type { Item } from '#common/invoices/lines';
import { AMOUNT_MESSAGES, parseAmount } from '#common/money';
import { cleanLine } from '#common/text';
import { itemsSchema } from '#common/validation/invoice';
import { amountText, centsIn } from '../amounts';

/** A line as typed. */
export interface LineValues {
  description: string;
  quantity: string;
  unitPrice: string;
  gst: boolean;
  pst: boolean;
}

export function typedLine(line: {
  description: string;
  unitPrice: number;
  quantity?: number | null;
  gst?: boolean | null;
  pst?: boolean | null;
}): LineValues {
  const { description, quantity, unitPrice, gst, pst } = line;
  return {
    description,
    quantity: String(quantity ?? 1),
    unitPrice: amountText(unitPrice),
    gst: Boolean(gst),
    pst: Boolean(pst),
  };
}

const MINUS = /^\s*\$?[-−–]|^\s*\((?=.*\)\s*$)|\)\s*$/g;

const unsigned = (price: string): string => price.replace(MINUS, '');

/** As much as can be read. A price that cannot be is zero, until `problemInLines` says so. */
export function itemOf({ description, quantity, unitPrice, gst, pst }: LineValues): Item {
  const cents = centsIn(unsigned(unitPrice)) ?? 0;
  const hundredths = quantity.trim() ? (centsIn(quantity) ?? 0) : 100;
  return {
    description: cleanLine(description),
    quantity: hundredths / 100,
    unitPrice: unsigned(unitPrice) === unitPrice ? cents : 0 - cents,
    gst,
    pst,
  };
}

export function problemInLines(lines: LineValues[]): string | null {
  const unread = lines.flatMap(({ unitPrice }, at) => {
    const { kind } = parseAmount(unsigned(unitPrice));
    return kind === 'amount'
      ? []
      : { path: [at], message: kind === 'empty' ? 'Enter a price.' : AMOUNT_MESSAGES[kind] };
  });
  const issues = [...(itemsSchema.safeParse(lines.map(itemOf)).error?.issues ?? []), ...unread];
  return (
    issues
      .map(({ path: [at], message }) => (at === undefined ? message : `Line ${Number(at) + 1}: ${message}`))
      .join(' ') || null
  );
}
