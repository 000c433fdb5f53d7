import type { InvoiceDocument } from '#common/invoices/document';
import { type Wording, wordingOf } from '#common/invoices/wording';
import { COLORS, leadingOf, LEFT, RIGHT, type Sheet } from '../../../platform/pdf/sheet';
import { BODY, DUE, LABEL, MIDDLE, onLetterhead, type Picture, QUIET, STRONG } from './stationery';

const SUM_HEIGHT = 24;

function work(sheet: Sheet, { items, remark }: Wording): void {
  sheet.put('SERVICE', LABEL, LEFT);
  sheet.put('AMOUNT', LABEL, RIGHT, 'right');
  sheet.y += 16;
  sheet.rule(COLORS.ink, 1.25);
  const gap = items.length > 1 ? 6 : 10;
  for (const { name, detail, amount } of [...items, ...(remark ? [{ name: '', detail: remark, amount: '' }] : [])]) {
    sheet.need(gap + 2 * leadingOf(BODY));
    sheet.y += gap;
    sheet.put(amount, BODY, RIGHT, 'right');
    if (name) sheet.paragraph(name, STRONG, LEFT, 390);
    if (detail) sheet.paragraph(detail, QUIET, LEFT, 390);
    sheet.y += gap;
    sheet.rule(COLORS.rule, 0.75);
  }
}

export function sums(sheet: Sheet, wording: Pick<Wording, 'sums' | 'due'>): void {
  sheet.need((wording.sums.length + 2) * SUM_HEIGHT);
  for (const line of [...wording.sums, wording.due]) {
    const style = line === wording.due ? DUE : BODY;
    sheet.y += line === wording.due ? 7 : 4.5;
    sheet.put(line[0], style, MIDDLE);
    sheet.put(line[1], style, RIGHT, 'right');
    sheet.y += leadingOf(style) + 4.5;
    sheet.rule(line === wording.due ? COLORS.ink : COLORS.rule, 0.75, MIDDLE);
  }
  sheet.y += 2.25;
  sheet.rule(COLORS.ink, 0.75, MIDDLE);
  sheet.y += 32;
}

export function closing(
  sheet: Sheet,
  { paid, voidedOn, cardLink }: Pick<InvoiceDocument, 'paid' | 'voidedOn' | 'cardLink'>,
  { heading, text }: Wording['closing'],
): void {
  const width = RIGHT - LEFT - 32;
  const height = (sheet.type.wrap(text, BODY, width).length + 1) * leadingOf(BODY) + 24;
  sheet.need(height);
  sheet.pdf.rect(LEFT, sheet.y, RIGHT - LEFT, height).fill(COLORS.paper);
  sheet.pdf.rect(LEFT, sheet.y, 3, height).fill(voidedOn ? COLORS.slate : paid ? COLORS.success : COLORS.wheat);
  if (cardLink && text.endsWith(cardLink)) sheet.pdf.link(LEFT, sheet.y, RIGHT - LEFT, height, cardLink);
  sheet.y += 12;
  sheet.paragraph(heading, STRONG, LEFT + 16, width);
  sheet.paragraph(text, BODY, LEFT + 16, width);
}

export function renderPdf(document: InvoiceDocument, logo: Picture | null): Promise<Buffer> {
  const wording = wordingOf(document);
  return onLetterhead({ ...document, ...wording }, logo, wording, (sheet) => {
    work(sheet, wording);
    sums(sheet, wording);
    closing(sheet, document, wording.closing);
  });
}
