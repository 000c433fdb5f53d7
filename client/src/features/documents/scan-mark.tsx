import type { ReactNode } from 'react';
import { type ScanState, whyHeld } from '#common/files/scan-states';
import { Status, type Tone } from '../../ui/portal/status';

const MARKS: Partial<Record<ScanState, [Tone, string]>> = {
  PENDING: ['waiting', 'Checking for viruses'],
  CLEAN: ['neutral', 'No virus found'],
  INFECTED: ['error', 'Quarantined'],
  UNSCANNABLE: ['error', 'Could not be scanned'],
};

/** With no scanner set up there is nothing to say of each file, and the inbox says so once. */
export function ScanMark({ state }: { state: ScanState }): ReactNode {
  const [tone, words] = MARKS[state] ?? [];
  return (
    tone && (
      <span title={whyHeld(state)}>
        <Status tone={tone}>{words}</Status>
      </span>
    )
  );
}
