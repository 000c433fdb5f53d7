import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { termsIn } from './terms';

/** A feature of one question: its value there, and its weight for each class. */
interface Feature {
  value: number;
  weights: Float32Array;
}

const PASSES = 8;
const LEARNING_RATE = 3;
/** Beside a term's value of 1. */
const GRAMMAR_VALUE = 0.4;
const NEGLIGIBLE = 0.002;
/** A prime. Stepping by it mixes the examples in the same way every time, so that every server learns the same. */
const STRIDE = 7919;

function featureValues(tokens: string[]): [name: string, value: number][] {
  const values = new Map<string, number>();
  for (const [at, token] of tokens.entries()) {
    values.set(token, GRAMMAR_VALUE).set(`${tokens[at - 1] ?? ''} ${token}`, GRAMMAR_VALUE);
  }
  for (const term of termsIn(tokens)) values.set(term, 1);
  const length = Math.hypot(...values.values());
  return Array.from(values, ([name, value]) => [name, value / length]);
}

/**
 * Softmax regression over tokens and pairs of them. It learns what a search cannot: that "do you file GST" and
 * "did you file my GST" differ, and that a deadline is not wanted unless the question asks when.
 */
export class Classifier {
  private readonly weights = new Map<string, Float32Array>();

  private constructor(private readonly size: number) {}

  /** Takes each class's examples. */
  static async learn(classes: string[][][]): Promise<Classifier> {
    const classifier = new Classifier(classes.length);
    for (const [name] of classes.flat().flatMap(featureValues)) {
      if (!classifier.weights.has(name)) classifier.weights.set(name, new Float32Array(classes.length));
    }
    const examples = classes
      .flatMap((questions, label) => questions.map((tokens) => ({ features: classifier.featuresOf(tokens), label })))
      .map(({ features, label }, at, { length }) => ({ features, label, turn: (at * STRIDE) % length }))
      .toSorted((a, b) => a.turn - b.turn);
    for (let pass = 0; pass < PASSES; pass++) {
      await yieldToRequests();
      for (const { features, label } of examples) classifier.correct(features, label);
    }
    return classifier;
  }

  /** Each class's probability. */
  classify(tokens: string[]): Float64Array {
    return this.predict(this.featuresOf(tokens));
  }

  private featuresOf(tokens: string[]): Feature[] {
    return featureValues(tokens).flatMap(([name, value]) => {
      const weights = this.weights.get(name);
      return weights ? { value, weights } : [];
    });
  }

  private predict(features: Feature[]): Float64Array {
    const odds = new Float64Array(this.size);
    for (const { value, weights } of features) {
      for (let at = 0; at < odds.length; at++) odds[at] = (odds[at] ?? 0) + (weights[at] ?? 0) * value;
    }
    let total = 0;
    for (let at = 0; at < odds.length; at++) total += odds[at] = Math.exp(odds[at] ?? 0);
    for (let at = 0; at < odds.length; at++) odds[at] = (odds[at] ?? 0) / total;
    return odds;
  }

  private correct(features: Feature[], label: number): void {
    const probabilities = this.predict(features);
    for (let at = 0; at < this.size; at++) {
      const error = (probabilities[at] ?? 0) - Number(at === label);
      if (Math.abs(error) < NEGLIGIBLE) continue;
      for (const { value, weights } of features) weights[at] = (weights[at] ?? 0) - LEARNING_RATE * error * value;
    }
  }
}
