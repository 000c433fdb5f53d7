export type Point = [x: number, y: number];

/** A page's corners, clockwise from the top left, as fractions of the photo's width and height. */
export type Corners = [Point, Point, Point, Point];

/** Four bytes a pixel, as a canvas gives them. */
export interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export const WHOLE_PHOTO: Corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export const clamp = (value: number, least = 0, most = 1): number => Math.min(most, Math.max(least, value));

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const mapCorners = (corners: Corners, move: (point: Point, index: number) => Point): Corners =>
  corners.map(move) as Corners;

export const isWholePhoto = (corners: Corners): boolean => String(corners) === String(WHOLE_PHOTO);

/** Twice the area of the triangle at each corner. It is negative where the outline turns the wrong way. */
export function turnsOf([a, b, c, d]: Corners): number[] {
  const turn = (p: Point, q: Point, r: Point): number => (q[0] - p[0]) * (r[1] - q[1]) - (q[1] - p[1]) * (r[0] - q[0]);
  return [turn(d, a, b), turn(a, b, c), turn(b, c, d), turn(c, d, a)];
}

/** False for corners that cross or crowd each other, which no flat page has. */
export const isPageShaped = (corners: Corners): boolean => turnsOf(corners).every((turn) => turn > 0.004);

/**
 * The perspective that takes (u, v) of a unit square to ((au + bv + c) / w, (du + ev + f) / w), where w = gu + hv + 1.
 * It is Heckbert's mapping of a square to a quadrilateral.
 */
export function perspectiveOf(corners: Corners): Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h', number> {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - (x3 - x2) * sy) / determinant;
  const h = ((x1 - x2) * sy - sx * (y1 - y2)) / determinant;
  return { a: x1 - x0 + g * x1, b: x3 - x0 + h * x3, c: x0, d: y1 - y0 + g * y1, e: y3 - y0 + h * y3, f: y0, g, h };
}

export const lightAt = (data: Uint8ClampedArray, at: number): number =>
  (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8;

/** The value that this share of them are below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).toSorted()[Math.floor(share * (values.length - 1))] ?? 0;
}
