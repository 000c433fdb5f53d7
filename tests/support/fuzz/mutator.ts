import { type SeededRandom, seededRandom } from '../seeded-random';

const TOKEN = /<[^<>]{1,200}>|\p{L}+|\d+|[^]/gu;
const NUMBERS = ['0', '-1', '1048577', '4294967294', '9007199254740993', '1e309', '0.0000001', 'NaN', '0x10'];
const FIELDS = [0, 1, 8, 0x7f, 0xff, 0x200, 0xffff, 0x7f_ff_ff_ff, 0xff_ff_ff_ff];
// What a pattern may match again and again before it fails. Two marks out of order make normalising sort them.
const RUNS = [
  ...' 0,.;-"\'(<@/\n\t\0a',
  '1.',
  '1,',
  '1 ',
  'a ',
  'a.',
  'a@',
  '\r\n',
  '\u0301\u0316',
  '\ufdfa',
  '\u200b',
];
/** As long as a cell of a client list can be. */
const SHORT_RUN = 1000;

/** Spoils one input. Its choices follow from the seed alone, so the same case can be made at any `size`. */
export class Mutator {
  readonly random: SeededRandom;
  readonly steps: string[] = [];

  /** `size` is about how many characters a long run adds. With 0 there are none. */
  constructor(
    seed: number,
    readonly size: number,
  ) {
    this.random = seededRandom(seed);
  }

  /** `words` mean something to the parser. `units` finds what it reads many of, such as lines. */
  text(sample: string, words: string[], units = /[^\n]*\n/g): string {
    let text = sample;
    for (let left = this.random.int(this.size ? 0 : 1, 3); left > 0; left--) text = this.edit(text, words);
    return this.size ? this.swell(text, words, units) : text;
  }

  /** As `text`, and it also overwrites what may be lengths, counts and offsets. */
  bytes(sample: Buffer, words: string[] = [], units = /[^]{12}/g): Buffer {
    const { random } = this;
    const bytes = Buffer.from(sample);
    for (let left = random.int(0, 3); left > 0 && bytes.length > 4; left--) {
      const [at, width] = [random.int(0, bytes.length - 4), random.pick([1, 2, 4])];
      const value = random.pick([...FIELDS, at, bytes.length - at, random.int(0, 255)]) % 256 ** width;
      bytes[random.pick(['writeUIntLE', 'writeUIntBE'] as const)](value, at, width);
      this.steps.push(`${value} in ${width} bytes at ${at}`);
    }
    if (!this.size && random.next() < 0.5) return bytes;
    return Buffer.from(this.text(bytes.toString('latin1'), words, units), 'latin1');
  }

  private edit(text: string, words: string[]): string {
    const { random } = this;
    const tokens = text.match(TOKEN) ?? [''];
    const at = random.int(0, tokens.length - 1);
    const stretch = (from: number) => tokens.slice(from, from + random.int(1, 8)).join('');
    const [removed, added] = random.pick<[number, string]>([
      [random.int(1, 8), ''],
      [random.next() < 0.3 ? tokens.length : 1, ''],
      [0, stretch(random.int(0, tokens.length - 1))],
      [random.int(0, 1), random.pick([...words, ...words, ...RUNS])],
      [random.int(0, 1), random.pick([...words, ...words, ...RUNS])],
      [1, tokens[at]!.replace(/\d+|^\p{L}+$/u, random.pick(NUMBERS))],
    ]);
    this.steps.push(`${JSON.stringify(added)} for ${removed} at token ${at}`);
    return tokens.toSpliced(at, removed, added).join('');
  }

  /** Adds a long run, or many copies of a unit, or both, or many copies of a unit that has a short run in it. */
  private swell(text: string, words: string[], units: RegExp): string {
    const { random, size } = this;
    const tokens = text.match(TOKEN) ?? [''];
    const token = random.int(0, tokens.length - 1);
    const at = tokens.slice(0, token).join('').length;
    const near = tokens.slice(token, token + random.int(1, 3)).join('');
    const piece = random.pick([random.pick(RUNS), random.pick(RUNS), random.pick([...words, near]), near]) || ' ';
    const ending = random.pick(['', '', 'x', '!', '1']);
    const run = (length: number) => piece.repeat(Math.ceil(length / piece.length)) + ending;
    const found = [...text.matchAll(units)];
    const around = found.find(({ index, 0: unit }) => index <= at && at < index + unit.length);
    const how = random.pick(found.length > 0 ? ['run', 'run', 'copies', 'both', around ? 'inside' : 'run'] : ['run']);
    this.steps.push(`${how}: ${JSON.stringify(piece + ending)} after ${JSON.stringify(text.slice(0, at).slice(-20))}`);
    if (how === 'run') return text.slice(0, at) + run(size) + text.slice(at);

    const { index, 0: whole } = how === 'inside' ? around! : random.pick(found);
    const unit = how === 'inside' ? whole.slice(0, at - index) + run(SHORT_RUN) + whole.slice(at - index) : whole;
    // Copies that differ get past a check for repeats.
    const differs = random.next() < 0.5;
    const copy = (count: number) => (differs ? unit.replace(/(?<=r="[A-Z]*)\d+|(?=@)/g, String(count + 9)) : unit);
    const copies = Array.from({ length: Math.ceil(size / unit.length) }, (_, count) => copy(count)).join('');
    this.steps.push(`copies of ${JSON.stringify(whole.slice(0, 60))}`);
    const [first, second] = [
      { at: index, added: copies },
      { at, added: how === 'both' ? run(size) : '' },
    ].toSorted((a, b) => a.at - b.at);
    return (
      text.slice(0, first.at) + first.added + text.slice(first.at, second.at) + second.added + text.slice(second.at)
    );
  }
}

export type Verdict = 'read' | 'refused';

export interface Target {
  /** The largest `size` worth trying: just within the product's own limit, where it has one. */
  largest: number;
  /** Makes a case, and returns what parses it. That throws unless it gets a sound result or the product's own refusal. */
  prepare(mutator: Mutator): Promise<() => Promise<Verdict>>;
}

export const refusedIf =
  (isOwn: (error: any) => boolean) =>
  (error: unknown): Verdict => {
    if (isOwn(error)) return 'refused';
    throw error;
  };
