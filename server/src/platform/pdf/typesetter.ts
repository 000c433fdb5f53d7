import { runsInOrder } from './direction';
import { asCodes, type Face, type FontName, loadFontsFor, needsMoreFonts, openFont, type Run } from './fonts';

export interface Style {
  face: Face;
  size: number;
  color: string;
  spacing?: number;
}

interface Measured extends Run {
  width: number;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Sets text in more than one font to a line, which PDFKit's own wrapping and alignment cannot do. */
export class Typesetter {
  private readonly registered = new Set<FontName>();
  private readonly texts = new Set<string>();

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  /** Draws one line on the baseline `y`, starting at `x` or, aligned right, ending there. */
  write(text: string, style: Style, x: number, y: number, align: 'left' | 'right' = 'left'): void {
    let left = align === 'right' ? x - this.widthOf(text, style) : x;
    const options = { lineBreak: false, baseline: 'alphabetic', characterSpacing: style.spacing } as const;
    for (const run of this.measure(text, style)) {
      this.use(run.font, style).fillColor(style.color).text(run.text, left, y, options);
      left += run.width;
    }
  }

  /** Breaks at spaces and typed line ends, and inside a word only if it is wider than the line. */
  wrap(text: string, style: Style, width: number): string[] {
    const fits = (line: string): boolean => this.widthOf(line, style) <= width;
    return text.split(/[\n\u2028\u2029]/).flatMap((paragraph) => {
      const lines: string[] = [];
      let line = '';
      const add = (piece: string, joint: string): void => {
        if (line && !fits(line + joint + piece)) {
          lines.push(line);
          line = '';
        }
        line += (line && joint) + piece;
      };
      for (const word of paragraph.split(/[^\S\u00a0]+/)) {
        const pieces = fits(word) ? [word] : Array.from(graphemes.segment(word), ({ segment }) => segment);
        for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? ' ' : '');
      }
      return [...lines, line];
    });
  }

  /** For a caller that cannot list its words beforehand. True if some were in another script, so that it must draw again. */
  async loadFontsUsed(): Promise<boolean> {
    const text = [...this.texts].join('');
    if (!needsMoreFonts(text)) return false;
    await loadFontsFor(text);
    return true;
  }

  private widthOf(text: string, style: Style): number {
    return this.measure(text, style).reduce((sum, { width }) => sum + width, 0);
  }

  private measure(text: string, style: Style): Measured[] {
    const measured = (run: Run): Measured => ({
      ...run,
      width: this.use(run.font, style).widthOfString(run.text, { characterSpacing: style.spacing }),
    });
    // The shaper throws on a few pairings of letter and accent. Each character is then set alone, or as its code.
    const safely = (run: Run): Measured[] => {
      try {
        return [measured(run)];
      } catch {
        const characters = Array.from(run.text);
        if (characters.length === 1) return [measured({ font: style.face, text: asCodes(run.text) })];
        return characters.flatMap((character) => safely({ font: run.font, text: character }));
      }
    };
    this.texts.add(text);
    return runsInOrder(text, style.face).flatMap(safely);
  }

  private use(font: FontName, { size }: Style): PDFKit.PDFDocument {
    // PDFKit takes an open font too, which its types leave out.
    if (!this.registered.has(font)) this.pdf.registerFont(font, openFont(font) as unknown as Buffer);
    this.registered.add(font);
    return this.pdf.font(font).fontSize(size);
  }
}
