import type { FilterQuery } from '@mikro-orm/core';
import { linesOf } from '#common/invoices/document';
import { may, notPermitted } from '#common/permissions';
import { dayOf } from '#common/time';
import { forbidden } from '../../graphql/access';
import type { Viewer } from '../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../graphql/pagination';
import { searchConditions } from '../../graphql/search';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { Client, scope } from '../clients';
import type { AttachmentService } from './attachment.service';
import type { Copy, InvoiceCopies } from './copies';
import { currentEmail, Invoice, InvoiceStatus } from './invoice.entity';
import type { InvoiceFilter } from './invoice.inputs';
import type { InvoiceTotals, InvoiceType } from './invoice.types';
import { CreditNote, LedgerEntry } from './ledger/entry.entity';

type Where = FilterQuery<Invoice>;

export const overdueOn = (today: string): Where => ({
  status: InvoiceStatus.OPEN,
  dueOn: { $lt: today },
});

const addressedTo = ({ id, email }: Pick<Client, 'id' | 'email'>): Where => ({
  $or: [{ client: id }, { client: null, clientEmail: email }],
});

/** An invoice is often voided, or put in doubt, because it went to the wrong client. */
const IN_PORTAL: Where = { status: { $ne: InvoiceStatus.VOID }, addressInDoubt: false };

const tally = (counted: string, amount = `sum(balance) filter (where ${counted})`): string =>
  `json_build_object('count', count(*) filter (where ${counted}), 'amount', coalesce(${amount}, 0))`;

const talliesOn = (today: string): string => `${tally("status = 'OPEN'")} as open,
  ${tally(`status = 'OPEN' and due_on < '${today}'`)} as overdue,
  ${tally("status = 'PAID' and (received > 0 or total = 0)", 'sum(received)')} as paid`;

/** Reads the records. */
export class InvoiceService {
  constructor(
    private readonly platform: Platform,
    private readonly attachments: AttachmentService,
    private readonly copies: InvoiceCopies,
  ) {}

  async list(viewer: Viewer, filter: InvoiceFilter, page: PageArgs): Promise<Page<InvoiceType>> {
    const where = await this.matching(viewer, filter);
    const toNodes = (rows: Invoice[]): InvoiceType[] => rows.map((row) => this.describe(viewer, row));
    return findPage<Invoice, InvoiceType>(
      this.platform.db.em(),
      Invoice,
      { where, sortBy: 'createdAt', populate: ['client', 'attachment'], toNodes },
      page,
    );
  }

  async find(viewer: Viewer, id: string): Promise<InvoiceType | null> {
    const where = { $and: [...(await this.matching(viewer, {})), { id: idOrNone(id) }] };
    const invoice = await this.platform.db.em().findOne(Invoice, where, { populate: ['client', 'attachment'] });
    return invoice && this.describe(viewer, invoice);
  }

  async copy(viewer: Viewer, id: string, kind: 'issued' | 'receipt'): Promise<Copy | null> {
    const em = this.platform.db.em();
    const invoice = await em.findOne(Invoice, { $and: [...(await this.matching(viewer, {})), { id: idOrNone(id) }] });
    return invoice && this.copies[kind](em, invoice);
  }

  async creditNote(viewer: Viewer, id: string): Promise<Copy | null> {
    const em = this.platform.db.em();
    const note = await em.findOne(CreditNote, idOrNone(id), { populate: ['invoice'] });
    const isShown = note && (viewer.isAdmin || !note.reversedOn) && (await this.find(viewer, note.invoice.id));
    return isShown ? this.copies.creditNote(em, note) : null;
  }

  /** In cents, by return. One with no invoice, or only void ones, is absent. It checks no access. */
  async owingOnReturns(em: Transaction, returnIds: string[]): Promise<Map<string, number>> {
    if (returnIds.length === 0) return new Map();
    const sql =
      "select return_id, sum(balance) as owing from invoice where return_id in (?) and status <> 'VOID' group by 1";
    const rows = await em.execute<{ return_id: string; owing: string }[]>(sql, [returnIds.map(idOrNone)]);
    return new Map(rows.map((row) => [row.return_id, Number(row.owing)]));
  }

  async totals(viewer: Viewer, { search, clientId, returnId }: InvoiceFilter): Promise<InvoiceTotals> {
    if (viewer.isAdmin && !clientId && !may(viewer, 'wholeFirm')) throw forbidden(notPermitted('wholeFirm'));
    const where = await this.matching(viewer, { search, clientId, returnId });
    const reads = this.platform.db.readsFor(viewer);
    const credits = {
      invoice: null,
      reversedOn: null,
      ...(clientId && { client: idOrNone(clientId) }),
      ...scope(viewer).sees('client'),
    };
    const [tallies, { credit }] = await Promise.all([
      reads.totals<Invoice, Omit<InvoiceTotals, 'credit'>>(Invoice, { $and: where }, talliesOn(this.today())),
      reads.totals<LedgerEntry, { credit: number }>(LedgerEntry, credits, 'coalesce(sum(amount), 0) as credit'),
    ]);
    return { ...tallies, credit };
  }

  /** Every read starts from this. */
  private async matching(
    viewer: Viewer,
    { search, clientId, returnId, status, overdue }: InvoiceFilter,
  ): Promise<Where[]> {
    const where: Where[] = searchConditions(search).map((word) =>
      viewer.isAdmin ? { $or: [{ searchText: word }, { noteSearch: word }] } : { searchText: word },
    );
    where.push(scope(viewer).seesAddressed('client', 'clientEmail'));
    if (!viewer.isAdmin) where.push(IN_PORTAL);
    if (clientId) where.push(await this.addressedToClient(idOrNone(clientId)));
    if (returnId) where.push({ returnId: idOrNone(returnId) });
    if (status) where.push({ status });
    if (overdue) where.push(overdueOn(this.today()));
    return where;
  }

  private async addressedToClient(id: string): Promise<Where> {
    const client = await this.platform.db.em().findOne(Client, id, { fields: ['email'] });
    return client ? addressedTo(client) : { client: id };
  }

  private today(): string {
    return dayOf(this.platform.clock.now());
  }

  private describe({ isAdmin }: Viewer, invoice: Invoice): InvoiceType {
    const { id, document, status, dueOn, paidOn, voidedAt, attachmentName } = invoice;
    const { balance, received, credited, writtenOff, returnId, remindersOff } = invoice;
    return {
      ...document,
      id,
      clientId: invoice.client?.id ?? null,
      clientEmail: invoice.clientEmail,
      status,
      paidOn,
      voidedAt,
      currentEmail: currentEmail(invoice),
      overdue: balance > 0 && dueOn < this.today(),
      amountDue: balance,
      balance,
      received,
      credited,
      writtenOff,
      lines: linesOf(document),
      itemised: Boolean(document.lines),
      returnId,
      remindersOff,
      attachmentName,
      attachmentUrl: this.attachments.linkPath(invoice),
      note: isAdmin ? invoice.note : null,
      addressInDoubt: invoice.addressInDoubt,
    };
  }
}
