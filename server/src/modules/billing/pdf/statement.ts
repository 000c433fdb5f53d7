import { firmAsNow } from '#common/invoices/document';
import { type Ageing, ageLabels, ages } from '#common/invoices/ledger';
import { footerOf, type Line, paymentInstructions } from '#common/invoices/wording';
import { formatCents } from '#common/money';
import { formatDay, formatShortDay } from '#common/time';
import type { StatementLine } from '../ledger/statement-lines';
import { closing, sums } from './render';
import { COLORS, leadingOf, LEFT, RIGHT, type Sheet } from '../../../platform/pdf/sheet';
import { BODY, LABEL, onLetterhead, QUIET } from './stationery';

interface Statement {
  clientName: string;
  clientAddress: string;
  from: string;
  to: string;
  lines: StatementLine[];
  ageing: Ageing;
}

const [DETAILS, AMOUNT] = [LEFT + 78, RIGHT - 88];

function headings(sheet: Sheet): void {
  sheet.put('DATE', LABEL, LEFT);
  sheet.put('DETAILS', LABEL, DETAILS);
  sheet.put('AMOUNT', LABEL, AMOUNT, 'right');
  sheet.put('BALANCE', LABEL, RIGHT, 'right');
  sheet.y += 16;
  sheet.rule(COLORS.ink, 1.25);
}

/** Returns the balance that the lines come to. */
function activity(sheet: Sheet, lines: StatementLine[]): number {
  let balance = 0;
  headings(sheet);
  for (const { day, label, amount } of lines) {
    const top = sheet.y;
    sheet.need(2 * leadingOf(BODY) + 8);
    if (sheet.y < top) headings(sheet);
    balance += amount;
    sheet.y += 4;
    sheet.put(formatShortDay(day), QUIET, LEFT);
    sheet.paragraph(label, BODY, DETAILS, AMOUNT - DETAILS - 84);
    sheet.y -= leadingOf(BODY);
    sheet.put(formatCents(amount), BODY, AMOUNT, 'right');
    sheet.put(formatCents(balance), BODY, RIGHT, 'right');
    sheet.y += leadingOf(BODY) + 4;
    sheet.rule(COLORS.rule, 0.75);
  }
  return balance;
}

export function renderStatement({ from, to, lines, ageing, ...client }: Statement): Promise<Buffer> {
  const firm = firmAsNow();
  const facts: Line[] = [
    ['Date', formatDay(to)],
    ['Activity since', formatDay(from)],
  ];
  const names = { title: 'Statement', number: 'Statement', subject: `Statement from ${firm.supplier.name}` };
  const heading = { ...firm, ...client, ...names, ...footerOf(firm.supplier), clientEmail: '', facts };
  return onLetterhead(heading, null, lines, (sheet) => {
    const balance = activity(sheet, lines);
    const aged = ages
      .filter((age) => ageing[age] > 0)
      .map((age): Line => [ageLabels[age] + (age === 'current' ? '' : ' overdue'), formatCents(ageing[age])]);
    const credit: Line[] = ageing.credit > 0 ? [['Credit held for you', formatCents(-ageing.credit)]] : [];
    sums(sheet, { sums: [...aged, ...credit], due: ['Balance (CAD)', formatCents(balance)] });
    const pay = paymentInstructions({ ...firm, amountDue: balance, dueOn: null, number: 'your invoice numbers' });
    const settled =
      balance < 0 ? `We hold ${formatCents(-balance)} for you, toward your next invoice.` : 'Your account is settled.';
    closing(
      sheet,
      { ...firm, paid: balance <= 0 },
      balance > 0 ? { heading: 'How to pay', text: pay } : { heading: 'Nothing to pay', text: settled },
    );
  });
}
