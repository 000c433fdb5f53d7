import { clamp, lightAt, type Pixels, quantile } from './geometry';

const CELLS = 24;
// A patch darker than this share of the paper is a picture or a band of ink, and not a shadow.
const DEEPEST_SHADOW = 0.55;
const MOST_GAIN = 8;

/** How light the paper is in each cell of a grid, row by row. */
export function paperLevels({ data, width, height }: Pixels): number[] {
  const samples = new Uint8Array(16 * 16);
  return Array.from({ length: CELLS * CELLS }, (_, cell) => {
    for (let sample = 0; sample < samples.length; sample++) {
      const x = Math.floor((((cell % CELLS) + (sample % 16) / 16) * width) / CELLS);
      const y = Math.floor(((Math.floor(cell / CELLS) + sample / samples.length) * height) / CELLS);
      samples[sample] = lightAt(data, 4 * (y * width + x));
    }
    return quantile(samples, 0.85);
  });
}

/** Lifts shadows until the paper is near white, in place. Nothing is thresholded, so pencil, stamps and colour stay. */
export function evenLight({ data, width, height }: Pixels, levels: number[]): void {
  const floor = Math.max(quantile(levels, 0.8) * DEEPEST_SHADOW, 255 / MOST_GAIN);
  const gains = levels.map((level) => 248 / Math.max(level, floor));
  const placeOf = (share: number): number => clamp(share * CELLS - 0.5, 0, CELLS - 1.001);
  const columns = Float32Array.from({ length: width }, (_, x) => placeOf(x / width));
  const row = new Float32Array(CELLS);
  for (let y = 0, at = 0; y < height; y++) {
    const down = placeOf(y / height);
    for (let cell = 0, above = (down | 0) * CELLS; cell < CELLS; cell++, above++) {
      row[cell] = (gains[above] ?? 1) * (1 - (down % 1)) + (gains[above + CELLS] ?? 1) * (down % 1);
    }
    for (let x = 0; x < width; x++, at += 4) {
      const across = columns[x] ?? 0;
      const left = row[across | 0] ?? 1;
      const gain = left + ((row[(across | 0) + 1] ?? 1) - left) * (across - (across | 0));
      data[at] = (data[at] ?? 0) * gain;
      data[at + 1] = (data[at + 1] ?? 0) * gain;
      data[at + 2] = (data[at + 2] ?? 0) * gain;
    }
  }
}
