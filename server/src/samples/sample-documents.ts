import { buffer } from 'node:stream/consumers';
import { formatCents } from '#common/money';
import { COLORS, LEFT, RIGHT } from '../platform/pdf/sheet';

export interface SampleDocument {
  bytes: Buffer;
  mediaType: string;
}

const NOTICE = 'A sample, made for the trial. Its figures mean nothing.';

/** Labels and cents, which differ from one title to the next. */
const linesFor = (title: string): [string, number][] =>
  Array.from(title.slice(-12), (letter, index) => [
    `Sample entry ${index + 1}`,
    letter.charCodeAt(0) * 977 * (index + 3),
  ]);

export const SAMPLE_PAGE = { width: 612, height: 792 };
const SIGNATURE_LINE = 640;
/** Just over the line of a document that is signed. */
export const SAMPLE_PLACE = { page: 1, x: LEFT / SAMPLE_PAGE.width, y: (SIGNATURE_LINE - 44) / SAMPLE_PAGE.height };

interface Extras {
  isSigned?: boolean;
  /** Adds the lines by which a personal return's authorization is known. */
  authorizes?: number;
}

async function pdfOf(title: string, company: string, { isSigned, authorizes }: Extras): Promise<Buffer> {
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({ size: 'LETTER', margin: LEFT, info: { Title: title } });
  pdf.font('Times-Roman', 24).fillColor(COLORS.spruce).text(title);
  pdf.font('Helvetica', 11).fillColor(COLORS.slate).moveDown(0.5).text(company).text(NOTICE).moveDown(2);
  if (authorizes) pdf.text('T183 Information Return for Electronic Filing').text(`Tax year: ${authorizes}`).moveDown(2);
  for (const [label, cents] of linesFor(title)) {
    const { y } = pdf.fillColor(COLORS.ink);
    pdf.text(label, LEFT, y).text(formatCents(cents), LEFT, y, { align: 'right' }).moveDown(1.2);
    pdf
      .moveTo(LEFT, y + 17)
      .lineTo(RIGHT, y + 17)
      .stroke(COLORS.rule);
  }
  if (isSigned) {
    pdf
      .moveTo(LEFT, SIGNATURE_LINE)
      .lineTo(LEFT + 240, SIGNATURE_LINE)
      .stroke(COLORS.ink);
    pdf.text('Signature', LEFT, SIGNATURE_LINE + 4);
  }
  pdf.end();
  return buffer(pdf);
}

export async function sampleDocument(name: string, company: string, extras: Extras = {}): Promise<SampleDocument> {
  const title = name.slice(0, -4);
  if (name.endsWith('.pdf')) return { bytes: await pdfOf(title, company, extras), mediaType: 'application/pdf' };
  const rows = linesFor(title).map(([label, cents]) => `${label},"${formatCents(cents)}"\r\n`);
  return { bytes: Buffer.from(`Entry,Amount\r\n${rows.join('')}`), mediaType: 'text/csv' };
}
