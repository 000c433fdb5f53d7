import { firm, mailingAddress } from '#common/firm/current';
import { formatCents } from '#common/money';
import { boxesOf, capacityInWords, type letterFields, type Place, type Size } from '#common/signing';
import { dayOf, formatDay } from '#common/time';
import { COLORS, LEFT, RIGHT } from '../../../platform/pdf/sheet';
import { drawPdf, STYLES } from '../sealing/paper';
import type { Choice } from '../signers/signer.service';

const LETTER: Size = { width: 612, height: 792 };
const WIDTH = RIGHT - LEFT;
const DATE_LEFT = RIGHT - 150;

export interface Particulars {
  /** The client's. */
  name: string;
  signer: Pick<Choice, 'name' | 'capacity' | 'title'>;
  year: number;
  /** In cents. */
  fee: number | null;
}

export interface Letter {
  bytes: Buffer;
  pages: Size[];
  place: Place;
}

/** A paragraph ends at a blank line, and a line that starts with # is a heading. */
export async function renderLetter(body: string, { name, signer, year, fee }: Particulars, now: Date): Promise<Letter> {
  const values: Record<(typeof letterFields)[number], string> = {
    client: name,
    year: String(year),
    fee: fee === null ? '[no fee yet]' : formatCents(fee),
    firm: firm.name,
  };
  const filled = (text: string): string =>
    text.replace(
      /\{(\w+)\}(\.?)/g,
      (_, field: keyof typeof values, stop: string) => values[field] + (values[field].endsWith('.') ? '' : stop),
    );
  const pages: Size[] = [];
  const place = { page: 1, x: LEFT / LETTER.width, y: 0, dateX: DATE_LEFT / LETTER.width, dateY: 0 };
  const bytes = await drawPdf(`Engagement letter ${year}`, (sheet) => {
    // It is drawn twice if a name needs another font.
    pages.length = 0;
    sheet.pdf.on('pageAdded', () => pages.push(LETTER)).addPage();
    sheet.paragraph(firm.name, STYLES.title, LEFT, WIDTH);
    sheet.paragraph(`${mailingAddress()} · ${firm.phone.display} · ${firm.email}`, STYLES.label, LEFT, WIDTH);
    sheet.y += 8;
    sheet.rule(COLORS.wheat, 1.5);
    sheet.y += 14;
    sheet.paragraph(formatDay(dayOf(now)), STYLES.body, LEFT, WIDTH);
    sheet.y += 8;
    for (const line of body.split('\n')) {
      const heading = /^#+ +(.+)/.exec(line)?.[1];
      if (heading) sheet.need(50);
      if (line.trim()) sheet.paragraph(filled(heading ?? line), heading ? STYLES.heading : STYLES.body, LEFT, WIDTH);
      else sheet.y += 8;
    }
    sheet.need(90);
    sheet.y += 50;
    const { signature, date } = boxesOf(place, LETTER);
    Object.assign(place, {
      page: pages.length,
      y: (sheet.y - signature.height - 2) / LETTER.height,
      dateY: (sheet.y - date.height - 2) / LETTER.height,
    });
    sheet.pdf
      .moveTo(LEFT, sheet.y)
      .lineTo(DATE_LEFT - 40, sheet.y)
      .moveTo(DATE_LEFT, sheet.y)
      .lineTo(RIGHT, sheet.y)
      .lineWidth(0.75)
      .stroke(COLORS.ink);
    sheet.y += 2;
    sheet.put('Date', STYLES.label, DATE_LEFT);
    sheet.paragraph(
      [signer.name, capacityInWords(signer, name)].filter(Boolean).join(', '),
      STYLES.label,
      LEFT,
      DATE_LEFT - 40 - LEFT,
    );
  });
  return { bytes, pages, place };
}
