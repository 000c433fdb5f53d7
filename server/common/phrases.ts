import { foldForSearch } from './text';

/** Only the letters and digits, with those that OCR confuses made one: it also loses accents and spaces. */
export const squash = (text: string): string =>
  foldForSearch(text)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[l1]/g, 'i')
    .replaceAll('0', 'o');

export interface Match {
  start: number;
  end: number;
  errors: number;
}

/** None in a short phrase, where one would make another word. */
const errorsAllowed = (phrase: string): number => (phrase.length < 9 ? 0 : Math.floor((phrase.length + 1) / 9));

/** Where a squashed phrase is in squashed text, allowing for misread letters. This is Sellers' algorithm. */
export function locate(phrase: string, text: string, allowed: number = errorsAllowed(phrase)): Match | undefined {
  const exact = text.indexOf(phrase);
  if (exact >= 0) return { start: exact, end: exact + phrase.length, errors: 0 };
  if (allowed === 0 || text.length < phrase.length - allowed) return undefined;
  // With so many errors, one of that many pieces and one more must be whole. Most text fails this, cheaply.
  const size = Math.floor(phrase.length / (allowed + 1));
  const pieces = Array.from({ length: allowed + 1 }, (_, at) => phrase.slice(at * size, (at + 1) * size));
  if (!pieces.some((piece) => text.includes(piece))) return undefined;
  const column = Array.from({ length: phrase.length + 1 }, (_, row) => row);
  let best: Match | undefined;
  for (let end = 1; end <= text.length; end++) {
    let diagonal = 0;
    for (let row = 1; row <= phrase.length; row++) {
      const left = column[row] ?? 0;
      const swap = diagonal + (phrase[row - 1] === text[end - 1] ? 0 : 1);
      column[row] = Math.min(swap, left + 1, (column[row - 1] ?? 0) + 1);
      diagonal = left;
    }
    const errors = column[phrase.length] ?? 0;
    if (errors <= (best?.errors ?? allowed)) best = { start: Math.max(0, end - phrase.length), end, errors };
  }
  return best;
}

/** Squashed phrases, from a list with a bar between them. */
export const phrases = (list: string): string[] => list.split('|').map(squash).filter(Boolean);

export const countIn = (list: string[], text: string): number => list.filter((phrase) => locate(phrase, text)).length;

export const anyIn = (list: string[], text: string): boolean => list.some((phrase) => locate(phrase, text));

/** What is left of the text without any of the phrases, longest first. */
export function without(list: string[], text: string): string {
  return list.reduce((rest, phrase) => {
    const match = locate(phrase, rest);
    return match ? rest.slice(0, match.start) + rest.slice(match.end) : rest;
  }, text);
}
