import { seededRandom } from '../seeded-random';
import { FORMS, NO_SLIPS } from './forms';
import { type LAYOUTS, paperPdf, type SampleSlip, slipsPdf } from './layouts';

export interface Sample {
  name: string;
  isPhoto: boolean;
  /** What is on it. Empty for a paper that is no slip. */
  slips: SampleSlip[];
  seed: number;
  pdf: () => Promise<Buffer>;
}

const PEOPLE = ['Ann Sample', 'Bo Example', 'Hélène Spécimen', 'Jo-Anne Placeholder'];

/** The held-out part has two layouts and four other papers of its own, and the reader is never tuned on it. */
const PARTS = {
  tuning: { seed: 1000, layouts: ['boxed', 'listed', 'letter'], papers: NO_SLIPS.slice(0, 8) },
  'held out': {
    seed: 5000,
    layouts: ['banded', 'typed', 'boxed', 'letter', 'banded', 'typed', 'listed'],
    papers: NO_SLIPS.slice(4),
  },
} satisfies Record<string, { seed: number; layouts: (keyof typeof LAYOUTS)[]; papers: string[] }>;

export type Part = keyof typeof PARTS;

/** Eighty-five synthetic documents: each kind three times as a PDF and once as a photo, and a fifth that are no slips. */
export function corpus(part: Part): Sample[] {
  const { seed: first, layouts, papers } = PARTS[part];
  const kinds = Object.keys(FORMS);
  return Array.from({ length: kinds.length * 5 }, (_, at) => {
    const seed = first + at;
    const random = seededRandom(seed);
    const [place, round, taxYear] = [
      at % kinds.length,
      Math.floor(at / kinds.length),
      random.pick([2024, 2025, 2026, 2026]),
    ];
    if (round === 4) {
      const paper = papers[place % papers.length]!;
      return {
        name: paper.split('|')[0]!,
        isPhoto: place >= 11,
        slips: [],
        seed,
        pdf: () => paperPdf(paper, taxYear, seed),
      };
    }
    const [kind, layout] = [kinds[place]!, layouts[(place + round) % layouts.length]!];
    const recipient = random.pick(PEOPLE);
    const slip = {
      kind,
      taxYear,
      recipient,
      issuer: random.pick(FORMS[kind]!.issuers),
      french: random.next() < 0.3,
      seed,
    };
    // A sheet often has two copies, and a bank's may have two different slips.
    const slips = kind === 'T5' && round === 1 ? [slip, { ...slip, kind: 'T5008' }] : [slip];
    const sheet = layout === 'boxed' && slips.length === 1 ? [slip, slip] : slips;
    return {
      name: `${kind}, ${layout}${slip.french ? ', French' : ''}`,
      isPhoto: round === 3,
      slips,
      seed,
      pdf: () => slipsPdf(sheet, layout),
    };
  });
}
