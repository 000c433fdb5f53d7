import { listed, plural } from '#common/text';
import type { BulkRun } from './bulk-run.entity';
import type { Step } from './steps';

const WORDS: Record<Step['does'], [noun: string, done: string]> = {
  add: ['client', 'added'],
  update: ['client', 'updated'],
  unite: ['household', 'made'],
  invite: ['invitation', 'queued'],
  resend: ['new invitation', 'queued'],
  tag: ['client', 'tagged'],
  untag: ['tag', 'removed'],
  assign: ['client', 'reassigned'],
};

export function summaryOf(tally: BulkRun['tally']): string {
  const parts = Object.entries(WORDS).flatMap(([does, [noun, done]]) => {
    const count = tally[does as Step['does']];
    return count ? `${plural(count, noun)} ${done}` : [];
  });
  return parts.length > 0 ? `${listed(parts)}.` : 'Nothing was changed.';
}
