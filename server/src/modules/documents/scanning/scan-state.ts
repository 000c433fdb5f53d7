import type { ScanState } from '#common/files/scan-states';
import type { Platform } from '../../../platform/platform';
import type { ClientFile } from '../files/file.entity';

/** Turning the scanner off releases the files that it never judged, but not those that it found infected. */
export function scanStateOf({ scanner }: Platform, { scanVerdict }: Pick<ClientFile, 'scanVerdict'>): ScanState {
  if (scanVerdict === 'clean') return 'CLEAN';
  if (scanVerdict === 'infected') return 'INFECTED';
  if (!scanner) return 'NOT_SCANNED';
  return scanVerdict === 'unscannable' ? 'UNSCANNABLE' : 'PENDING';
}
