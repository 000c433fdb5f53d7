import { buffer } from 'node:stream/consumers';
import type { InvoiceDocument } from '#common/invoices/document';
import type { Wording } from '#common/invoices/wording';
import { fitLogo, type Size } from '#common/logos';
import { loadFontsFor } from '../../../platform/pdf/fonts';
import { COLORS, leadingOf, LEFT, PAGE, RIGHT, Sheet } from '../../../platform/pdf/sheet';
import type { Style } from '../../../platform/pdf/typesetter';

export type Picture = Size & { image: Buffer };

/** What every paper from billing has above and below its body. */
type Heading = Pick<
  InvoiceDocument,
  'supplier' | 'colour' | 'number' | 'clientName' | 'clientEmail' | 'clientAddress'
> &
  Pick<Wording, 'title' | 'subject' | 'facts' | 'thanks' | 'registrations'>;

export const BODY: Style = { face: 'regular', size: 10, color: COLORS.ink };
export const QUIET: Style = { ...BODY, color: COLORS.slate };
const SMALL: Style = { ...QUIET, size: 8.5 };
export const STRONG: Style = { ...BODY, face: 'bold' };
export const LABEL: Style = { face: 'bold', size: 7.5, color: COLORS.slate, spacing: 0.6 };
export const DUE: Style = { ...STRONG, size: 12 };
const FIRM: Style = { face: 'serif', size: 16, color: COLORS.spruce };
const TITLE: Style = { face: 'serif', size: 30, color: COLORS.ink };

const POINTS_PER_PIXEL = 0.75;
/** Where the right-hand column starts: the dates above, and the sums below. */
export const MIDDLE = 330;
const LEFT_WIDTH = MIDDLE - LEFT - 24;

function letterhead(sheet: Sheet, { supplier, colour, title }: Heading, logo: Picture | null): void {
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
    () => sheet.type.write(title, TITLE, RIGHT, sheet.y + 21, 'right'),
  );
  sheet.y += 16;
  sheet.rule(COLORS.wheat, 1.5);
  sheet.y += 26;
}

function parties(sheet: Sheet, { clientName, clientEmail, clientAddress, facts }: Heading): void {
  sheet.columns(
    () => {
      sheet.paragraph('BILL TO', LABEL, LEFT, LEFT_WIDTH);
      sheet.y += 3;
      sheet.paragraph(clientName, DUE, LEFT, LEFT_WIDTH);
      sheet.paragraph([clientAddress, clientEmail].filter(Boolean).join('\n'), QUIET, LEFT, LEFT_WIDTH);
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

function frames(sheet: Sheet, { number, colour, thanks, registrations }: Heading): void {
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

/** `words` holds whatever `body` will write that a person typed, so that its fonts can be loaded first. */
export async function onLetterhead(
  heading: Heading,
  logo: Picture | null,
  words: unknown,
  body: (sheet: Sheet) => void,
): Promise<Buffer> {
  const { default: PdfDocument } = await import('pdfkit');
  await loadFontsFor(JSON.stringify([heading, words]));
  const info = { Title: heading.subject, Author: heading.supplier.name };
  const pdf = new PdfDocument({
    size: 'LETTER',
    margin: 0,
    bufferPages: true,
    lang: 'en-CA',
    displayTitle: true,
    info,
  });
  const sheet = new Sheet(pdf);
  letterhead(sheet, heading, logo);
  parties(sheet, heading);
  body(sheet);
  frames(sheet, heading);
  pdf.end();
  return buffer(pdf);
}
