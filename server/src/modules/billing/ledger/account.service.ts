import type { FilterQuery } from '@mikro-orm/core';
import { daysAfter } from '#common/due-dates';
import { ageingOf } from '#common/invoices/ledger';
import { sum } from '#common/invoices/lines';
import { displayName } from '#common/text';
import { dayOf } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Client, scope } from '../../clients';
import { addressOf } from '../addressee';
import { Invoice, InvoiceStatus } from '../invoice.entity';
import { printer } from '../pdf/printer';
import { CreditNote, LedgerEntry } from './entry.entity';
import { creditOf, holderOf } from './ledger';
import type { LedgerFilter } from './ledger.inputs';
import type { AgeingReport, ClientAccountType, EntryType } from './ledger.types';
import { statementLines } from './statement-lines';

const visibleTo = (viewer: Viewer): object => ({
  $and: [scope(viewer).seesAddressed('client', 'clientEmail'), viewer.isAdmin ? {} : { addressInDoubt: false }],
});

/** As `holderOf` has it: their own, and those to a bare address that no other client shares. */
async function heldBy(em: Transaction, { id, email }: Client): Promise<object> {
  const isOwn = email && (await em.count(Client, { email, mergedInto: null })) === 1;
  return { $or: [{ client: id }, ...(isOwn ? [{ client: null, clientEmail: email, addressInDoubt: false }] : [])] };
}

/** Reads the ledger: entries, balances, ageing and statements. */
export class AccountService {
  constructor(private readonly platform: Platform) {}

  async entries(viewer: Viewer, { clientId, invoiceId }: LedgerFilter, page: PageArgs): Promise<Page<EntryType>> {
    const em = this.platform.db.em();
    const client = clientId ? await this.client(em, viewer, clientId) : null;
    const invoices = em
      .createQueryBuilder(Invoice)
      .select('id')
      .where({
        $and: [visibleTo(viewer), client ? await heldBy(em, client) : {}, invoiceId ? { id: idOrNone(invoiceId) } : {}],
      });
    // A move between an invoice and the credit has two parts, and is listed by where the money went.
    const onInvoices = { invoice: { $in: invoices.getKnexQuery() }, kind: { $ne: 'CREDIT_FREED' } };
    const onCredit = {
      invoice: null,
      kind: { $ne: 'CREDIT_APPLIED' },
      ...scope(viewer).sees('client'),
      ...(client && { client }),
    };
    // A credit note on an invoice that was paid went to the client's credit, and is still that invoice's.
    const notes = em
      .createQueryBuilder(CreditNote)
      .select('id')
      .where({ invoice: { $in: invoices.getKnexQuery() } });
    const where: object[] = [
      { $or: [onInvoices, { ...onCredit, ...(invoiceId && { batchId: { $in: notes.getKnexQuery() } }) }] },
    ];
    if (clientId && !client) where.push({ id: idOrNone('') });
    // What was reversed may have been someone else's, and a void invoice too.
    if (!viewer.isAdmin) where.push({ reversedOn: null, kind: { $ne: 'CREDIT_FREED' } });
    const toNodes = async (rows: LedgerEntry[]): Promise<EntryType[]> => {
      const batchId = viewer.isAdmin ? rows.map((row) => row.batchId) : [];
      const parts = batchId.length > 0 ? await em.find(LedgerEntry, { batchId, amount: { $gt: 0 } }) : [];
      const wholeOf = (row: LedgerEntry): number =>
        sum(parts.filter((part) => part.batchId === row.batchId).map(({ amount }) => amount)) || Math.abs(row.amount);
      return (await em.populate(rows, ['client', 'invoice.client'])).map((row) => ({
        ...describe(viewer, row),
        wholeAmount: wholeOf(row),
      }));
    };
    return findPage(
      em,
      LedgerEntry,
      { where: where as FilterQuery<LedgerEntry>[], sortBy: 'createdAt', toNodes },
      page,
    );
  }

