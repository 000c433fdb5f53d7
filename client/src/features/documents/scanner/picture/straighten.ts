import { type Corners, distance, mapCorners, perspectiveOf, type Pixels } from './geometry';

/** A letter page at 200 dots to the inch, at which a slip's 5-point print can be read. */
const MOST_PIXELS = 1700 * 2200;
const ROWS_AT_ONCE = 256;

export interface Size {
  width: number;
  height: number;
}

/** Lets the screen answer a touch in the middle of long work. A timer would crawl in a hidden tab. */
export function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  const heard = new Promise((resolve) => port1.addEventListener('message', resolve));
  port1.start();
  port2.postMessage(null);
  return heard.then(() => port1.close());
}

/** The page's size once it is flat, and the share of the photo's own sharpness that this keeps. */
export function flatSize(corners: Corners, photo: Size): Size & { scale: number } {
  const [a, b, c, d] = mapCorners(corners, ([x, y]) => [x * photo.width, y * photo.height]);
  const [across, down] = [Math.max(distance(a, b), distance(d, c)), Math.max(distance(a, d), distance(b, c))];
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (across * down)));
  return { width: Math.max(1, Math.round(across * scale)), height: Math.max(1, Math.round(down * scale)), scale };
}

function fillRows(from: Pixels, corners: Corners, { data, width, height }: Pixels, first: number): void {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(corners);
  const [source, stride, lastX, lastY] = [from.data, from.width * 4, from.width - 1.001, from.height - 1.001];
  for (let row = first; row < Math.min(height, first + ROWS_AT_ONCE); row++) {
    const v = (row + 0.5) / height;
    for (let column = 0, to = row * width * 4; column < width; column++, to += 4) {
      const u = (column + 0.5) / width;
      const w = 1 / (g * u + h * v + 1);
      const x = Math.max(0, Math.min(lastX, (a * u + b * v + c) * w * from.width - 0.5));
      const y = Math.max(0, Math.min(lastY, (d * u + e * v + f) * w * from.height - 0.5));
      const right = x - (x | 0);
      const below = y - (y | 0);
      for (let colour = 0, at = (y | 0) * stride + (x | 0) * 4; colour < 3; colour++, at++) {
        const upper = (source[at] ?? 0) * (1 - right) + (source[at + 4] ?? 0) * right;
        const lower = (source[at + stride] ?? 0) * (1 - right) + (source[at + stride + 4] ?? 0) * right;
        data[to + colour] = upper + (lower - upper) * below;
      }
      data[to + 3] = 255;
    }
  }
}

/** What lies within the corners, as if seen from straight above. */
export async function straighten(from: Pixels, corners: Corners, { width, height }: Size): Promise<Pixels> {
  const page = { data: new Uint8ClampedArray(width * height * 4), width, height };
  for (let first = 0; first < height; first += ROWS_AT_ONCE) {
    fillRows(from, corners, page, first);
    await breathe();
  }
  return page;
}
