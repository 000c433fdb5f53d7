import { clamp, type Pixels } from './geometry';

/** For each pixel, how sharply the colour changes, and the direction across that change in radians. */
export interface Edges {
  width: number;
  height: number;
  strength: Float32Array;
  direction: Float32Array;
  /** Red, green and blue, without the print. */
  planes: Uint8Array[];
}

// Wider than a stroke of print or a form's rule, at the size at which edges are sought.
const PRINT_RADIUS = 3;

function sweep(plane: Uint8Array, { width, height }: Pixels, sideways: boolean, sign: 1 | -1): Uint8Array {
  const out = new Uint8Array(plane.length);
  const [step, length] = sideways ? [1, width] : [width, height];
  for (let at = 0; at < plane.length; at++) {
    const place = sideways ? at % width : Math.floor(at / width);
    const last = Math.min(PRINT_RADIUS, length - 1 - place);
    let best = -255;
    for (let by = -Math.min(PRINT_RADIUS, place); by <= last; by++) {
      best = Math.max(best, sign * (plane[at + by * step] ?? 0));
    }
    out[at] = sign * best;
  }
  return out;
}

/** One colour with its thin dark marks filled in (a closing), so that a box on a form is not taken for the page. */
function withoutPrint(pixels: Pixels, channel: number): Uint8Array {
  const plane = new Uint8Array(pixels.width * pixels.height).map((_, at) => pixels.data[at * 4 + channel] ?? 0);
  const lightest = sweep(sweep(plane, pixels, true, 1), pixels, false, 1);
  return sweep(sweep(lightest, pixels, true, -1), pixels, false, -1);
}

/** Sobel's gradient in whichever colour changes most, since white paper on pale wood differs only in blue. */
export function edgesOf(pixels: Pixels): Edges {
  const { width, height } = pixels;
  const [strength, direction] = [new Float32Array(width * height), new Float32Array(width * height)];
  const planes = [0, 1, 2].map((channel) => withoutPrint(pixels, channel));
  for (const plane of planes) {
    const of = (at: number): number => plane[at] ?? 0;
    for (let y = 1; y < height - 1; y++) {
      for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
        const [down, up] = [of(at + width + 1) - of(at - width - 1), of(at - width + 1) - of(at + width - 1)];
        const dx = down + up + 2 * (of(at + 1) - of(at - 1));
        const dy = down - up + 2 * (of(at + width) - of(at - width));
        const size = Math.sqrt(dx * dx + dy * dy) / 4;
        if (size <= (strength[at] ?? 0)) continue;
        strength[at] = size;
        direction[at] = Math.atan2(dy, dx);
      }
    }
  }
  return { width, height, strength, direction, planes };
}

/** The points for which x cos + y sin = offset. */
export interface Line {
  cos: number;
  sin: number;
  offset: number;
}

/** In levels of 255. Less is the grain of a table, or noise. */
export const FAINTEST_EDGE = 7;

const ANGLES = 180;
const MOST_LINES = 28;

function isRidge({ width, strength, direction }: Edges, at: number): boolean {
  const [size, angle] = [strength[at] ?? 0, direction[at] ?? 0];
  if (size < FAINTEST_EDGE) return false;
  const across = Math.round(Math.cos(angle)) + width * Math.round(Math.sin(angle));
  return size >= (strength[at + across] ?? 0) && size > (strength[at - across] ?? 0);
}

/** The longest straight edges, by a Hough transform in which each point votes only near its own direction. */
export function linesOf(edges: Edges): Line[] {
  const { width, height, strength, direction } = edges;
  const reach = Math.ceil(Math.hypot(width, height));
  const votes = new Float32Array(ANGLES * 2 * reach);
  const normals = Array.from({ length: ANGLES }, (_, step) => (step * Math.PI) / ANGLES).map((angle) => ({
    cos: Math.cos(angle),
    sin: Math.sin(angle),
  }));
  for (let at = 0; at < strength.length; at++) {
    if (!isRidge(edges, at)) continue;
    const own = Math.round(((direction[at] ?? 0) * ANGLES) / Math.PI) + 2 * ANGLES;
    for (let near = own - 8; near <= own + 8; near++) {
      const { cos = 0, sin = 0 } = normals[near % ANGLES] ?? {};
      const cell = (near % ANGLES) * 2 * reach + reach + Math.round((at % width) * cos + Math.floor(at / width) * sin);
      votes[cell] = (votes[cell] ?? 0) + clamp((strength[at] ?? 0) / 30, 0.4);
    }
  }

  const cells: number[] = [];
  votes.forEach((count, cell) => count > reach / 40 && cells.push(cell));
  const fromCentre = ({ cos, sin, offset }: Line): number => offset - (width * cos + height * sin) / 2;
  const lines: Line[] = [];
  for (const cell of cells.toSorted((a, b) => (votes[b] ?? 0) - (votes[a] ?? 0))) {
    const { cos = 0, sin = 0 } = normals[Math.floor(cell / (2 * reach))] ?? {};
    const line = { cos, sin, offset: (cell % (2 * reach)) - reach };
    const isKnown = lines.some((other) => {
      const alike = cos * other.cos + sin * other.sin;
      return Math.abs(alike) > 0.996 && Math.abs(fromCentre(line) - Math.sign(alike) * fromCentre(other)) < 7;
    });
    if (!isKnown && lines.push(line) === MOST_LINES) break;
  }
  return lines;
}
