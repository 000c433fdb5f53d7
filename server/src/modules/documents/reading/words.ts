import { foldForSearch } from '#common/text';

// Seven digits or more, however they are spaced: a SIN even with two digits misread, and account numbers with it.
const LONG_NUMBER = /\d(?:[\s\p{Pd}./]{0,3}\d){6,}/gu;
const AMOUNT = /\d[.,]\d\d(?!\d)|\$/;
const MAX_WORD = 40;

/** Text without anything that could be a social insurance number. */
export const withoutLongNumbers = (text: string): string => text.replace(LONG_NUMBER, ' ');

/** Forms print a SIN in pieces, and dollars apart from cents, so the only bare number that is kept is a year. */
function isKept(word: string): boolean {
  const digits = word.replace(/\D/g, '').length;
  if (word.length < 2 || word.length > MAX_WORD || digits > 5) return false;
  return digits < word.length || /^(?:19|20)\d\d$/.test(word);
}

/** The form in which a word is indexed and looked for: without case, accents or a plural's s. */
export function wordsOf(text: string): string[] {
  return (
    foldForSearch(text)
      .replace(/'s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
    .filter(isKept)
    .map((word) => (word.length > 3 ? word.replace(/(?<!s)s$/, '') : word));
}

/** The distinct words of a document, without its amounts and long numbers. */
export function indexWords(lines: string[], limit: number): string[] {
  const words = new Set<string>();
  for (const line of lines) {
    const pieces = withoutLongNumbers(line.normalize('NFKC')).split(/[\s;"]+|,(?!\d)|(?<!\d),/);
    const text = pieces.filter((piece) => !AMOUNT.test(piece)).join(' ');
    // OCR runs words together, and a capital shows where.
    for (const word of wordsOf(`${text} ${text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')}`)) {
      if (words.add(word).size >= limit) return [...words];
    }
  }
  return [...words];
}
