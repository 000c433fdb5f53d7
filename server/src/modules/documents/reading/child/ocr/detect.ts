import type { Picture } from '../picture';
import { textChances } from './models';
import { around, type Strip } from './strip';

// PaddleOCR's own thresholds and growth, but for a lower score, which keeps faint print.
const INK = 0.3;
const MIN_SCORE = 0.5;
const GROWTH = 1.5;

/** The direction in which the points spread most. */
function axisOf(points: number[]): number {
  const count = points.length / 2;
  let [x, y, xx, yy, xy] = [0, 0, 0, 0, 0];
  for (let at = 0; at < points.length; at += 2) {
    const px = points[at] ?? 0;
    const py = points[at + 1] ?? 0;
    x += px;
    y += py;
    xx += px * px;
    yy += py * py;
    xy += px * py;
  }
  return Math.atan2(2 * (xy - (x * y) / count), xx - (x * x) / count - (yy - (y * y) / count)) / 2;
}

/** Takes the patch that holds this pixel off the map. */
function takePatch(map: Float32Array, width: number, start: number): { points: number[]; score: number } {
  const points: number[] = [];
  let sum = 0;
  const waiting = [start];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    const chance = map[at] ?? 0;
    if (chance < INK) continue;
    map[at] = 0;
    sum += chance;
    const x = at % width;
    points.push(x + 0.5, (at - x) / width + 0.5);
    if (x > 0) waiting.push(at - 1);
    if (x < width - 1) waiting.push(at + 1);
    if (at >= width) waiting.push(at - width);
    if (at + width < map.length) waiting.push(at + width);
  }
  return { points, score: sum / (points.length / 2) };
}

/** Where the lines of text are. One too short to have a direction is taken as level. */
export async function detect(grey: Picture): Promise<Strip[]> {
  const map = await textChances(grey);
  const strips: Strip[] = [];
  for (let at = 0; at < map.length; at++) {
    if ((map[at] ?? 0) < INK) continue;
    const { points, score } = takePatch(map, grey.width, at);
    if (score < MIN_SCORE || points.length < 24) continue;
    const along = around(points, axisOf(points));
    const core = along.length > 3 * along.thickness ? along : around(points, 0);
    const [length, thickness] = [core.length + 1, core.thickness + 1];
    // The model marks a line's core, shrunk by a margin that follows from its area and perimeter.
    const margin = (GROWTH * length * thickness) / (length + thickness);
    strips.push({ ...core, length: length + margin, thickness: thickness + margin });
  }
  return strips;
}
