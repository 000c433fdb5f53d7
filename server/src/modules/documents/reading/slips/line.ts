/** A phrase on an upright page, in any unit, with y running down. */
export interface Line {
  text: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** From 0 to 1, if it was read from a picture. */
  confidence?: number;
  /** Its place says nothing: it runs up the margin, say. It is searchable, and no part of a slip. */
  aside?: boolean;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export const heightOf = (line: Line): number => line.bottom - line.top;

export const middleOf = (line: Line): number => (line.top + line.bottom) / 2;

export const inOneRow = (a: Line, b: Line): boolean =>
  Math.abs(middleOf(a) - middleOf(b)) < 0.6 * Math.max(heightOf(a), heightOf(b));

export const gapAcross = (a: Line, b: Line): number => Math.max(0, a.left - b.right, b.left - a.right);

export const gapDown = (a: Line, b: Line): number => Math.max(0, a.top - b.bottom, b.top - a.bottom);

/** The lines under this one and in its column, nearest first, to a depth of so many times its height. */
export function under(line: Line, lines: Line[], depth: number): Line[] {
  const height = heightOf(line);
  return lines
    .filter((other) => middleOf(other) > middleOf(line) + 0.4 * height && other.top - line.bottom < depth * height)
    .filter((other) => gapAcross(line, other) === 0)
    .sort((a, b) => (inOneRow(a, b) ? a.left - b.left : a.top - b.top));
}

/** The lines to the right of this one, nearest first. */
export const beside = (line: Line, lines: Line[]): Line[] =>
  lines
    .filter((other) => inOneRow(line, other) && other.left > line.right - heightOf(line) && other !== line)
    .sort((a, b) => a.left - b.left);
