import { type Style, Typesetter } from './typesetter';

// US Letter, in points.
export const PAGE = { width: 612, height: 792 };
export const LEFT = 60;
export const RIGHT = PAGE.width - LEFT;
const TOP = 60;
const BOTTOM = PAGE.height - 84;

export const COLORS = {
  ink: '#14232b',
  slate: '#4a5a61',
  spruce: '#17453b',
  wheat: '#d9a93f',
  success: '#1e6b41',
  rule: '#d9d5c7',
  paper: '#faf8f2',
};

export const leadingOf = ({ size }: Style): number => size * 1.5;

/** A cursor that moves down the page, and on to the next when it runs out of room. */
export class Sheet {
  readonly type: Typesetter;
  y = TOP;

  constructor(readonly pdf: PDFKit.PDFDocument) {
    this.type = new Typesetter(pdf);
  }

  /** Starts a new page unless this much fits on the present one. */
  need(height: number): void {
    if (this.y + height <= BOTTOM) return;
    this.pdf.addPage();
    this.y = TOP;
  }

  /** Writes on the line below the cursor, without moving it. */
  put(text: string, style: Style, x: number, align: 'left' | 'right' = 'left'): void {
    this.type.write(text, style, x, this.y + style.size * 1.1, align);
  }

  paragraph(text: string, style: Style, x: number, width: number, align: 'left' | 'right' = 'left'): void {
    for (const line of this.type.wrap(text, style, width)) {
      this.need(leadingOf(style));
      this.put(line, style, x, align);
      this.y += leadingOf(style);
    }
  }

  rule(color: string, weight: number, from = LEFT): void {
    this.pdf.moveTo(from, this.y).lineTo(RIGHT, this.y).lineWidth(weight).stroke(color);
  }

  /** Runs each from the same height, and leaves the cursor under the longest. */
  columns(...columns: (() => void)[]): void {
    const top = this.y;
    const ends = columns.map((column) => {
      this.y = top;
      column();
      return this.y;
    });
    this.y = Math.max(...ends);
  }
}
