import type { Problem } from '#common/problem';
import { toast } from '../../ui/portal/toast';
import { REPEATED } from './sending/repeats';

const TITLES: Record<string, string> = {
  TOO_MANY_FILES: 'Too Many Files',
  FILE_TYPE_NOT_ALLOWED: 'Invalid File Type',
  FILE_CONTENT_MISMATCH: 'Invalid File Type',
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
      .filter(({ code }) => code !== REPEATED)
      .toReversed()
      .map((problem) => [TITLES[problem.code] ?? 'Upload Failed', problem]),
  );
  for (const [title, { message }] of firstOfKind) toast.error(title, message);
  const repeat = problems.find(({ code }) => code === REPEATED);
  if (repeat) toast.waiting('Not sent twice', repeat.message);
}
