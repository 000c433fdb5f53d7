import { createHash } from 'node:crypto';
import { daysAfter } from '#common/due-dates';
import { daysBetween } from '#common/invoices/ledger';
import { sum } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { cleanLine, displayName, foldForSearch } from '#common/text';
import { formatDay } from '#common/time';
import { bankLinesSchema, confirmedDepositsSchema } from '#common/validation/ledger';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import { Client, listed } from '../../clients';
import { Invoice, InvoiceStatus } from '../invoice.entity';
import { LedgerEntry } from '../ledger/entry.entity';
import { holderOf } from '../ledger/ledger';
import { lockBooks } from '../ledger/locks';
import type { PaymentService } from '../ledger/payment.service';
import { inBatches } from '../ledger/statement-lines';
import type { BankDepositInput, BankMatch } from './bank.types';
import { type Candidate, matchAll } from './match';

/** A payment that was typed in may be dated a few days from the bank's day. */
const NEAR_DAYS = 5;

const E_TRANSFER = /e-?\s?(?:transfer|tfr|trf)|interac|virement/i;

/** Deposits that are alike in every way are told apart by counting them, so the second of two is not taken for the first. */
function keysOf(deposits: BankDepositInput[]): string[] {
  const counts = new Map<string, number>();
  return deposits.map(({ day, amount, description }) => {
    const likeness = [day, amount, foldForSearch(description).replace(/[^\p{L}\d]/gu, '')].join(' ');
    counts.set(likeness, (counts.get(likeness) ?? 0) + 1);
    return createHash('sha256')
      .update(`${likeness} ${counts.get(likeness)}`)
      .digest('hex');
  });
}

const namesOf = ({ firstName, lastName, companyName }: Client): string[] => [
  firstName && lastName ? `${firstName} ${lastName}` : '',
  companyName ?? '',
];

function whereItWent(parts: LedgerEntry[]): Omit<BankMatch, 'key' | 'recorded'> {
  const [{ invoice: first, client } = {}] = parts;
  const shares = parts.flatMap(({ invoice, amount }) =>
    invoice ? { invoiceId: invoice.id, number: invoice.document.number, amount } : [],
  );
  return { payer: first?.document.clientName ?? (client && displayName(client)), shares, by: [], sure: false };
}

/** Deposits from a bank's file. The file is read in the browser, and nothing of it is kept but the payments that staff confirm. */
export class BankService {
  constructor(
    private readonly platform: Platform,
    private readonly payments: PaymentService,
  ) {}

  async match(input: unknown): Promise<BankMatch[]> {
    const deposits = parseInput(bankLinesSchema, input);
    const [em, keys] = [this.platform.db.em(), keysOf(deposits)];
    const days = deposits.map(({ day }) => day).toSorted();
    if (!days[0]) return [];
    const around = { $gte: daysAfter(days[0], -NEAR_DAYS), $lte: daysAfter(days.at(-1) ?? days[0], NEAR_DAYS) };
    const paid = await em.find(
      LedgerEntry,
      { kind: 'PAYMENT', reversedOn: null, day: around },
      { populate: ['client', 'invoice'] },
    );
    const recorded = new Set(paid.map(({ bankKey }) => bankKey));
    const others = inBatches(paid.filter(({ bankKey }) => !keys.includes(bankKey ?? '')));

    const lines = deposits.map((deposit, at) => ({
      ...deposit,
      key: String(keys[at]),
      recorded: recorded.has(String(keys[at])),
    }));
    const fresh = lines.filter((line) => !line.recorded);
    const candidates = await this.candidates(em);
    const clients = await em.find(Client, { $and: [listed(), { deactivatedAt: null }] });
    const payers = clients.map((client) => ({ id: client.id, names: [displayName(client), ...namesOf(client)] }));
    const matches = matchAll(fresh, candidates, payers);
    return lines.map((line): BankMatch => {
      if (line.recorded) return { ...line, ...whereItWent(paid.filter(({ bankKey }) => bankKey === line.key)) };
      const match = matches[fresh.indexOf(line)];
      const first = candidates.find(({ id }) => id === match?.invoices[0]?.id);
      const like = others.find(
        (parts) =>
          sum(parts.map(({ amount }) => amount)) === line.amount &&
          Math.abs(daysBetween(parts[0].day, line.day)) <= (parts[0].bankKey ? 0 : NEAR_DAYS) &&
          // A surely matched deposit is not some other client's payment of the same fee.
          (!match?.sure ||
            parts.some(({ invoice, client }) =>
              [first?.clientId, undefined].includes((invoice?.client ?? client)?.id),
            )),
      )?.[0];
      const whose =
        like &&
        (like.invoice ? `on ${like.invoice.document.number}` : `for ${like.client && displayName(like.client)}`);
      const doubt = like
        ? `A payment of ${formatCents(line.amount)} is already recorded ${whose}, dated ${formatDay(like.day)}.`
        : null;
      const shares = (match?.shares ?? []).map((share) => ({
        ...share,
        number: candidates.find(({ id }) => id === share.invoiceId)?.number ?? '',
      }));
      return {
        ...line,
        doubt,
        clientId: first?.clientId ?? match?.payer?.id,
        payer: (first ?? match?.payer)?.names[0],
        shares,
        by: match?.by ?? [],
        sure: Boolean(match?.sure && !doubt),
      };
    });
  }

  /** Returns how many were new. */
  record(viewer: Viewer, input: unknown): Promise<number> {
    const deposits = parseInput(confirmedDepositsSchema, input);
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      let count = 0;
      for (const { key, day, amount, description, clientId, shares } of deposits) {
        if (await tx.count(LedgerEntry, { day, bankKey: key, reversedOn: null })) continue;
        const method = E_TRANSFER.test(description) ? 'E_TRANSFER' : 'BANK';
        const payment = {
          amount,
          paidOn: day,
          method,
          reference: cleanLine(description),
          clientId,
          shares,
          sendReceipt: false,
        } as const;
        await this.payments.take(tx, viewer, payment, key).catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          const message = `Nothing was recorded. The ${formatCents(amount)} of ${formatDay(day)}: ${error.message}`;
          throw new Refusal({ code: error.problems[0]?.code ?? 'INVALID_INPUT', message });
        });
        count++;
      }
      return count;
    });
  }

  /** An owner often pays for their corporation, and one spouse for the other, so a household's names all count. */
  private async candidates(em: Transaction): Promise<(Candidate & { clientId: string | null })[]> {
    const open = await em.find(
      Invoice,
      { status: InvoiceStatus.OPEN },
      { populate: ['client'], orderBy: { issuedOn: 'asc', createdAt: 'asc' } },
    );
    const relatives = await em.find(Client, { householdId: open.flatMap(({ client }) => client?.householdId ?? []) });
    const candidates = [];
    for (const invoice of open) {
      const [{ id, document, balance, issuedOn }, client] = [invoice, await holderOf(em, invoice)];
      const family = client
        ? [client, ...relatives.filter(({ householdId }) => householdId === client.householdId)]
        : [];
      const household = client?.householdId ?? client?.id ?? invoice.clientEmail;
      const names = [document.clientName, ...family.flatMap(namesOf)];
      candidates.push({
        id,
        number: document.number,
        balance,
        issuedOn,
        household,
        names,
        clientId: client?.id ?? null,
      });
    }
    return candidates;
  }
}
