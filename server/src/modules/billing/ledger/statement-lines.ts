import { entryLabels, methodLabels } from '#common/invoices/ledger';
import { sum } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { listed } from '#common/text';
import type { Invoice } from '../invoice.entity';
import type { LedgerEntry } from './entry.entity';

export interface StatementLine {
  day: string;
  label: string;
  /** Above zero, a charge. */
  amount: number;
}

export function inBatches(entries: LedgerEntry[]): [LedgerEntry, ...LedgerEntry[]][] {
  const batches = new Map<string, [LedgerEntry, ...LedgerEntry[]]>();
  for (const entry of entries) {
    const key = `${entry.batchId} ${entry.reversedOn}`;
    batches.set(key, [entry, ...(batches.get(key) ?? [])]);
  }
  return [...batches.values()];
}

/** A void invoice may have been someone else's, so it is left out, and so is whatever was reversed on it. */
export function statementLines(invoices: Invoice[], entries: LedgerEntry[], from: string): StatementLine[] {
  const charges = invoices
    .filter(({ voidedAt }) => !voidedAt)
    .map(({ issuedOn, document, total, createdAt }) => ({
      day: issuedOn,
      label: `Invoice ${document.number}`,
      amount: total,
      at: +createdAt,
    }));
  const shown = entries.filter(({ invoice, reversedOn }) => !(invoice?.voidedAt && reversedOn));
  const credits = inBatches(shown).flatMap((parts) => {
    const [{ kind, method, reference, day, reversedOn, createdAt }] = parts;
    const amount = sum(parts.map((part) => part.amount));
    const numbers = parts
      .flatMap(({ invoice }) => (invoice && !invoice.voidedAt ? invoice.document.number : []))
      .toSorted();
    const what = kind === 'CREDIT_NOTE' ? `${entryLabels[kind]} ${reference}` : entryLabels[kind];
    const how = method && method !== 'OTHER' ? ` (${methodLabels[method]})` : '';
    const held = sum(parts.map((part) => (part.invoice ? 0 : part.amount)));
    const rest = held > 0 ? `, with ${formatCents(held)} held as credit` : '';
    const label = what + how + (numbers.length > 0 && kind !== 'CREDIT_NOTE' ? `, on ${listed(numbers)}${rest}` : '');
    const undone = reversedOn
      ? [{ day: reversedOn, label: `Reversed: ${label}`, amount, at: Number.MAX_SAFE_INTEGER }]
      : [];
    return amount === 0 ? [] : [{ day, label, amount: -amount, at: +createdAt }, ...undone];
  });
  const all = [...charges, ...credits].toSorted((a, b) => a.day.localeCompare(b.day) || a.at - b.at);
  const before = all.filter(({ day }) => day < from);
  const forward = { day: from, label: 'Balance brought forward', amount: sum(before.map(({ amount }) => amount)) };
  return [...(before.length > 0 ? [forward] : []), ...all.slice(before.length)];
}
