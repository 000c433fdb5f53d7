import { type Line, median } from '../../slips/line';
import { edit, type Picture, pixelsOf } from '../picture';
import { detect } from './detect';
import { recognise, widthOf } from './recognise';
import { around, cornersOf, cut, placeIn, type Strip } from './strip';

// These three set a page's time and memory: the pixels of the first look and of the second, and the length of line read.
const GLANCE_PIXELS = 450_000;
const DETECT_PIXELS = 1_500_000;
const READ_WIDTH = 56_000;

const MIN_CONFIDENCE = 0.55;

const in32s = (side: number): number => Math.min(4096, Math.max(32, Math.ceil(side / 32) * 32));

/** Finds the lines within a frame, which is first laid level and scaled to about so many pixels. */
async function look(grey: Picture, wanted: Strip, pixels: number): Promise<{ level: Strip; actual: Strip }[]> {
  const scale = Math.min(2, Math.sqrt(pixels / (wanted.length * wanted.thickness)));
  const [width, height] = [in32s(wanted.length * scale), in32s(wanted.thickness * scale)];
  const frame = { ...wanted, length: width / scale, thickness: height / scale };
  // Cut larger and then shrunk, since sampling alone would skip thin strokes.
  const over = Math.max(1, Math.round(1 / scale));
  const large = cut(grey, frame, width * over, height * over);
  const view = over > 1 ? await pixelsOf(edit(large).resize(width, height).toColourspace('b-w')) : large;
  return (await detect(view)).map((level) => ({ level, actual: placeIn(frame, scale, level) }));
}

/** The direction that most of the text runs in, or its opposite. */
function usualAngle(lines: Strip[]): number {
  const off = (line: Strip, angle: number): number => Math.asin(Math.sin(2 * (line.angle - angle))) / 2;
  const near = (angle: number): Strip[] => lines.filter((line) => Math.abs(Math.sin(line.angle - angle)) < 0.15);
  const weight = (angle: number): number => near(angle).reduce((sum, line) => sum + line.length, 0);
  const { angle } = lines
    .slice(0, 200)
    .map((line) => ({ angle: line.angle, weight: weight(line.angle) }))
    .reduce((a, b) => (b.weight > a.weight ? b : a));
  return angle + median(near(angle).map((line) => off(line, angle)));
}

/** Reads a few lines both ways round, and keeps the way that makes more sense. */
async function rightWayUp(grey: Picture, lines: Strip[], angle: number): Promise<number> {
  const samples = lines.filter((line) => Math.abs(Math.sin(line.angle - angle)) < 0.15);
  let lead = 0;
  for (const line of samples.toSorted((a, b) => b.length - a.length).slice(0, 8)) {
    const forward = Math.cos(line.angle - angle) > 0 ? line.angle : line.angle + Math.PI;
    const piece = { ...line, length: Math.min(line.length, line.thickness * 8) };
    for (const [turn, sign] of [
      [0, 1],
      [Math.PI, -1],
    ] as const) {
      const { text, confidence } = await recognise(grey, { ...piece, angle: forward + turn });
      lead += sign * text.length * confidence ** 4;
    }
    if (Math.abs(lead) > 30) break;
  }
  return lead >= 0 ? angle : angle + Math.PI;
}

/** The part of the picture that holds text, the right way up. */
async function frameOfText(grey: Picture): Promise<Strip> {
  const whole = { x: grey.width / 2, y: grey.height / 2, length: grey.width, thickness: grey.height, angle: 0 };
  const strips = (await look(grey, whole, GLANCE_PIXELS)).map(({ actual }) => actual);
  const long = strips.filter((strip) => strip.length > 3 * strip.thickness);
  if (long.length === 0) return whole;
  const angle = await rightWayUp(grey, long, usualAngle(long));
  const frame = around(strips.flatMap(cornersOf), angle);
  // The first look misses small print, which may lie outside what it found.
  const margin = Math.max(grey.width, grey.height) / 10;
  return { ...frame, length: frame.length + margin, thickness: frame.thickness + margin };
}

/** The lines of text in a photo or a scan, whichever way it is turned, placed as on the upright page. */
export async function readLines(picture: Picture): Promise<Line[]> {
  if (Math.min(picture.width, picture.height) < 16) return [];
  const grey = await pixelsOf(edit(picture).removeAlpha().toColourspace('b-w'));
  const found = await look(grey, await frameOfText(grey), DETECT_PIXELS);
  const level = found.filter((line) => Math.abs(line.level.angle) < 0.5);
  // On a dense page, what goes unread is the longest of the small print, and then the foot, which is often a second copy.
  const usual = median(level.map((line) => line.level.thickness));
  const rank = ({ thickness, length }: Strip): number =>
    thickness > 1.2 * usual ? 0 : length < 30 * thickness ? 1 : 2;
  level.sort((a, b) => rank(a.level) - rank(b.level) || a.level.y - b.level.y);
  const lines: Line[] = [];
  let budget = READ_WIDTH;
  for (const { level: place, actual } of level) {
    budget -= widthOf(actual) + 24;
    if (budget < 0) break;
    const { text, confidence } = await recognise(grey, actual);
    if (confidence < MIN_CONFIDENCE) continue;
    const [across, down] = [place.length / 2, place.thickness * 0.4];
    const box = { left: place.x - across, right: place.x + across, top: place.y - down, bottom: place.y + down };
    lines.push({ text, confidence, ...box });
  }
  return lines;
}
