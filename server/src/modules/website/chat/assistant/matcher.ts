import MiniSearch from 'minisearch';
import { Classifier } from './classifier';
import { type Question, subjectOf } from './questions';
import { commonWords, Spelling } from './spelling';
import { listedWords, termsIn, tokensOf, wordingKey, wordsOf } from './terms';
import type { WrittenAnswer } from './types';

export interface Match {
  answer: WrittenAnswer;
  /** That this is the answer wanted. What all the matches leave of 1 is the chance that none is. */
  chance: number;
  /** How like the question is to the nearest wording that staff taught, from 0 to 1. */
  taught: number;
}

/** A question whose own subject weighs this much gives its background half a say. */
const HALVES_BACKGROUND = 8;
const EVERYDAY_TERMS = new Set(commonWords.flatMap((word) => tokensOf([word])));

const askings = ({ question, phrasings, taught = [] }: WrittenAnswer): string[] => [
  ...new Set([question, ...phrasings, ...taught]),
];
const tokenise = (text: string): string[] => tokensOf(wordsOf(text));
const sum = <Item>(items: Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

/** Finds the answers that share a term with a question, and weighs the evidence for each. */
export class Matcher {
  readonly classifier: Classifier;
  private readonly spelling: Spelling;
  private readonly entries: { answer: WrittenAnswer; phrasings: string[][]; taught: string[][] }[];
  private readonly byWording = new Map<string, WrittenAnswer>();
  /** For each term, the answer of every phrasing that has it. */
  private readonly uses = new Map<string, WrittenAnswer[]>();
  private readonly weights = new Map<string, number>();
  private readonly index = new MiniSearch({ fields: ['terms'] });

  constructor(answers: WrittenAnswer[]) {
    const asked = answers.map((answer) => askings(answer).map(tokenise));
    const written = answers.flatMap((answer) => [...askings(answer), answer.text]);
    this.classifier = new Classifier(asked);
    this.spelling = new Spelling([...listedWords, ...written.flatMap(wordsOf)]);
    this.entries = answers.map((answer, id) => {
      const phrasings = asked[id]?.map(termsIn) ?? [];
      this.index.add({ id, terms: [...phrasings.flat(), ...(answer.refers ? [] : tokenise(answer.text))].join(' ') });
      for (const term of phrasings.flat()) if (!this.uses.get(term)?.push(answer)) this.uses.set(term, [answer]);
      return { answer, phrasings, taught: answer.taught?.map(tokenise).map(termsIn) ?? [] };
    });
    for (const term of this.uses.keys()) this.weights.set(term, this.rarity(term));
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

  /** The likeliest first. */
  rank({ tokens, background, about = [] }: Question): Match[] {
    const own = termsIn(tokens);
    const terms = termsIn([...own, ...background.filter((term) => this.uses.has(term))]);
    const aside = HALVES_BACKGROUND / (HALVES_BACKGROUND + sum(subjectOf(tokens), this.weight));
    const say = new Map(terms.map((term) => [term, own.includes(term) ? 1 : aside]));
    const weigh = (some: string[], absent = 0): number =>
      sum(some, (term) => this.weight(term) * (say.get(term) ?? absent));
    const whole = weigh(terms);
    const likeness = (phrasing: string[]): number =>
      phrasing.some((term) => say.has(term)) ? (2 * weigh(phrasing)) / (whole + weigh(phrasing, 1)) : 0;
    const classified = this.classifier.classify([...tokens, '', ...background], say);

    const matches = this.index.search(terms.join(' ')).flatMap(({ id, queryTerms }): Match[] => {
      const { answer, phrasings = [], taught = [] } = this.entries[id] ?? {};
      if (!answer || (about.length > 0 && !about.some((term) => queryTerms.includes(term)))) return [];
      const missed = own.filter((term) => !queryTerms.includes(term));
      // The factors were fitted by logistic regression, on phrasings that had been left out of the learning.
      const logOdds =
        (answer.refers ? -1.21 : -0.37) +
        0.86 * Math.log(classified[id] ?? 0) +
        2.45 * Math.max(...phrasings.map(likeness)) +
        1.83 * (weigh(queryTerms) / whole) -
        // "How long do I keep my passport?" is one unknown word away from a question that has an answer.
        0.15 * (answer.refers ? 0 : weigh(missed.filter((term) => !this.uses.has(term)))) -
        1.43 * Math.max(0, ...missed.map(this.shareReferred));
      return [{ answer, chance: Math.exp(logOdds), taught: Math.max(0, ...taught.map(likeness)) }];
    });
    const total = 1 + sum(matches, ({ chance }) => chance);
    for (const match of matches) match.chance /= total;
    return matches.toSorted((a, b) => b.chance - a.chance);
  }

  private readonly weight = (term: string): number => this.weights.get(term) ?? this.rarity(term);

  /** Near 1 for a term such as "penalty", which only ever comes up in questions that need a person. */
  private readonly shareReferred = (term: string): number => {
    const uses = this.uses.get(term) ?? [];
    return uses.filter(({ refers }) => refers).length / (uses.length + 1);
  };

  /** As in BM25, the fewer answers use a term, the more it says. But an everyday word may be rare here by chance. */
  private rarity(term: string): number {
    const uses = this.uses.get(term) ?? [];
    const count = new Set(uses).size || 1;
    const isByChance = EVERYDAY_TERMS.has(term) && uses.length <= 2;
    return Math.log(1 + (this.entries.length - count + 0.5) / (count + 0.5)) * (isByChance ? 0.4 : 1);
  }
}
