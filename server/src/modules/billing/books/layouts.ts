import { baseOf, type PricedItem, sum, TAXES, taxesOn } from '#common/invoices/lines';
import type { BillingSettings } from '#common/invoices/settings';
import { divideHalfUp, toDollars } from '#common/money';
import { cleanLine } from '#common/text';
import { type Columns, writeCsv } from '../../../platform/csv';
import type { Journal, Money, Sale } from './journal';

export const LAYOUTS = ['quickbooks', 'xero'] as const;
export const PARTS = ['invoices', 'credits', 'payments'] as const;

interface Row extends PricedItem {
  sale: Sale;
  tax: number;
  taxName: string;
  account: string;
}

/** Takes each discount off the charges that have the same taxes, for an importer that refuses a negative line. */
function withoutDiscountLines(lines: PricedItem[]): PricedItem[] {
  const left = lines.map((line) => ({ ...line }));
  for (const discount of left.filter(({ amount }) => amount < 0)) {
    for (const charge of left.filter((line) => line.amount > 0 && taxesOn(line) === taxesOn(discount))) {
      const off = Math.min(charge.amount, -discount.amount);
      charge.amount -= off;
      discount.amount += off;
    }
  }
  return left.flatMap((line, at) => {
    if (line.amount === lines[at]?.amount) return line;
    const changed = { ...line, quantity: 1, unitPrice: line.amount };
    return line.unitPrice >= 0
      ? { ...changed, description: `${line.description} (after discount)` }
      : line.amount === 0
        ? []
        : changed;
  });
}

/** Each tax was rounded once for the whole sale, so it is shared among the lines by running totals, which add up exactly. */
function rowsOf(sale: Sale, lines: PricedItem[], settings: BillingSettings): Row[] {
  const taxUpTo = (count: number): number =>
    sum(
      TAXES.map(({ key, name }) => {
        const [cents, base] = [sale.taxes.find((tax) => tax.name === name)?.cents ?? 0, baseOf(lines, key)];
        return base > 0
          ? Number(divideHalfUp(BigInt(cents) * BigInt(baseOf(lines.slice(0, count), key)), BigInt(base)))
          : 0;
      }),
    );
  return lines.map((line, at) => ({
    ...line,
    sale,
    tax: taxUpTo(at + 1) - taxUpTo(at),
    taxName: line.gst ? (line.pst ? settings.taxBoth : settings.taxGst) : line.pst ? settings.taxPst : settings.taxNone,
    account: sale.isWriteOff ? settings.badDebtAccount : settings.salesAccount,
  }));
}

const signed = ({ sale }: Row, cents: number): number => toDollars(sale.sign * cents) || 0;
const blank = (): null => null;

// docs/books.md says where each layout comes from.
const SALES: Record<(typeof LAYOUTS)[number], Columns<Row>> = {
  quickbooks: {
    '*InvoiceNo': ({ sale }) => sale.number,
    '*Customer': ({ sale }) => sale.customer,
    '*InvoiceDate': ({ sale }) => sale.day,
    '*DueDate': ({ sale }) => sale.dueOn,
    Terms: blank,
    Location: blank,
    Memo: ({ sale }) => cleanLine(sale.memo) || null,
    'Item(Product/Service)': ({ sale }) => sale.service,
    ItemDescription: (row) => row.description,
    ItemQuantity: (row) => row.quantity,
    ItemRate: (row) => signed(row, row.unitPrice),
    '*ItemAmount': (row) => signed(row, row.amount),
    ItemTaxCode: (row) => row.taxName,
    ItemTaxAmount: (row) => signed(row, row.tax),
  },
  xero: {
    '*ContactName': ({ sale }) => sale.customer,
    EmailAddress: ({ sale }) => sale.email,
    '*InvoiceNumber': ({ sale }) => sale.number,
    Reference: ({ sale }) => cleanLine(sale.memo).slice(0, 255) || null,
    '*InvoiceDate': ({ sale }) => sale.day,
    '*DueDate': ({ sale }) => sale.dueOn,
    '*Description': (row) => row.description,
    '*Quantity': (row) => row.quantity,
    '*UnitAmount': (row) => signed(row, row.unitPrice),
    '*AccountCode': (row) => row.account,
    '*TaxType': (row) => row.taxName,
    TaxAmount: (row) => signed(row, row.tax),
    Currency: () => 'CAD',
  },
};

/** Neither program imports payments as such, so these are bank lines, to be matched to the invoices there. */
const MONEY: Record<(typeof LAYOUTS)[number], Columns<Money>> = {
  quickbooks: {
    Date: (row) => row.day,
    Description: (row) => [row.payer, row.reference, row.description].filter(Boolean).join(', '),
    Amount: (row) => toDollars(row.amount),
  },
  xero: {
    '*Date': (row) => row.day,
    '*Amount': (row) => toDollars(row.amount),
    Payee: (row) => row.payer,
    Description: (row) => row.description,
    Reference: (row) => row.reference,
  },
};

export function writeBooks(
  { sales, money }: Journal,
  layout: (typeof LAYOUTS)[number],
  part: (typeof PARTS)[number],
  settings: BillingSettings,
): AsyncGenerator<string> {
  if (part === 'payments') return writeCsv(MONEY[layout], [money]);
  const wanted = sales.filter(({ sign }) => sign === (part === 'invoices' ? 1 : -1));
  const rows = wanted.map((sale) =>
    rowsOf(sale, layout === 'quickbooks' ? withoutDiscountLines(sale.lines) : sale.lines, settings),
  );
  return writeCsv(SALES[layout], rows);
}
