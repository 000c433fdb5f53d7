import { type Edges, edgesOf, FAINTEST_EDGE, type Line, linesOf } from './edges';
import {
  clamp,
  type Corners,
  distance,
  isPageShaped,
  lightAt,
  mapCorners,
  type Pixels,
  type Point,
  quantile,
  turnsOf,
} from './geometry';

/** The long side, in pixels, of the picture that `findPage` is tuned for. */
export const FINDING_SIZE = 400;

const LEAST_AREA = 0.08;
// Fingers and a curled corner hide some of a side.
const LEAST_SEEN = 0.6;
// Slightly wide of the paper, since a sliver of table costs nothing and a sliver of print might.
const MARGIN = 0.5;
const MOST_BULGE = 28;
const STEPS = 19;
const PAPER_VARIES = 32;

interface Side extends Line {
  /** How many points of edge lie along it, up to each place. The photo's own border has none. */
  seen?: Float32Array;
}

const placeOn = ({ cos, sin }: Line, [x, y]: Point): number => y * cos - x * sin;

function traced(line: Line, { width, height, strength, direction }: Edges): Side {
  const { cos, sin, offset } = line;
  const reach = Math.ceil(Math.hypot(width, height));
  const seen = new Float32Array(2 * reach);
  for (let place = 1 - reach; place < reach; place++) {
    let best = 0;
    for (let aside = offset - 2; aside <= offset + 2; aside++) {
      const [x, y] = [Math.round(aside * cos - place * sin), Math.round(aside * sin + place * cos)];
      const size = x >= 0 && x < width ? (strength[y * width + x] ?? 0) : 0;
      const angle = direction[y * width + x] ?? 0;
      if (size < FAINTEST_EDGE || Math.abs(Math.cos(angle) * cos + Math.sin(angle) * sin) < 0.93) continue;
      best = Math.max(best, clamp(0.7 + size / 100));
    }
    seen[place + reach] = (seen[place + reach - 1] ?? 0) + best;
  }
  return { ...line, seen };
}

function crossing(a: Line, b: Line): Point {
  const determinant = a.cos * b.sin - a.sin * b.cos;
  return [(a.offset * b.sin - b.offset * a.sin) / determinant, (a.cos * b.offset - b.cos * a.offset) / determinant];
}

/** Edge that is there counts for a side, and edge that is missing counts against it. */
function scoreOf(side: Side, from: Point, to: Point): number {
  const { seen } = side;
  if (!seen) return 0;
  const [start, end] = [placeOn(side, from), placeOn(side, to)];
  const upTo = (place: number): number => seen[Math.round(place) + seen.length / 2] ?? 0;
  const [length, found] = [Math.abs(end - start), Math.abs(upTo(end) - upTo(start))];
  return found < LEAST_SEEN * length ? -Infinity : found - 1.5 * (length - found);
}

function scaled(corners: Corners, by: number): Corners {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [cx, cy] = [(x0 + x1 + x2 + x3) / 4, (y0 + y1 + y2 + y3) / 4];
  return mapCorners(corners, ([x, y]) => [cx + (x - cx) * by, cy + (y - cy) * by]);
}

function lightAround({ data, width, height }: Pixels, corners: Corners): number {
  let sum = 0;
  for (const [index, [x, y]] of corners.entries()) {
    const [toX, toY] = corners[(index + 1) % 4] ?? [x, y];
    for (let part = 0.05; part < 1; part += 0.1) {
      const [column, row] = [clamp(x + (toX - x) * part, 0, width - 1), clamp(y + (toY - y) * part, 0, height - 1)];
      sum += lightAt(data, 4 * (Math.round(row) * width + Math.round(column)));
    }
  }
  return sum;
}

/** How far the paper goes on past a side, at even steps along it. */
function bulgesOf({ planes, width, height }: Edges, from: Point, to: Point, { cos, sin }: Line): number[] {
  const bulges = Array.from({ length: STEPS }, (_, step) => {
    const along = (step + 1) / (STEPS + 1);
    const [x, y] = [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along];
    const at = (out: number): number =>
      Math.round(clamp(y + out * sin, 0, height - 1)) * width + Math.round(clamp(x + out * cos, 0, width - 1));
    const isPaper = (out: number): boolean =>
      planes.every((plane) => Math.abs((plane[at(out)] ?? 0) - (plane[at(-4)] ?? 0)) < PAPER_VARIES);
    for (let out = 0; out <= MOST_BULGE; out++) if (!isPaper(out)) return out;
    // The table is much like the paper here.
    return 0;
  });
  return bulges.map((_, step) => quantile(bulges.slice(Math.max(0, step - 2), step + 3), 0.5));
}

