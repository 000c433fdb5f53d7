import { buffer } from 'node:stream/consumers';
import type { InvoiceDocument } from '#common/invoices/document';
import { type Wording, wordingOf } from '#common/invoices/wording';
import { fitLogo, type Size } from '#common/logos';
import { formatCents } from '#common/money';
import { COLORS, leadingOf, LEFT, PAGE, RIGHT, Sheet } from './sheet';
import type { Style } from './typesetter';

type Picture = Size & { image: Buffer };

const BODY: Style = { face: 'regular', size: 10, color: COLORS.ink };
const QUIET: Style = { ...BODY, color: COLORS.slate };
const SMALL: Style = { ...QUIET, size: 8.5 };
const STRONG: Style = { ...BODY, face: 'bold' };
const LABEL: Style = { face: 'bold', size: 7.5, color: COLORS.slate, spacing: 0.6 };
const DUE: Style = { ...STRONG, size: 12 };
const FIRM: Style = { face: 'serif', size: 16, color: COLORS.spruce };
const TITLE: Style = { face: 'serif', size: 30, color: COLORS.ink };

const POINTS_PER_PIXEL = 0.75;
/** Where the right-hand column starts: the dates above, and the sums below. */
const MIDDLE = 330;
const LEFT_WIDTH = MIDDLE - LEFT - 24;
const SUM_HEIGHT = 24;

function letterhead(sheet: Sheet, { supplier, colour }: InvoiceDocument, wording: Wording, logo: Picture | null): void {
  sheet.columns(
    () => {
      if (logo) {
        const { width, height } = fitLogo(logo);
        sheet.pdf.image(logo.image, LEFT, sheet.y, { width: width * POINTS_PER_PIXEL });
        sheet.y += height * POINTS_PER_PIXEL + 10;
      }
      sheet.paragraph(supplier.name, { ...FIRM, color: colour ?? FIRM.color }, LEFT, 340);
      sheet.paragraph(`${supplier.address.join(', ')}\n${supplier.phone} · ${supplier.email}`, SMALL, LEFT, 340);
    },
    () => sheet.type.write(wording.title, TITLE, RIGHT, sheet.y + 21, 'right'),
  );
  sheet.y += 16;
  sheet.rule(COLORS.wheat, 1.5);
  sheet.y += 26;
}

function parties(sheet: Sheet, { clientName, clientEmail }: InvoiceDocument, { facts }: Wording): void {
  sheet.columns(
    () => {
      sheet.paragraph('BILL TO', LABEL, LEFT, LEFT_WIDTH);
      sheet.y += 3;
      sheet.paragraph(clientName, DUE, LEFT, LEFT_WIDTH);
      sheet.paragraph(clientEmail, QUIET, LEFT, LEFT_WIDTH);
    },
    () => {
      for (const [label, value] of facts) {
        sheet.put(label, QUIET, MIDDLE);
        sheet.paragraph(value, BODY, RIGHT, RIGHT - MIDDLE - 84, 'right');
        sheet.y += 2;
      }
    },
  );
  sheet.y += 30;
}

function work(sheet: Sheet, { service, description, subtotal }: InvoiceDocument): void {
  sheet.put('SERVICE', LABEL, LEFT);
  sheet.put('AMOUNT', LABEL, RIGHT, 'right');
  sheet.y += 16;
  sheet.rule(COLORS.ink, 1.25);
  sheet.y += 10;
  sheet.put(formatCents(subtotal), BODY, RIGHT, 'right');
  sheet.paragraph(service, STRONG, LEFT, 390);
  if (description) sheet.paragraph(description, QUIET, LEFT, 390);
  sheet.y += 10;
  sheet.rule(COLORS.rule, 0.75);
}

function sums(sheet: Sheet, wording: Wording): void {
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

function closing(
  sheet: Sheet,
  { paid, voidedOn, cardLink }: InvoiceDocument,
  { closing: { heading, text } }: Wording,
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

function frames(sheet: Sheet, { number, colour }: InvoiceDocument, { thanks, registrations }: Wording): void {
  const { count } = sheet.pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    sheet.pdf.switchToPage(page);
    sheet.pdf.rect(0, 0, PAGE.width, 8).fill(colour ?? COLORS.spruce);
    sheet.y = PAGE.height - 68;
    sheet.rule(COLORS.rule, 0.75);
    sheet.y += 8;
    sheet.put(thanks, SMALL, LEFT);
    sheet.y += leadingOf(SMALL);
    sheet.put(registrations, SMALL, LEFT);
    if (count > 1) sheet.put(`${number} · Page ${page + 1} of ${count}`, SMALL, RIGHT, 'right');
  }
}

export async function renderPdf(document: InvoiceDocument, logo: Picture | null): Promise<Buffer> {
  const { default: PdfDocument } = await import('pdfkit');
  const wording = wordingOf(document);
  const info = { Title: wording.subject, Author: document.supplier.name };
  const pdf = new PdfDocument({
    size: 'LETTER',
    margin: 0,
    bufferPages: true,
    lang: 'en-CA',
    displayTitle: true,
    info,
  });
  const sheet = new Sheet(pdf);
  letterhead(sheet, document, wording, logo);
  parties(sheet, document, wording);
  work(sheet, document);
  sums(sheet, wording);
  closing(sheet, document, wording);
  frames(sheet, document, wording);
  pdf.end();
  return buffer(pdf);
}
