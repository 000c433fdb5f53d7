import MiniSearch from 'minisearch';
import { Classifier } from './classifier';
import { commonWords, Spelling } from './spelling';
import { listedWords, termsIn, tokensOf, wordingKey, wordsOf } from './terms';
import type { WrittenAnswer } from './types';

export interface Match {
  answer: WrittenAnswer;
  /** From 0 to 1. */
  score: number;
  /** The share of the question, by weight, whose terms the answer or its phrasings use. */
  explained: number;
  /** How like it is to the nearest wording that staff taught, from 0 to 1. */
  taught: number;
}

interface Entry {
  answer: WrittenAnswer;
  /** The terms of each. */
  phrasings: string[][];
  taught: string[][];
  said: string[];
}

/** What each kind of evidence adds to a score, at most. */
export const SHARES = { searched: 0.35, classified: 0.3, nearestPhrasing: 0.2, said: 0.15 };
const BM25 = { k: 1.2, b: 0.3, d: 0 };
const EVERYDAY_TERMS = new Set(commonWords.flatMap((word) => tokensOf([word])));
export const EVERYDAY = { weight: 0.4, uses: 2 };

const askings = ({ question, phrasings, taught = [] }: WrittenAnswer): string[] => [
  ...new Set([question, ...phrasings, ...taught]),
];
const tokenise = (text: string): string[] => tokensOf(wordsOf(text));

/** Ranks the written answers by how like a question is to the ways in which each is asked. */
export class Matcher {
  private readonly spelling: Spelling;
  private readonly entries: Entry[];
  private readonly byWording = new Map<string, WrittenAnswer>();
  private readonly answersUsing = new Map<string, number>();
  private readonly uses = new Map<string, number>();
  private readonly index = new MiniSearch({ fields: ['terms'], searchOptions: { bm25: BM25 } });

  static async learn(answers: WrittenAnswer[]): Promise<Matcher> {
    const asked = answers.map((answer) => askings(answer).map(tokenise));
    return new Matcher(answers, asked, await Classifier.learn(asked));
  }

  private constructor(
    answers: WrittenAnswer[],
    asked: string[][][],
    private readonly classifier: Classifier,
  ) {
    const written = answers.flatMap((answer) => [...askings(answer), answer.text]);
    this.spelling = new Spelling([...listedWords, ...written.flatMap(wordsOf)]);
    this.entries = answers.map((answer, id) => {
      const phrasings = asked[id]?.map(termsIn) ?? [];
      this.index.add({ id, terms: phrasings.flat().join(' ') });
      for (const term of new Set(phrasings.flat())) this.answersUsing.set(term, (this.answersUsing.get(term) ?? 0) + 1);
      for (const term of phrasings.flat()) this.uses.set(term, (this.uses.get(term) ?? 0) + 1);
      const taught = answer.taught?.map(tokenise).map(termsIn) ?? [];
      return { answer, phrasings, taught, said: answer.refers ? phrasings.flat() : termsIn(tokenise(answer.text)) };
    });
    // The last wins, so what staff taught outranks what was shipped, and a tapped question gets its own answer.
    for (const answer of answers) for (const text of answer.phrasings) this.byWording.set(wordingKey(text), answer);
    for (const answer of answers) for (const text of answer.taught ?? []) this.byWording.set(wordingKey(text), answer);
    for (const answer of answers) this.byWording.set(wordingKey(answer.question), answer);
  }

  /** The answer that lists these very words. */
  exactly(text: string): WrittenAnswer | undefined {
    return this.byWording.get(wordingKey(text));
  }

  /** A visitor's words as tokens, with their typing slips mended. */
  read(text: string): string[] {
    return tokensOf(wordsOf(text).map((word) => this.spelling.mend(word)));
  }

  /** Best first. Evidence counts as a share of the question's whole weight, so a word left unexplained lowers a score. */
  rank(tokens: string[]): Match[] {
    const terms = termsIn(tokens);
    const whole = this.weigh(terms);
    const shareIn = (known: string[]): number => this.weigh(terms.filter((term) => known.includes(term))) / whole;
    const likeness = (phrasing: string[]): number => (2 * shareIn(phrasing) * whole) / (whole + this.weigh(phrasing));
    const probabilities = this.classifier.classify(tokens);
    const matches = this.index
      .search(terms.join(' '), { boostTerm: (term) => this.discount(term) })
      .flatMap(({ id, score, queryTerms }): Match[] => {
        const entry = this.entries[id];
        if (!entry) return [];
        // MiniSearch multiplies by the number of terms matched, and BM25 tends to k + 1 times a term's weight.
        const searched = score / queryTerms.length / (BM25.k + 1) / whole;
        const total =
          SHARES.searched * searched +
          SHARES.classified * (probabilities[id] ?? 0) +
          SHARES.nearestPhrasing * Math.max(...entry.phrasings.map(likeness)) +
          SHARES.said * shareIn(entry.said);
        const explained = shareIn([...queryTerms, ...entry.said]);
        return [{ answer: entry.answer, score: total, explained, taught: Math.max(0, ...entry.taught.map(likeness)) }];
      });
    return matches.toSorted((a, b) => b.score - a.score);
  }

  /** As in BM25, the fewer answers use a term, the more it says. */
  private rarity(term: string): number {
    const count = this.answersUsing.get(term) ?? 1;
    return Math.log(1 + (this.entries.length - count + 0.5) / (count + 0.5));
  }

  /** An everyday word that the phrasings hardly use is rare by chance, and says little. */
  private discount(term: string): number {
    return EVERYDAY_TERMS.has(term) && (this.uses.get(term) ?? 0) <= EVERYDAY.uses ? EVERYDAY.weight : 1;
  }

  private weigh(terms: string[]): number {
    return terms.reduce((total, term) => total + this.rarity(term) * this.discount(term), 0);
  }
}
