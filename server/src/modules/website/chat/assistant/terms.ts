import { stemmer } from 'stemmer';
import { answerDetails, fillDetails } from '#common/chat/details';
import { foldForSearch } from '#common/text';
import english from './english.json';

/** Lower case, without accents or punctuation: "What’s $1,000?" is whats and $1000. */
export function wordsOf(text: string): string[] {
  const folded = foldForSearch(text).replace(/'|(?<=\d),(?=\d{3})/g, '');
  return folded.match(/\d+(?=[mg]b\b)|\$?[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for two wordings that differ only in case, accents or punctuation. */
export const wordingKey = (text: string): string => wordsOf(text).join(' ');

const FIGURE = '0';
const FILLER = new Set(english.filler.split(' '));
/** The stemmer would take "books" for "book", and "accountant" for "account". */
const UNSTEMMED = new Set(english.unstemmed.split(' '));
const stem = (word: string): string => (UNSTEMMED.has(word) || FILLER.has(word) ? word : stemmer(word));

const details = answerDetails('');
/** "The 500 plan" needs no dollar sign to be a price, but 500 alone could be anything. */
const spelt = (wording: string): string[] => wordsOf(fillDetails(wording, details).replace(/\$(?=\d+ )/, ''));
const synonyms = Object.entries(english.synonyms).flatMap(([term, wordings]) =>
  [term, ...wordings.split(', ')].map((wording) => ({ term, words: spelt(wording) })),
);
const TERMS = new Map(synonyms.map(({ term, words }) => [words.map(stem).join(' '), term]));
const LONGEST = Math.max(...synonyms.map(({ words }) => words.length));

export const listedWords = [...FILLER, ...synonyms.flatMap(({ words }) => words)];

/** One token for each meaning, taking the longest wording first, so that "sole proprietor" and "freelancer" are one. */
export function tokensOf(words: string[]): string[] {
  const stems = words.map(stem);
  const tokens: string[] = [];
  for (let at = 0; at < stems.length;) {
    const wording = (length: number): string => stems.slice(at, at + length).join(' ');
    let length = Math.min(LONGEST, stems.length - at);
    while (length > 1 && !TERMS.has(wording(length))) length--;
    tokens.push(TERMS.get(wording(length)) ?? wording(1).replace(/^[$\d].*/, FIGURE));
    at += length;
  }
  return tokens;
}

/** The tokens that say what a question is about. */
export const termsIn = (tokens: string[]): string[] =>
  [...new Set(tokens)].filter((token) => token.length > 1 && !FILLER.has(token));
