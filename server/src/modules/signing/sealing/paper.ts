import { buffer } from 'node:stream/consumers';
import { firm } from '#common/firm/current';
import { formatSortable } from '#common/time';
import { COLORS, Sheet } from '../../../platform/pdf/sheet';
import type { Style } from '../../../platform/pdf/typesetter';

export const STYLES = {
  title: { face: 'serif', size: 22, color: COLORS.spruce },
  heading: { face: 'serif', size: 13, color: COLORS.ink },
  body: { face: 'regular', size: 10, color: COLORS.ink },
  fact: { face: 'regular', size: 8.5, color: COLORS.ink },
  label: { face: 'regular', size: 8.5, color: COLORS.slate },
} satisfies Record<string, Style>;

/** Draws a PDF of our own. It starts with no page, and pages that follow by themselves are US Letter. */
export async function drawPdf(title: string, draw: (sheet: Sheet) => void): Promise<Buffer> {
  const { default: PdfDocument } = await import('pdfkit');
  const drawn = (): Sheet => {
    const sheet = new Sheet(
      new PdfDocument({
        size: 'LETTER',
        margin: 0,
        autoFirstPage: false,
        lang: 'en-CA',
        info: { Title: title, Author: firm.name },
      }),
    );
    draw(sheet);
    return sheet;
  };
  const first = drawn();
  const { pdf } = (await first.type.loadFontsUsed()) ? drawn() : first;
  pdf.end();
  return buffer(pdf);
}

/** To the second, with the firm's zone: 2027-03-05 14:02:09 CST. */
export function momentOf(instant: Date): string {
  const { timeZone } = firm;
  const zone = new Intl.DateTimeFormat('en-CA', { timeZone, timeZoneName: 'short' })
    .formatToParts(instant)
    .at(-1)?.value;
  return `${formatSortable(instant)} ${zone}`;
}