/** Its normal points out of a page whose corners run clockwise. */
function lineThrough(from: Point, to: Point): Line {
  const [cos, sin] = [(to[1] - from[1]) / distance(from, to), (from[0] - to[0]) / distance(from, to)];
  return { cos, sin, offset: from[0] * cos + from[1] * sin };
}

/** A side, moved and tilted as little as will take in the paper beyond it, since a folded page is not straight. */
function widened(edges: Edges, from: Point, to: Point): Line {
  const side = lineThrough(from, to);
  const bulges = bulgesOf(edges, from, to, side);
  let best = { middle: Infinity, tilt: 0 };
  for (let tilt = -MOST_BULGE; tilt <= MOST_BULGE; tilt++) {
    const middle = Math.max(...bulges.map((out, step) => out - tilt * ((step + 1) / (STEPS + 1) - 0.5))) + MARGIN;
    if (middle < best.middle) best = { middle, tilt };
  }
  const moved = ([x, y]: Point, out: number): Point => [x + out * side.cos, y + out * side.sin];
  return lineThrough(moved(from, best.middle - best.tilt / 2), moved(to, best.middle + best.tilt / 2));
}

function fromTopLeft(corners: Corners): Corners {
  const sums = corners.map(([x, y]) => x + y);
  const first = sums.indexOf(Math.min(...sums));
  return [...corners.slice(first), ...corners.slice(0, first)] as Corners;
}

/**
 * The four straight edges that best enclose something lighter than its surroundings. One of them may be the photo's
 * border. Null if there are none, as when the page fills the photo.
 */
export function findPage(pixels: Pixels): Corners | null {
  const { width, height } = pixels;
  const edges = edgesOf(pixels);
  const sides: Side[] = [
    ...linesOf(edges).map((line) => traced(line, edges)),
    ...[0, width - 1].map((offset) => ({ cos: 1, sin: 0, offset })),
    ...[0, height - 1].map((offset) => ({ cos: 0, sin: 1, offset })),
  ];
  const alike = (a: Line, b: Line): number => Math.abs(a.cos * b.cos + a.sin * b.sin);
  const facing = sides.flatMap((a, at) => sides.slice(at + 1).flatMap((b) => (alike(a, b) > 0.85 ? { a, b } : [])));
  const isInView = ([x, y]: Point): boolean => Math.abs(x / width - 0.5) < 0.56 && Math.abs(y / height - 0.5) < 0.56;

  let best: { score: number; corners?: Corners } = { score: 0 };
  for (const [index, { a, b }] of facing.entries()) {
    for (const { a: c, b: d } of facing.slice(index + 1)) {
      if (alike(a, c) > 0.6 || alike(b, d) > 0.6 || [a, b, c, d].filter(({ seen }) => !seen).length > 1) continue;
      const [p, q, r, s] = [crossing(a, c), crossing(a, d), crossing(b, d), crossing(b, c)];
      if (![p, q, r, s].every(isInView)) continue;
      const score = scoreOf(a, p, q) + scoreOf(d, q, r) + scoreOf(b, r, s) + scoreOf(c, s, p);
      if (score <= best.score) continue;
      const corners: Corners = (turnsOf([p, q, r, s])[0] ?? 0) > 0 ? [p, q, r, s] : [s, r, q, p];
      if (Math.min(...turnsOf(corners)) < LEAST_AREA * width * height) continue;
      // Something dark with light all round it is a picture on the page.
      if (lightAround(pixels, scaled(corners, 0.95)) < 0.9 * lightAround(pixels, scaled(corners, 1.05))) continue;
      best = { score, corners };
    }
  }
  if (!best.corners) return null;
  const [p, q, r, s] = fromTopLeft(best.corners);
  const [top, right, bottom, left] = [
    widened(edges, p, q),
    widened(edges, q, r),
    widened(edges, r, s),
    widened(edges, s, p),
  ];
  const wide: Corners = [crossing(left, top), crossing(top, right), crossing(right, bottom), crossing(bottom, left)];
  const found = mapCorners(wide, ([x, y]) => [clamp((x + 0.5) / width), clamp((y + 0.5) / height)]);
  return isPageShaped(found) ? found : null;
}
