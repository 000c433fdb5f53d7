// A file that failed stops asking for its owner's help once they have sent another in its place.
import { hasFailed } from '../../../lib/outbox/action';
import { editAction, getAction, removeAction } from '../../../lib/outbox/store';
import type { FileAction, Labels } from './file-action';

const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '').toLowerCase();

/** The failed files that a new one stands in for: those of its checklist item or its name, or that must be picked again. */
export function replacedBy(name: string, { requestItemId, clientId }: Labels, files: FileAction[]): string[] {
  function isReplaced(failed: FileAction): boolean {
    if (failed.labels.requestItemId) return failed.labels.requestItemId === requestItemId;
    if (failed.labels.clientId !== clientId) return false;
    return stemOf(failed.name) === stemOf(name) || (failed.state === 'lost' && !requestItemId);
  }
  return files.filter((file) => hasFailed(file) && isReplaced(file)).map(({ id }) => id);
}

/** One whose bytes may be the only copy of something else stays listed, until its owner discards it. */
export async function settleReplaced(arrived: FileAction): Promise<void> {
  for (const id of arrived.replaces ?? []) {
    const failed = await getAction<FileAction>(id);
    if (!failed || !hasFailed(failed)) continue;
    if (failed.state === 'lost' || failed.sha256 === arrived.sha256) await removeAction(id);
    else await editAction(id, (now) => hasFailed(now) && { replaced: true });
  }
}
