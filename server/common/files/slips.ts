export const slipKinds = [
  'T4',
  'T4A',
  'T4A(P)',
  'T4A(OAS)',
  'T4E',
  'T4RSP',
  'T4RIF',
  'T4FHSA',
  'T5',
  'T3',
  'T5008',
  'T5013',
  'T5007',
  'T2202',
  'RRSP receipt',
  'Notice of assessment',
  'Donation receipt',
] as const;

export type SlipKind = (typeof slipKinds)[number];

export interface Slip {
  kind: SlipKind;
  /** The year of the return that it belongs to, or that a notice assesses. */
  taxYear: number | null;
  issuer: string | null;
  recipient: string | null;
}

export const fileProblems = ['PASSWORD', 'DAMAGED'] as const;

/** Why a file that arrived whole cannot be opened. */
export type FileProblem = (typeof fileProblems)[number];

export const problemWords: Record<FileProblem, { mark: string; advice: string }> = {
  PASSWORD: {
    mark: 'Needs a password',
    advice: 'We cannot open it without its password. Please enter that, or send a copy that has none.',
  },
  DAMAGED: {
    mark: 'Damaged',
    advice:
      'It is cut short or damaged, so we cannot open it. Please download or scan it again, and send the new copy.',
  },
};

/** "2026 T4 – Sample Potash Ltd." */
export const slipTitle = ({
  kind,
  taxYear,
  issuer,
}: {
  kind: string;
  taxYear?: number | null;
  issuer?: string | null;
}): string => [[taxYear, kind].filter(Boolean).join(' '), issuer].filter(Boolean).join(' – ');
