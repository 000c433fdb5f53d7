import { KIB } from '#common/limits';
import { CappedParser, type Outcome } from '../support/fuzz/capped';
import { targets } from '../support/fuzz/targets';
import type { Row } from './run';

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1) * 1_000_000;
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const NAMES = process.env.FUZZ_ONLY?.split(',') ?? Object.keys(targets);

const CASES = { small: 1000 * SCALE, swollen: 100 * SCALE, largest: 3 };
const [SHORT, LONG] = [8 * KIB, 64 * KIB];
// Eight times the input may take 24 times as long, where its square would take 64. Under 50 ms is noise.
const [MOST_GROWTH, NOISE_MS] = [24, 50];
const MOST_FINDINGS = 5;

/** Small cases, then ones with long runs at two sizes, then the costliest of those at the largest size. */
async function fuzz(parser: CappedParser, name: string): Promise<Row> {
  const tally = { read: 0, refused: 0, findings: 0 };
  function report(seed: number, size: number, { steps }: Outcome, failure: string) {
    tally.findings++;
    console.log(`  ${name}, seed ${seed}, size ${size}: ${failure}\n    ${steps}`);
  }
  async function attempt(seed: number, size: number) {
    const outcome = await parser.try(name, seed, size);
    if (outcome.verdict) tally[outcome.verdict]++;
    else report(seed, size, outcome, outcome.failure!);
    return outcome;
  }
  function* seeds(count: number) {
    const before = tally.findings;
    for (let at = 0; at < count && tally.findings - before < MOST_FINDINGS; at++) yield FIRST_SEED + at;
  }

  for (const seed of seeds(CASES.small)) await attempt(seed, 0);
  const costs: { seed: number; ms: number }[] = [];
  for (const seed of seeds(CASES.swollen)) {
    const long = await attempt(seed, LONG);
    let { ms } = long;
    if (ms > NOISE_MS) {
      // Again, since the first may have paid for compiling or for collecting another case's garbage.
      const short = await parser.try(name, seed, SHORT);
      ms = Math.min(ms, (await parser.try(name, seed, LONG)).ms);
      if (ms > NOISE_MS && ms > MOST_GROWTH * short.ms) {
        report(seed, LONG, long, `Eight times the size took ${Math.round(ms)} ms, against ${short.ms.toFixed(1)}.`);
        continue;
      }
    }
    costs.push({ seed, ms });
  }
  const { largest } = targets[name]!;
  let slowest = 0;
  for (const { seed } of costs.toSorted((a, b) => b.ms - a.ms).slice(0, CASES.largest))
    slowest = Math.max(slowest, (await attempt(seed, largest)).ms);
  await parser.stop();
  return {
    name: `${name}, ${tally.read} read and ${tally.refused} refused, the slowest large one in ${Math.round(slowest)} ms`,
    value: `${tally.findings} findings`,
    target: 'none',
    met: tally.findings === 0,
  };
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of NAMES) rows.push(await fuzz(new CappedParser(), name));
  return rows;
}
