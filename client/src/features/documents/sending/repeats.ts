// The same bytes, for the same client and checklist item, are sent once.
import type { Problem } from '#common/problem';
import { formatDate } from '#common/time';
import { exclusively } from '../../../lib/locks';
import { uuid } from '../../../lib/uuid';
import type { FileAction, Labels } from './file-action';

export const REPEATED = 'FILE_REPEATED';
/** Its twin is among the chosen files, so nothing is gained by keeping it. */
export const CHOSEN_TWICE = 'FILE_CHOSEN_TWICE';

/** The server's last word on what it has lately received. */
export interface Lately {
  files: { name: string; sha256: string; receivedAt: string; clientId?: string; requestItemIds: string[] }[];
  /** The outbox's receipts that this takes into account. If it lacks one of their files, that has been removed. */
  accountsFor: string[];
}

// An item is one client's, whether or not the labels name them.
const samePlace = (one: Labels, other: Labels): boolean =>
  one.requestItemId === other.requestItemId &&
  (Boolean(one.requestItemId) || one.clientId === other.clientId) &&
  !one.staffOnly === !other.staffOnly;

/** For a check and the change that follows from it. A file whose hash arrived between the two would go unchecked. */
export const inTurn = (work: () => Promise<void>): Promise<void> => exclusively('file-repeats', work);

function repeated({ name }: FileAction, twin: { name: string }, which: string): Problem {
  const subject = twin.name === name ? `"${name}"` : `"${name}" is the same as "${twin.name}", which`;
  return { code: REPEATED, message: `${subject} ${which}.` };
}

/** A file that is only chosen is held against the others that are, since whose it is has yet to be said. */
export function checkRepeat(file: FileAction, own: FileAction[], lately?: Lately): Problem | null {
  const { id, sha256, labels, draft } = file;
  const twins = own.filter((other) => other.id !== id && other.sha256 === sha256 && samePlace(other.labels, labels));
  const waiting = twins.find((other) => other.state === 'queued' && Boolean(other.draft) === Boolean(draft));
  if (waiting && draft) return { ...repeated(file, waiting, 'is already chosen'), code: CHOSEN_TWICE };
  if (waiting) return repeated(file, waiting, 'was already on its way');
  if (draft) return null;

  const item = labels.requestItemId;
  const listed = lately?.files.find(
    (other) =>
      other.sha256 === sha256 &&
      (item ? other.requestItemIds.includes(String(item)) : other.clientId === labels.clientId),
  );
  const sent = twins.find((other) => other.state === 'done' && !lately?.accountsFor.includes(other.id));
  const [twin, at] = listed ? [listed, listed.receivedAt] : [sent, sent?.doneAt];
  return twin && at ? repeated(file, twin, `was received on ${formatDate(at)}`) : null;
}

/** It keeps its bytes for a while, so that its owner can overrule this in one step. */
export function asRepeat(problem: Problem): Partial<FileAction> {
  return { state: 'refused', problem, spare: true, replaced: true, batchId: uuid(), batchSize: 1 };
}
