import type { Problem } from '#common/problem';
import { toast } from '../../ui/portal/toast';
import { CHOSEN_TWICE, REPEATED } from './sending/repeats';

const TITLES: Record<string, string> = {
  TOO_MANY_FILES: 'Too Many Files',
  FILE_TYPE_NOT_ALLOWED: 'Invalid File Type',
  FILE_CONTENT_MISMATCH: 'Invalid File Type',
  NOTHING_CHOSEN: 'Nothing to Send',
  NOBODY_CHOSEN: 'Not Sent Yet',
  ZIP_NOT_OPENED: 'Not Unpacked',
  FILE_TOO_LARGE: 'File Too Large',
  QUOTA_EXCEEDED: 'Upload Quota Exceeded',
  DAILY_LIMIT_EXCEEDED: 'Rate Limit Exceeded',
  RATE_LIMITED: 'Rate Limit Exceeded',
};

/** One toast for each kind of problem, however many files have it. The screen keeps every message. */
export function toastProblems(problems: Problem[]): void {
  const firstOfKind = new Map(
    problems
      .filter(({ code }) => code !== REPEATED && code !== CHOSEN_TWICE)
      .toReversed()
      .map((problem) => [TITLES[problem.code] ?? 'Upload Failed', problem]),
  );
  for (const [title, { message }] of firstOfKind) toast.error(title, message);
  // Fixed words, so that a batch of repeats makes one toast.
  const has = (wanted: string): boolean => problems.some(({ code }) => code === wanted);
  if (has(REPEATED)) toast.waiting('Not sent twice', 'We already have some of this, or it is on its way.');
  if (has(CHOSEN_TWICE)) toast.waiting('Already chosen', 'A file that was picked twice is listed once.');
}
