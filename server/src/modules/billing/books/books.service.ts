import { baseOf, sum } from '#common/invoices/lines';
import { displayName, plural } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { lockBooks } from '../ledger/locks';
import type { BooksStanding, SalesFigures, SalesTaxReport } from './books.types';
import { BooksExport } from './export.entity';
import { readJournal, type Sale } from './journal';

const MARKS = [
  'update invoice set export_id = ? where export_id is null',
  'update invoice set void_export_id = ? where void_export_id is null and voided_at is not null',
  'update ledger_entry set export_id = ? where export_id is null',
  'update ledger_entry set reversal_export_id = ? where reversal_export_id is null and reversed_on is not null',
];

function figuresOf(sales: Sale[]): SalesFigures {
  const total = (of: (sale: Sale) => number): number => sum(sales.map((sale) => sale.sign * of(sale)));
  const tax = (name: string): number => total(({ taxes }) => taxes.find((each) => each.name === name)?.cents ?? 0);
  return {
    sales: total(({ lines }) => sum(lines.map(({ amount }) => amount))),
    gstBase: total(({ lines }) => baseOf(lines, 'gst')),
    gst: tax('GST'),
    pstBase: total(({ lines }) => baseOf(lines, 'pst')),
    pst: tax('PST'),
  };
}

async function countUnexported(em: Transaction): Promise<number> {
  const { sales, money } = await readJournal(em, { exportId: null });
  return sales.length + money.length;
}

/** The firm's own books. All of it is for owners. */
export class BooksService {
  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  async salesTax(from: string, to: string): Promise<SalesTaxReport> {
    const { sales: all } = await readJournal(this.platform.db.em(), { from, to });
    const sales = all.filter(({ isWriteOff }) => !isWriteOff);
    return {
      billed: figuresOf(sales.filter(({ sign }) => sign > 0)),
      credited: figuresOf(sales.filter(({ sign }) => sign < 0)),
      net: figuresOf(sales),
      writtenOff: 0 - figuresOf(all.filter(({ isWriteOff }) => isWriteOff)).sales,
    };
  }

  async standing(): Promise<BooksStanding> {
    const em = this.platform.db.em();
    const exports = await em.find(BooksExport, {}, { orderBy: { createdAt: 'desc' }, limit: 12 });
    return { unexported: await countUnexported(em), exports };
  }

  /** By what has been carried and not by date, so that a payment which is entered late is still sent once. */
  exportNew(viewer: Viewer): Promise<BooksExport> {
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const count = await countUnexported(tx);
      if (count === 0) throw new Refusal({ code: 'NOTHING_NEW', message: 'Nothing is new since the last export.' });
      const made = tx.create(BooksExport, { madeBy: displayName(viewer), createdAt: this.platform.clock.now() });
      for (const sql of MARKS) await tx.execute(sql, [made.id]);
      this.audit.record(tx, 'BOOKS_EXPORTED', viewer, { recordId: made.id, detail: plural(count, 'record') });
      return made;
    });
  }
}
