import { type InvoiceDocument, linesOf } from '#common/invoices/document';
import type { Figures } from '#common/invoices/figures';
import { baseOf, type Item, priced, sum, TAXES } from '#common/invoices/lines';
import { formatCents, percentOf } from '#common/money';
import { creditNoteSchema, writeOffSchema } from '#common/validation/ledger';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import type { DispatchService } from '../dispatch.service';
import { auditSubject } from '../invoice.entity';
import type { Outcome } from '../invoice.types';
import { CreditNote } from './entry.entity';
import { holderOf, type Ledger, noHolder } from './ledger';
import { lockInvoice, refuseIfVoid } from './locks';
import { isFirstTry, refuseIfChanged } from './once';

const invalid = (field: string, message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field, message });

/** Tax comes back at the invoice's own rates, and on all its credits together, so that they never return more than it charged. */
function creditFigures(invoice: InvoiceDocument, earlier: InvoiceDocument[], items: Item[]): Figures {
  const [lines, charged, before] = [priced(items), linesOf(invoice), earlier.flatMap(linesOf)];
  const subtotal = sum(lines.map(({ amount }) => amount));
  const left = invoice.subtotal - sum(earlier.map((note) => note.subtotal));
  if (subtotal <= 0) throw invalid('lines', 'A credit note must come to more than zero.');
  if (subtotal > left) throw invalid('lines', `Only ${formatCents(left)} before tax is left to credit.`);
  const taxes = TAXES.filter(({ key }) => lines.some((line) => line[key])).map(({ key, name }) => {
    const [base, room] = [baseOf(lines, key), baseOf(charged, key) - baseOf(before, key)];
    if (base < 0 || base > room) throw invalid('lines', `Only ${formatCents(room)} is left to credit with ${name}.`);
    const percent = invoice.taxes.find((tax) => tax.name === name)?.percent ?? 0;
    const given = sum(earlier.flatMap((note) => note.taxes).map((tax) => (tax.name === name ? tax.cents : 0)));
    return { name, percent, cents: Math.max(0, percentOf(baseOf(before, key) + base, percent) - given) };
  });
  const total = subtotal + sum(taxes.map(({ cents }) => cents));
  return { lines, subtotal, taxes, total, amountDue: total };
}

/** What lowers an invoice without money. */
export class CreditService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { ledger: Ledger; dispatches: DispatchService; audit: AuditService },
  ) {}

  /** What had already been paid becomes the client's credit. */
  issueNote(viewer: Viewer, input: unknown): Promise<Outcome> {
    const request = parseInput(creditNoteSchema, input);
    const { ledger, dispatches, audit } = this.use;
    return this.platform.db.transaction(async (tx) => {
      const invoice = await lockInvoice(tx, viewer, request.invoiceId);
      if (!(await isFirstTry(this.platform, tx, 'creditNoteIssue', request))) return { changed: false };
      refuseIfVoid(invoice);
      refuseIfChanged(invoice.balance, request.wasBalance);
      const all = await tx.find(CreditNote, { invoice });
      const earlier = all.flatMap(({ reversedOn, document }) => (reversedOn ? [] : document));
      const figures = creditFigures(invoice.document, earlier, request.lines);
      const [share, client] = [Math.min(figures.total, invoice.balance), await holderOf(tx, invoice)];
      const rest = figures.total - share;
      if (rest > 0 && invoice.writtenOff > 0)
        throw invalid('lines', 'Part of this invoice was written off. Reverse that first.');
      if (rest > 0 && !client) throw noHolder('lines', share);

      const corrects = invoice.document.number;
      const number = `${corrects}-C${all.length + 1}`;
      const said = {
        number,
        corrects,
        issuedOn: ledger.today(),
        description: request.reason,
        clientEmail: invoice.clientEmail,
      };
      const note = tx.create(CreditNote, {
        invoice,
        document: { ...invoice.document, ...figures, ...said, paid: true, dueOn: null },
      });
      const parts = [{ invoice, amount: share }, ...(client ? [{ client, amount: rest }] : [])];
      await ledger.post(tx, 'CREDIT_NOTE', parts, { batchId: note.id, reference: number });
      audit.record(
        tx,
        'INVOICE_CREDITED',
        viewer,
        auditSubject(invoice, `${formatCents(figures.total)}. ${request.reason}`),
      );
      return { changed: true, mailId: request.send ? (await dispatches.sendCreditNote(tx, note))?.id : undefined };
    });
  }

  writeOff(viewer: Viewer, input: unknown): Promise<Outcome> {
    const request = parseInput(writeOffSchema, input);
    return this.platform.db.transaction(async (tx) => {
      const invoice = await lockInvoice(tx, viewer, request.invoiceId);
      if (!(await isFirstTry(this.platform, tx, 'invoiceWriteOff', request))) return { changed: false };
      refuseIfVoid(invoice);
      refuseIfChanged(invoice.balance, request.wasBalance);
      const amount = request.amount ?? invoice.balance;
      if (amount > invoice.balance) throw invalid('amount', `Only ${formatCents(invoice.balance)} is owing.`);
      if (amount === 0) return { changed: false };
      await this.use.ledger.post(tx, 'WRITE_OFF', [{ invoice, amount }], { reference: request.reason });
      this.use.audit.record(
        tx,
        'INVOICE_WRITTEN_OFF',
        viewer,
        auditSubject(invoice, `${formatCents(amount)}. ${request.reason}`),
      );
      return { changed: true };
    });
  }
}
