import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { termsIn } from './terms';

type Weights = Map<string, Float32Array>;
type Features = { value: number; weights: Float32Array }[];

const PASSES = 8;
const FIRST_RATE = 5;
/** Beside a term's value of 1. */
const GRAMMAR_VALUE = 0.3;
const NEGLIGIBLE = 0.002;
/** A prime. Stepping by it mixes the examples in the same way every time, so that every server learns the same. */
const STRIDE = 7919;

/** By their examples, which a new price or a reworded answer leaves as they were. Undoing an edit returns to the one before. */
const learned = new Map<string, Weights>();
const KEPT_LESSONS = 2;

function valuesOf(tokens: string[], terms = new Map(termsIn(tokens).map((term) => [term, 1]))): Map<string, number> {
  const grammar = tokens.flatMap((token, at) => [token, `${tokens[at - 1] ?? ''} ${token}`]);
  return new Map([...grammar.map((name) => [name, GRAMMAR_VALUE] as const), ...terms]);
}

/** Softmax regression over tokens and their pairs. Unlike a search, it tells "do you file" from "did you file my". */
export class Classifier {
  private weights = new Map<string, Float32Array>();

  /** Takes each class's examples. */
  constructor(private readonly classes: string[][][]) {
    for (const name of new Set(classes.flat().flatMap((tokens) => [...valuesOf(tokens).keys()]))) {
      this.weights.set(name, new Float32Array(classes.length));
    }
  }

  async learn(): Promise<void> {
    const from = JSON.stringify(this.classes);
    this.weights = learned.get(from) ?? (await this.train());
    learned.delete(from);
    learned.set(from, this.weights);
    for (const old of [...learned.keys()].slice(0, -KEPT_LESSONS)) learned.delete(old);
  }

  private async train(): Promise<Weights> {
    const examples = this.classes
      .flatMap((asked, label) => asked.map((tokens) => ({ label, features: this.featuresOf(valuesOf(tokens)) })))
      .map(({ label, features }, at, { length }) => ({ label, features, turn: (at * STRIDE) % length }))
      .toSorted((a, b) => a.turn - b.turn);
    for (let pass = 0; pass < PASSES; pass++) {
      await yieldToRequests();
      for (const { features, label, turn } of examples) {
        // Each pass hides a different quarter of an example, so that no answer rests on one word.
        const shown = features.filter((_, at) => (at + pass + turn) % 4 > 0);
        this.correct(shown, label, FIRST_RATE * (1 - pass / PASSES));
      }
    }
    return this.weights;
  }

  /** Each class's probability. `terms` says how much each counts. */
  classify(tokens: string[], terms?: Map<string, number>): Float64Array {
    return this.predict(this.featuresOf(valuesOf(tokens, terms)));
  }

  private featuresOf(values: Map<string, number>): Features {
    const length = Math.hypot(...values.values());
    return [...values].flatMap(([name, value]) => {
      const weights = this.weights.get(name);
      return weights ? { value: value / length, weights } : [];
    });
  }

  private predict(features: Features): Float64Array {
    const odds = new Float64Array(this.classes.length);
    for (const { value, weights } of features) {
      for (let at = 0; at < odds.length; at++) odds[at] = (odds[at] ?? 0) + (weights[at] ?? 0) * value;
    }
    let total = 0;
    for (let at = 0; at < odds.length; at++) total += odds[at] = Math.exp(odds[at] ?? 0);
    for (let at = 0; at < odds.length; at++) odds[at] = (odds[at] ?? 0) / total;
    return odds;
  }

  private correct(features: Features, label: number, rate: number): void {
    const probabilities = this.predict(features);
    const [wrong, steps]: [number[], number[]] = [[], []];
    for (let at = 0; at < probabilities.length; at++) {
      const error = (probabilities[at] ?? 0) - Number(at === label);
      if (Math.abs(error) < NEGLIGIBLE) continue;
      wrong.push(at);
      steps.push(rate * error);
    }
    for (const { value, weights } of features) {
      for (let index = 0; index < wrong.length; index++) {
        const at = wrong[index] ?? 0;
        weights[at] = (weights[at] ?? 0) - (steps[index] ?? 0) * value;
      }
    }
  }
}
