import bidiFactory from 'bidi-js';
import { type Face, type Run, runsOf } from './fonts';

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

let bidi: ReturnType<typeof bidiFactory> | undefined;

const backwards = (text: string): string => Array.from(text).toReversed().join('');

/**
 * A line's runs from left to right, by the Unicode Bidirectional Algorithm. The shaper joins and turns any run in a
 * right-to-left script itself, so those stay as typed. Punctuation among them, and their own digits, are turned here.
 */
export function runsInOrder(text: string, face: Face): Run[] {
  if (!RIGHT_TO_LEFT.test(text)) return runsOf(text, face);
  const algorithm = (bidi ??= bidiFactory());
  const embedding = algorithm.getEmbeddingLevels(text);
  const { levels } = embedding;
  const places = algorithm.getReorderedIndices(text, embedding);
  const stretches: { from: number; to: number }[] = [];
  for (const [at, level] of levels.entries()) {
    const last = stretches.at(-1);
    if (last && levels[last.from] === level) last.to = at + 1;
    else stretches.push({ from: at, to: at + 1 });
  }
  return stretches
    .toSorted((a, b) => places.indexOf(a.from) - places.indexOf(b.from))
    .flatMap(({ from, to }) => {
      const isTurned = Number(levels[from]) % 2 === 1;
      const typed = text.slice(from, to);
      const mirrored = isTurned
        ? Array.from(typed, (each) => algorithm.getMirroredCharacter(each) ?? each).join('')
        : typed;
      const runs = runsOf(mirrored, face).map((run) =>
        RIGHT_TO_LEFT.test(run.text) === isTurned ? run : { ...run, text: backwards(run.text) },
      );
      return isTurned ? runs.toReversed() : runs;
    });
}
