import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judgeContent } from '#common/file-types';
import { SAMPLE_BYTES } from '#common/files/signatures';
import { slipTitle } from '#common/files/slips';
import { runReader } from '../../server/src/modules/documents/reading/run-reader';
import { squash } from '#common/phrases';
import { seededRandom } from '../support/seeded-random';
import { corpus, type Part, type Sample } from '../support/slips/corpus';
import { photoOf } from '../support/slips/photo';
import type { Row } from './run';
import { MB, median } from './support/measure';

const read = (bytes: Buffer, mediaType: string) =>
  runReader({ do: 'read', bytes, mediaType, thisYear: 2027 }, { urgent: true });

const keyOf = ({ kind, taxYear }: { kind: string; taxYear: number | null }) => `${taxYear} ${kind}`;
const wordsIn = (name?: string | null) =>
  (name ?? '')
    .split(/[\s,]+/)
    .map(squash)
    .sort()
    .join();

async function attempt(sample: Sample) {
  const pdf = await sample.pdf();
  const { answer, cpuSeconds, peakBytes } = await (sample.isPhoto
    ? read(await photoOf(pdf, seededRandom(sample.seed)), 'image/jpeg')
    : read(pdf, 'application/pdf'));
  const sure = answer.slips.filter((slip) => slip.sure);
  const [found, wanted] = [new Set(sure.map(keyOf)), new Set(sample.slips.map(keyOf))];
  const isWrong = [...found].some((key) => !wanted.has(key));
  const isRight = !isWrong && found.size === wanted.size;
  const [mine, theirs] = [sure[0], sample.slips[0]];
  const hasNames =
    squash(mine?.issuer ?? '') === squash(theirs?.issuer ?? '') &&
    wordsIn(mine?.recipient) === wordsIn(theirs?.recipient);
  if (process.env.BENCH_MISSES && !(isRight && hasNames))
    console.log(sample.name, sample.isPhoto, theirs, answer.slips);
  return { ...sample, isRight, isWrong, hasNames, cpuSeconds, peakBytes };
}

type Result = Awaited<ReturnType<typeof attempt>>;

function share(
  name: string,
  among: Result[],
  counts: (result: Result) => boolean,
  target: string,
  met: (share: number) => boolean,
): Row {
  const count = among.filter(counts).length;
  return {
    name,
    value: `${count} of ${among.length} (${((100 * count) / among.length).toFixed(1)}%)`,
    target,
    met: met(count / among.length),
  };
}

/** Prints what is read from each file in a folder of real ones, which have no labels to score by. */
async function readFolder(folder: string) {
  for (const name of readdirSync(folder).toSorted()) {
    const bytes = readFileSync(join(folder, name));
    const judged = judgeContent(name, { head: bytes.subarray(0, SAMPLE_BYTES), tail: bytes.subarray(-SAMPLE_BYTES) });
    if ('problem' in judged) continue;
    const { answer, cpuSeconds, peakBytes } = await read(bytes, judged.mediaType);
    const slips = answer.slips.map(
      (slip) => `${slip.sure ? '' : 'unsure: '}${slipTitle(slip)}, ${slip.recipient ?? 'no name'}`,
    );
    console.log(
      `  ${name}: ${answer.problem ?? (slips.join('; ') || 'no slip')} (${cpuSeconds.toFixed(1)} s, ${Math.round(peakBytes / MB)} MB)`,
    );
  }
}

export async function run(): Promise<Row[]> {
  for (const folder of process.env.BENCH_FOLDERS?.split(',') ?? []) await readFolder(folder);
  const rows: Row[] = [];
  const photos: Result[] = [];
  for (const part of (process.env.BENCH_PART ? [process.env.BENCH_PART] : ['tuning', 'held out']) as Part[]) {
    const results: Result[] = [];
    for (const sample of corpus(part)) results.push(await attempt(sample));
    photos.push(...results.filter(({ isPhoto }) => isPhoto));
    const slips = results.filter((result) => result.slips.length > 0);
    const right = ({ isRight }: Result) => isRight;
    rows.push(
      share(
        `${part}: kind and year, PDFs`,
        slips.filter(({ isPhoto }) => !isPhoto),
        right,
        'at least 98%',
        (is) => is >= 0.98,
      ),
      share(
        `${part}: kind and year, photos`,
        slips.filter(({ isPhoto }) => isPhoto),
        right,
        'at least 90%',
        (is) => is >= 0.9,
      ),
      share(
        `${part}: sure and wrong, of all`,
        results,
        ({ isWrong }) => isWrong,
        'under 1%',
        (is) => is < 0.01,
      ),
      share(
        `${part}: both names too, of those right`,
        slips.filter(right),
        ({ hasNames }) => hasNames,
        'more than half',
        (is) => is > 0.5,
      ),
    );
  }
  const seconds = photos.map(({ cpuSeconds }) => cpuSeconds);
  const [slowest, peak] = [Math.max(...seconds), Math.max(...photos.map(({ peakBytes }) => peakBytes)) / MB];
  return [
    ...rows,
    {
      name: 'A photo, processor time',
      value: `median ${median(seconds).toFixed(1)} s, most ${slowest.toFixed(1)} s`,
      target: 'at most 10 s',
      met: slowest <= 10,
    },
    { name: 'A photo, memory', value: `most ${Math.round(peak)} MB`, target: 'at most 1,000 MB', met: peak <= 1000 },
  ];
}
