import type { FirmSettings } from '#common/firm/settings';
import type { Problem } from '#common/problem';

// Both travel in the form of `v8.serialize`, since a Buffer that is only posted arrives as a plain Uint8Array.

export interface Call {
  module: string;
  name: string;
  args: unknown[];
  firm: FirmSettings;
}

export type Outcome = { result: unknown } | { refused: Problem[] };
