import { lightAt, type Pixels, quantile } from './geometry';

export type Flaw = 'dark' | 'blurred' | 'small';

const DARKEST_PAPER = 75;
const LEAST_LONG_SIDE = 900;
const LEAST_SHARPNESS = 0.36;
// Sharpness is judged at about this size, so that a larger photo is not held to a finer standard.
const JUDGED_AT = 1100;
const TILE = 20;

/** A tile's range of light, and its steepest step across and down. */
function measure({ data, width }: Pixels, left: number, top: number, step: number): [number, number, number] {
  let [least, most, across, down] = [255, 0, 0, 0];
  for (let y = top; y < top + TILE * step; y += step) {
    for (let x = left; x < left + TILE * step; x += step) {
      const at = 4 * (y * width + x);
      const light = lightAt(data, at);
      least = Math.min(least, light);
      most = Math.max(most, light);
      across = Math.max(across, Math.abs(light - lightAt(data, at + 4 * step)));
      down = Math.max(down, Math.abs(light - lightAt(data, at + 4 * step * width)));
    }
  }
  return [most - least, across, down];
}

/** How much of the way from paper to ink one step goes, in the worse direction, since a shaken hand blurs only one. */
function sharpnessOf(page: Pixels, paper: number): number {
  const step = Math.max(1, Math.round(Math.max(page.width, page.height) / JUDGED_AT));
  const size = TILE * step;
  const [acrosses, downs]: [number[], number[]] = [[], []];
  // The outermost tiles hold the paper's own edge.
  for (let top = size; top < page.height - 2 * size; top += size) {
    for (let left = size; left < page.width - 2 * size; left += size) {
      const [range, across, down] = measure(page, left, top, step);
      if (range < paper / 4) continue;
      acrosses.push(across / range);
      downs.push(down / range);
    }
  }
  return Math.min(quantile(acrosses, 0.7), quantile(downs, 0.7));
}

/** What would make a straightened page hard to read, if anything. `levels` are its paper's. */
export function flawOf(page: Pixels, levels: number[]): Flaw | null {
  const paper = quantile(levels, 0.6);
  if (paper < DARKEST_PAPER) return 'dark';
  if (sharpnessOf(page, paper) < LEAST_SHARPNESS) return 'blurred';
  return Math.max(page.width, page.height) < LEAST_LONG_SIDE ? 'small' : null;
}