  async account(viewer: Viewer, clientId: string): Promise<ClientAccountType | null> {
    const em = this.platform.db.em();
    const client = await this.client(em, viewer, clientId);
    if (!client) return null;
    const open = (whose: object): Promise<Invoice[]> =>
      em.find(
        Invoice,
        { $and: [visibleTo(viewer), whose], status: InvoiceStatus.OPEN },
        { orderBy: { issuedOn: 'asc', createdAt: 'asc' } },
      );
    const own = await open(await heldBy(em, client));
    const { householdId } = client;
    const relatives = householdId
      ? await em.find(Client, { householdId, id: { $ne: client.id } }, { fields: ['id'] })
      : [];
    const theirs = relatives.length > 0 ? await open({ client: relatives.map(({ id }) => id) }) : [];
    return {
      id: client.id,
      address: addressOf(client),
      ageing: ageingOf(own, await creditOf(em, client.id), this.today()),
      payable: [...own, ...theirs].map(({ id, document, issuedOn, balance }) => ({
        ...document,
        id,
        issuedOn,
        balance,
      })),
    };
  }

  /** For owners. */
  async ageing(): Promise<AgeingReport> {
    const em = this.platform.db.em();
    const open = await em.find(Invoice, { status: InvoiceStatus.OPEN }, { populate: ['client'] });
    const held = await em.find(LedgerEntry, { invoice: null, reversedOn: null }, { populate: ['client'] });
    const accounts = new Map<string, { clientId: string | null; name: string; open: Invoice[]; credit: number }>();
    const accountOf = (client: Client | null, email = '', name = ''): { open: Invoice[]; credit: number } => {
      const blank = {
        clientId: client?.id ?? null,
        name: client ? displayName(client) : `${name} (${email})`,
        open: [],
        credit: 0,
      };
      const account = accounts.get(client?.id ?? email) ?? blank;
      accounts.set(client?.id ?? email, account);
      return account;
    };
    for (const invoice of open)
      accountOf(await holderOf(em, invoice), invoice.clientEmail, invoice.document.clientName).open.push(invoice);
    for (const { client, amount } of held) accountOf(client).credit += amount;
    const rows = [...accounts.values()]
      .filter((account) => account.open.length > 0 || account.credit !== 0)
      .map((account) => ({ ...account, ageing: ageingOf(account.open, account.credit, this.today()) }))
      .toSorted((a, b) => b.ageing.balance - a.ageing.balance || a.name.localeCompare(b.name));
    return { rows, total: ageingOf(open, sum(held.map(({ amount }) => amount)), this.today()) };
  }

  /** Up to today, and by default for a year. What came before `from` is brought forward. */
  async statement(viewer: Viewer, clientId: string, from?: string): Promise<{ name: string; pdf: Buffer } | null> {
    const [em, today] = [this.platform.db.em(), this.today()];
    const client = await this.client(em, viewer, clientId);
    if (!client) return null;
    const invoices = await em.find(Invoice, { $and: [visibleTo(viewer), await heldBy(em, client)] });
    const entries = await em.find(LedgerEntry, { $or: [{ invoice: invoices }, { client }] });
    const credit = sum(entries.map(({ invoice, reversedOn, amount }) => (invoice || reversedOn ? 0 : amount)));
    const since = from && from <= today ? from : daysAfter(today, -365);
    const pdf = await printer('renderStatement', {
      clientName: displayName(client),
      clientAddress: addressOf(client),
      from: since,
      to: today,
      lines: statementLines(invoices, entries, since),
      ageing: ageingOf(invoices, credit, today),
    });
    return { name: `Statement ${today}.pdf`, pdf };
  }

  private client(em: Transaction, viewer: Viewer, id: string): Promise<Client | null> {
    return em.findOne(Client, { id: idOrNone(id), mergedInto: null, ...scope(viewer).sees('id') });
  }

  private today(): string {
    return dayOf(this.platform.clock.now());
  }
}

function describe({ isAdmin }: Viewer, entry: LedgerEntry): Omit<EntryType, 'wholeAmount'> {
  const { id, kind, day, amount, batchId, method, reversedOn, invoice } = entry;
  const client = invoice ? invoice.client : entry.client;
  const isShown = invoice && (isAdmin || !invoice.voidedAt);
  return {
    id,
    kind,
    day,
    amount,
    batchId,
    method,
    reversedOn,
    clientId: client?.id,
    clientName: client ? displayName(client) : (invoice?.document.clientName ?? ''),
    invoiceNumber: isShown ? invoice.document.number : null,
    reference: isAdmin || kind === 'CREDIT_NOTE' ? entry.reference : null,
    reversalReason: isAdmin ? entry.reversalReason : null,
  };
}
