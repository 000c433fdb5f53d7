import { type FilterQuery, raw } from '@mikro-orm/core';
import { may, notPermitted } from '#common/permissions';
import { dayOf } from '#common/time';
import { forbidden } from '../../graphql/access';
import type { Viewer } from '../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../graphql/pagination';
import { searchConditions } from '../../graphql/search';
import { idOrNone } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { Client, scope } from '../clients';
import type { AttachmentService } from './attachment.service';
import type { Copy, InvoiceCopies } from './copies';
import { currentEmail, Invoice, InvoiceStatus } from './invoice.entity';
import type { InvoiceFilter } from './invoice.inputs';
import type { InvoiceTally, InvoiceTotals, InvoiceType } from './invoice.types';

type Where = FilterQuery<Invoice>;

const overdueOn = (today: string): Where => ({
  status: InvoiceStatus.OPEN,
  dueOn: { $lt: today },
  amountDue: { $gt: 0 },
});

const addressedTo = ({ id, email }: Pick<Client, 'id' | 'email'>): Where => ({
  $or: [{ client: id }, { client: null, clientEmail: email }],
});

/** An invoice is often voided, or put in doubt, because it went to the wrong client. */
const IN_PORTAL: Where = { status: { $ne: InvoiceStatus.VOID }, addressInDoubt: false };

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

  async totals(viewer: Viewer, { search, clientId }: InvoiceFilter): Promise<InvoiceTotals> {
    if (viewer.isAdmin && !clientId && !may(viewer, 'wholeFirm')) throw forbidden(notPermitted('wholeFirm'));
    const where = await this.matching(viewer, { search, clientId });
    const tally = (name: string, column: string, condition: string, values: unknown[]): string[] => [
      raw(`count(*) filter (where ${condition}) as ${name}_count`, values),
      raw(`coalesce(sum(${column}) filter (where ${condition}), 0) as ${name}_amount`, values),
    ];
    const sums = await this.platform.db
      .em()
      .createQueryBuilder(Invoice)
      .select([
        ...tally('open', 'amount_due', 'status = ?', [InvoiceStatus.OPEN]),
        ...tally('overdue', 'amount_due', 'status = ? and due_on < ? and amount_due > 0', [
          InvoiceStatus.OPEN,
          this.today(),
        ]),
        ...tally('paid', 'total', 'status = ?', [InvoiceStatus.PAID]),
      ])
      .where({ $and: where })
      .execute<Record<string, string>>('get', false);
    const read = (name: string): InvoiceTally => ({
      count: Number(sums[`${name}_count`]),
      amount: Number(sums[`${name}_amount`]),
    });
    return { open: read('open'), overdue: read('overdue'), paid: read('paid') };
  }

  /** Every read starts from this. */
  private async matching(viewer: Viewer, { search, clientId, status, overdue }: InvoiceFilter): Promise<Where[]> {
    const where: Where[] = searchConditions(search).map((searchText) => ({ searchText }));
    where.push(scope(viewer).seesAddressed('client', 'clientEmail'));
    if (!viewer.isAdmin) where.push(IN_PORTAL);
    if (clientId) where.push(await this.addressedToClient(idOrNone(clientId)));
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
    const open = status === InvoiceStatus.OPEN;
    return {
      ...document,
      id,
      clientId: invoice.client?.id ?? null,
      clientEmail: invoice.clientEmail,
      status,
      paidOn,
      voidedAt,
      currentEmail: currentEmail(invoice),
      overdue: open && document.amountDue > 0 && dueOn < this.today(),
      amountDue: open ? document.amountDue : 0,
      attachmentName,
      attachmentUrl: this.attachments.linkPath(invoice),
      note: isAdmin ? invoice.note : null,
      addressInDoubt: invoice.addressInDoubt,
    };
  }
}
