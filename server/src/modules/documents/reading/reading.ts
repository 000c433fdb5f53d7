import type { Slip } from '#common/files/slips';
import type { Keyring } from '../../../platform/keys/keyring';
import type { ClientFile } from '../files/file.entity';

/** What the reader made of a file. A stored format, which is as private as the document, and so is sealed. */
export interface Reading {
  /** Those that it is sure of. */
  slips: Slip[];
  guesses: Slip[];
  /** Some of the file was past a limit. */
  partial: boolean;
  /** The reader crashed or was stopped. */
  failed?: true;
}

export const sealReading = (keyring: Keyring, { id }: ClientFile, reading: Reading): string =>
  keyring.seal(Buffer.from(JSON.stringify(reading)), `reading ${id}`);

export const readingOf = (keyring: Keyring, { id, reading }: Pick<ClientFile, 'id' | 'reading'>): Reading | null =>
  reading ? JSON.parse(keyring.open(reading, `reading ${id}`).toString()) : null;
