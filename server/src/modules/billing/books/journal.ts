import type { FilterQuery } from '@mikro-orm/core';
import { type InvoiceDocument, linesOf } from '#common/invoices/document';
import type { Tax } from '#common/invoices/figures';
import { entryLabels, methodLabels } from '#common/invoices/ledger';
import { type PricedItem, sum } from '#common/invoices/lines';
import { displayName, listed } from '#common/text';
import { dayOf } from '#common/time';
import type { Transaction } from '../../../platform/database';
import { Invoice } from '../invoice.entity';
import { CreditNote, LedgerEntry } from '../ledger/entry.entity';
import { inBatches } from '../ledger/statement-lines';

/** A null `exportId` is all that no export has carried. */
export type Selection = { from: string; to: string } | { exportId: string | null };

/** An invoice, a credit note or a write-off, or the undoing of one. Its figures are as printed, and `sign` says which way they count. */
export interface Sale {
  sign: 1 | -1;
  isWriteOff?: boolean;
  number: string;
  day: string;
  dueOn: string;
  customer: string;
  email: string;
  memo: string;
  service: string;
  lines: PricedItem[];
  taxes: Tax[];
}

export interface Money {
  day: string;
  /** Above zero, money in. */
  amount: number;
  payer: string;
  description: string;
  reference: string;
}

export interface Journal {
  sales: Sale[];
  money: Money[];
}

type Mark = [day: string | null, exportId: string | null];

/** What is undone counts in the period when that happened, so no closed period changes. Done and undone together, it is left out. */
function counted(selection: Selection, done: Mark, undone: Mark): { sign: 1 | -1; day: string } | null {
  const isIn = ([day, exportId]: Mark): boolean =>
    day !== null &&
    ('exportId' in selection ? exportId === selection.exportId : day >= selection.from && day <= selection.to);
  if (isIn(done) === isIn(undone)) return null;
  return isIn(done) ? { sign: 1, day: String(done[0]) } : { sign: -1, day: String(undone[0]) };
}

const nameOf = ({ invoice, client }: Partial<Pick<LedgerEntry, 'invoice' | 'client'>>): string => {
  const owner = invoice ? invoice.client : client;
  return owner ? displayName(owner) : (invoice?.document.clientName ?? '');
};

/** What is left over is held for whoever paid. With nothing left, it is known only whose invoices were paid. */
function payerOf(parts: LedgerEntry[]): string {
  const held = parts.filter(({ invoice }) => !invoice);
  return listed([...new Set((held.length > 0 ? held : parts).map(nameOf))].toSorted());
}

function saleOf(invoice: Invoice, document: InvoiceDocument, sign: 1 | -1, day: string, undoes: boolean): Sale {
  const { number, service, description, taxes } = document;
  return {
    sign,
    day,
    number: undoes ? `${number}-X` : number,
    dueOn: !undoes && document === invoice.document ? invoice.dueOn : day,
    customer: nameOf({ invoice }),
    email: invoice.clientEmail,
    memo: undoes ? `Cancels ${number}` : (description ?? ''),
    service,
    lines: linesOf(document),
    taxes,
  };
}

export async function readJournal(em: Transaction, selection: Selection): Promise<Journal> {
  const days = 'from' in selection && { $gte: selection.from, $lte: selection.to };
  const { exportId = null } = 'exportId' in selection ? selection : {};
  const invoices = await em.find(
    Invoice,
    { $or: [days ? { issuedOn: days } : { exportId }, { voidedAt: { $ne: null } }] },
    { populate: ['client'] },
  );
  const where: FilterQuery<LedgerEntry> = {
    kind: ['PAYMENT', 'REFUND', 'CREDIT_NOTE', 'WRITE_OFF'],
    $or: [days ? { day: days } : { exportId }, { reversedOn: { $ne: null } }],
  };
  const entries = await em.find(LedgerEntry, where, {
    populate: ['client', 'invoice.client'],
    orderBy: { createdAt: 'asc', invoice: 'desc' },
  });
  const noteIds = entries.flatMap(({ kind, batchId }) => (kind === 'CREDIT_NOTE' ? batchId : []));
  const notes = await em.find(CreditNote, { id: noteIds }, { populate: ['invoice.client'] });

  const [sales, money]: [Sale[], Money[]] = [[], []];
  for (const invoice of invoices) {
    const { issuedOn, voidedAt, voidExportId } = invoice;
    const as = counted(selection, [issuedOn, invoice.exportId], [voidedAt && dayOf(voidedAt), voidExportId]);
    if (as) sales.push(saleOf(invoice, invoice.document, as.sign, as.day, as.sign < 0));
  }
  for (const parts of inBatches(entries)) {
    const [first] = parts;
    const as = counted(selection, [first.day, first.exportId], [first.reversedOn, first.reversalExportId]);
    if (!as) continue;
    const [amount, undoes, against] = [
      sum(parts.map((part) => part.amount)),
      as.sign < 0,
      as.sign < 0 ? 1 : -1,
    ] as const;
    const note = notes.find(({ id }) => id === first.batchId);
    if (note) sales.push(saleOf(note.invoice, note.document, against, as.day, undoes));
    else if (first.kind === 'WRITE_OFF' && first.invoice) {
      const { document } = first.invoice;
      const lines = [
        { description: `Bad debt, ${document.number}`, quantity: 1, unitPrice: amount, amount, gst: false, pst: false },
      ];
      const said = {
        number: `${document.number}-W${first.id.slice(0, 4)}`,
        service: 'Bad debt',
        // Its reason is for staff, and the books may print a memo for the customer.
        description: null,
        lines,
        taxes: [],
      };
      sales.push({ ...saleOf(first.invoice, { ...document, ...said }, against, as.day, undoes), isWriteOff: true });
    } else {
      const numbers = parts.flatMap(({ invoice }) => invoice?.document.number ?? []).toSorted();
      const what = [
        undoes && 'Reversed',
        entryLabels[first.kind],
        first.method && methodLabels[first.method],
        first.reference,
      ];
      money.push({
        day: as.day,
        amount: as.sign * amount,
        payer: payerOf(parts),
        description: what.filter(Boolean).join(', '),
        reference: numbers.join(' '),
      });
    }
  }
  return {
    sales: sales.toSorted((a, b) => a.day.localeCompare(b.day) || a.number.localeCompare(b.number)),
    money: money.toSorted((a, b) => a.day.localeCompare(b.day)),
  };
}
