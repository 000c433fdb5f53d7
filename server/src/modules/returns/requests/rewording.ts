import distance from 'damerau-levenshtein';
import { foldForSearch } from '#common/text';

const SLIPS_OF_THE_PEN = 2;

const wordsOf = (label: string): string[] => foldForSearch(label).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a new label asks for something else. Mending a typing slip does not, but "T4" to "T4A" or another year does. */
export function asksForAnother(before: string, after: string): boolean {
  const [was = [], now = []] = [before, after].map(wordsOf);
  const codes = (words: string[]): string => words.filter((word) => /\d/.test(word) || word.length <= 4).join(' ');
  return codes(was) !== codes(now) || distance(was.join(' '), now.join(' ')).steps > SLIPS_OF_THE_PEN;
}
