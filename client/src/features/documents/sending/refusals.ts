import { SECOND_MS } from '#common/limits';
import type { Problem } from '#common/problem';
import { asLost, type FileAction } from './file-action';

const PASSING = ['RATE_LIMITED', 'DAILY_LIMIT_EXCEEDED', 'STORAGE_FULL'];

export const uploadFailed = ({ name }: FileAction): string => `Upload failed for ${name}. Please try again.`;

/** A refusal that time will lift. It would meet every other file that has not begun, too. */
export function waitFor(problem: Problem): Partial<FileAction> | null {
  if (!PASSING.includes(problem.code)) return null;
  return { problem, waitUntil: Date.now() + (problem.retryAfterSeconds ?? 60) * SECOND_MS };
}

/** What becomes of a file that the server has refused. Installed apps outlive releases, so an unknown code stops and shows. */
export function afterRefusal(file: FileAction, problem: Problem): Partial<FileAction> {
  if (problem.code !== 'HASH_MISMATCH') return waitFor(problem) ?? { state: 'refused', problem };
  if (!file.restarted) return { restarted: true, sentBytes: 0 };
  return asLost(`${uploadFailed(file)} Its copy on this device is damaged, so pick it again.`);
}
