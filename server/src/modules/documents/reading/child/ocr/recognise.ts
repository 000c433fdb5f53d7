import type { Picture } from '../picture';
import { symbolChances, symbols } from './models';
import { cut, type Strip } from './strip';

const HEIGHT = 48;
const MAX_WIDTH = 3200;
const SPACE = symbols.length - 1;
// The model learnt mostly from Chinese, and seldom ranks a space first where there is one.
const SPACE_CHANCE = 0.04;

const LATIN = symbols.flatMap((symbol, index) => (/^[!-~À-ÿ’–]?$/.test(symbol) ? [index] : []));

/** What a line costs to read is in proportion to this. */
export const widthOf = ({ length, thickness }: Strip): number =>
  Math.min(MAX_WIDTH, Math.max(HEIGHT, Math.ceil((HEIGHT * length) / thickness / 8) * 8));

/** Brings a line in shadow, or in faded ink, to full contrast. */
function stretch(line: Picture): Picture {
  let [darkest, lightest] = [255, 0];
  for (const value of line.data) {
    if (value < darkest) darkest = value;
    if (value > lightest) lightest = value;
  }
  const gain = 255 / Math.max(40, lightest - darkest);
  return { ...line, data: line.data.map((value) => 255 - (lightest - value) * gain) };
}

export async function recognise(grey: Picture, strip: Strip): Promise<{ text: string; confidence: number }> {
  const chances = await symbolChances(stretch(cut(grey, strip, widthOf(strip), HEIGHT)));
  let [text, sum, count, previous, space] = ['', 0, 0, 0, 0];
  for (let step = 0; step < chances.length; step += symbols.length) {
    const chanceOf = (symbol: number): number => chances[step + symbol] ?? 0;
    const best = LATIN.reduce((a, b) => (chanceOf(b) > chanceOf(a) ? b : a));
    if (best === 0) space = Math.max(space, chanceOf(SPACE));
    else if (best !== previous) {
      text += (space > SPACE_CHANCE ? ' ' : '') + symbols[best];
      sum += chanceOf(best);
      count++;
      space = 0;
    }
    previous = best;
  }
  return { text: text.trim(), confidence: count > 0 ? sum / count : 0 };
}
